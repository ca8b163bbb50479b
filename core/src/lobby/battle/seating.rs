//! Players leaving a battle, and coming back to it on another connection.

use std::time::Duration;

use super::seat::{Occupant, Player, Seat};
use super::{Battle, MAX_WAIT};
use crate::lobby::messages::MemberId;
use crate::matches::Match;

impl Battle {
    pub(super) fn seat_of(&self, id: MemberId) -> Option<usize> {
        self.seats.iter().position(|seat| seat.player().is_some_and(|it| it.member == Some(id)))
    }

    pub fn player_of(&self, index: usize) -> Option<MemberId> {
        self.seats.get(index)?.player()?.member
    }

    /// The players who are still connected to it, with their names.
    pub fn players_on(&self) -> Vec<(MemberId, String)> {
        let named =
            |seat: &Seat| Some((seat.player()?.member?, seat.standing.entrant.name.clone()));
        self.seats.iter().filter_map(named).collect()
    }

    /// A player who `means_it`, or who could never come back, is out at once.
    pub fn leave(&mut self, id: MemberId, means_it: bool, now: Duration) {
        let Some(Seat { occupant: Occupant::Player(player), standing, .. }) =
            self.seat_of(id).map(|it| &mut self.seats[it])
        else {
            return;
        };
        (player.member, player.left_at) = (None, now);
        let may_return = !means_it && player.key.is_some() && player.parked.is_some();
        standing.field.is_lost |= !may_return && !self.is_over;
    }

    /// Whether no player is left to see it, or could come back to it.
    pub fn is_abandoned(&self, now: Duration) -> bool {
        self.seats.iter().all(|seat| {
            seat.player().is_none_or(|player| player.member.is_none() && !self.may_go_on(seat, now))
        })
    }

    pub fn is_field_held_by(&self, id: MemberId) -> bool {
        self.seats.iter().filter_map(Seat::player).any(|player| player.holder == Some(id))
    }

    pub fn park(&mut self, id: MemberId, field: Box<Match>) {
        if let Some(player) = self.players_mut().find(|player| player.holder == Some(id)) {
            // It is not for the connection that is leaving.
            player.is_taken_over = player.member != Some(id);
            (player.holder, player.parked) = (None, Some(field));
        }
    }

    /// Whether the field of the player with this key is parked or has stopped.
    pub fn is_waiting_for(&self, key: &str, now: Duration) -> bool {
        self.seat_with(key, now).is_some_and(|index| {
            let seat = &self.seats[index];
            seat.standing.field.is_waiting || seat.player().is_some_and(|it| it.member.is_none())
        })
    }

    /// Moves the player with this key to connection `id`. Returns any that they were on before.
    pub fn take_over(
        &mut self,
        key: &str,
        id: MemberId,
        now: Duration,
    ) -> Option<Option<MemberId>> {
        let index = self.seat_with(key, now)?;
        let Occupant::Player(player) = &mut self.seats[index].occupant else { return None };
        player.is_taken_over = true;
        Some(player.member.replace(id))
    }

    fn seat_with(&self, key: &str, now: Duration) -> Option<usize> {
        let has_key = |seat: &Seat| seat.player().is_some_and(|it| it.key.as_deref() == Some(key));
        self.seats.iter().position(|seat| has_key(seat) && self.may_go_on(seat, now))
    }

    fn may_go_on(&self, seat: &Seat, now: Duration) -> bool {
        let is_gone =
            seat.player().is_some_and(|it| it.member.is_none() && now > it.left_at + MAX_WAIT);
        !(self.is_over || seat.standing.field.is_lost || is_gone)
    }

    fn players_mut(&mut self) -> impl Iterator<Item = &mut Player> {
        self.seats.iter_mut().filter_map(|seat| match &mut seat.occupant {
            Occupant::Player(player) => Some(player),
            Occupant::Bot { .. } => None,
        })
    }
}
