//! How members get into rooms and battles, and out of them.

use std::time::Duration;

use super::battle::Battle;
use super::member::BattleId;
use super::messages::{Engagement, LobbyView, MemberId};
use super::room::Room;
use super::state::State;
use crate::game::Setup;
use crate::matches::Match;
use crate::rng::Rng;

impl State {
    pub fn is_waiting_for(&self, key: &str, now: Duration) -> bool {
        self.battles.values().any(|battle| battle.is_waiting_for(key, now))
    }

    /// Puts a member in the room of `friend`, or else in an open one.
    pub(super) fn join(&mut self, id: MemberId, friend: Option<MemberId>, setup: Setup) {
        self.leave(id, true);
        if self.take_field_back(id) {
            return;
        }
        let is_suitable = |room: &Room| {
            room.is_open && room.has_room_for_player() && room.setup.cabinet.id == setup.cabinet.id
        };
        let open =
            self.rooms.iter().filter(|(_, room)| is_suitable(room)).map(|(&room, _)| room).min();
        let friends = friend
            .and_then(|friend| self.members.get(&friend)?.battle)
            .filter(|room| self.rooms.get(room).is_some_and(Room::has_room_for_player));
        let room = friends.or(open).unwrap_or_else(|| self.open_room(Room::new(setup, true)));
        self.enter(id, room, false);
    }

    pub(super) fn challenge(&mut self, id: MemberId, rival: MemberId, setup: Setup) {
        self.leave(id, true);
        let room = self.open_room(Room::new(setup, false));
        self.enter(id, room, false);
        // Someone who has a challenge to answer already gets no other.
        if let Some(member) = self.members.get_mut(&rival).filter(|it| it.challenge.is_none())
            && rival != id
        {
            member.challenge = Some(room);
            member.notify();
            let invitation = (rival, member.presence.name.clone());
            self.edit_room(id, |room| room.invited.push(invitation));
        }
    }

    pub(super) fn answer(&mut self, id: MemberId, accepts: bool) {
        let Some(room) = self.members.get_mut(&id).and_then(|member| member.challenge.take())
        else {
            return;
        };
        if accepts {
            self.leave(id, true);
            self.enter(id, room, false);
        } else if let Some(room) = self.rooms.get_mut(&room) {
            let invitation = room.invited.extract_if(.., |(invited, _)| *invited == id).next();
            room.declined_by = invitation.map(|(_, name)| name);
        }
    }

    pub(super) fn rematch(&mut self, id: MemberId) {
        let Some((old, battle)) = self
            .members
            .get(&id)
            .and_then(|it| it.battle)
            .and_then(|it| Some((it, self.battles.get(&it)?)))
        else {
            return;
        };
        let room = battle.rematch.filter(|room| self.rooms.contains_key(room));
        let seed = Rng::for_rules(battle.setup.seed).bits();
        let mut fresh = Room::new(Setup { seed, ..Setup::clone(&battle.setup) }, false);
        fresh.invited = battle.players_on();
        for skill in battle.bots() {
            fresh.add_bot(skill);
        }
        let room = room.unwrap_or_else(|| self.open_room(fresh));
        if let Some(battle) = self.battles.get_mut(&old) {
            battle.rematch = Some(room);
        }
        self.leave(id, true);
        self.enter(id, room, true);
    }

    /// Takes a member out of their room or battle. Unless they `mean` it, a parked field waits on.
    pub(super) fn leave(&mut self, id: MemberId, means_it: bool) {
        let Some(left) = self.members.get_mut(&id).and_then(|member| member.battle.take()) else {
            return;
        };
        if let Some(room) = self.rooms.get_mut(&left) {
            room.entrants.retain(|(_, member)| *member != Some(id));
            if room.players().next().is_none() {
                self.close_room(left);
            }
        } else if let Some(battle) = self.battles.get_mut(&left) {
            battle.leave(id, means_it, self.now);
            if let Some(room) = battle.rematch.and_then(|room| self.rooms.get_mut(&room)) {
                room.invited.retain(|(invited, _)| *invited != id);
            }
            self.battles.retain(|_, battle| !battle.is_abandoned(self.now));
        }
    }

    pub(super) fn edit_room(&mut self, id: MemberId, edit: impl FnOnce(&mut Room)) {
        if let Some(room) = self.members.get(&id).and_then(|it| self.rooms.get_mut(&it.battle?)) {
            edit(room);
        }
    }

    pub(super) fn park(&mut self, id: MemberId, field: Box<Match>) {
        if let Some(battle) = self.battles.values_mut().find(|battle| battle.is_field_held_by(id)) {
            battle.park(id, field);
        }
    }

    /// Runs whatever is due in a member's room or battle, and puts that in their view.
    pub(super) fn advance_battle_of(&mut self, id: MemberId, view: &mut LobbyView) {
        let Some(own) = self.members.get(&id).and_then(|member| member.battle) else { return };
        if self.rooms.get_mut(&own).is_some_and(|room| room.is_due(self.now))
            && let Some(room) = self.close_room(own)
        {
            let key_of = |id: MemberId| self.members.get(&id)?.key.clone();
            self.battles.insert(own, Battle::start(room, key_of, self.now));
        }
        if let Some(room) = self.rooms.get(&own) {
            view.engagement = Engagement::Room(room.view(id, self.now));
        } else if let Some(battle) = self.battles.get_mut(&own) {
            battle.advance(self.now);
            let rematch = battle.rematch.and_then(|room| self.rooms.get(&room));
            battle.show(id, rematch.map_or(0, |room| room.players().count()), view);
        }
    }

    fn take_field_back(&mut self, id: MemberId) -> bool {
        let Some(key) = self.members.get(&id).and_then(|member| member.key.clone()) else {
            return false;
        };
        let mut battles = self.battles.iter_mut();
        let taken =
            battles.find_map(|(&battle, it)| Some((battle, it.take_over(&key, id, self.now)?)));
        let Some((battle, former)) = taken else { return false };
        if let Some(former) = former.and_then(|former| self.members.get_mut(&former)) {
            former.battle = None;
            former.notify();
        }
        if let Some(member) = self.members.get_mut(&id) {
            member.battle = Some(battle);
        }
        true
    }

    fn open_room(&mut self, room: Room) -> BattleId {
        let id = BattleId(self.new_id());
        self.rooms.insert(id, room);
        id
    }

    /// Removes a room, and withdraws its challenges.
    fn close_room(&mut self, id: BattleId) -> Option<Room> {
        let room = self.rooms.remove(&id)?;
        for (invited, _) in &room.invited {
            if let Some(member) =
                self.members.get_mut(invited).filter(|it| it.challenge == Some(id))
            {
                member.challenge = None;
                member.notify();
            }
        }
        Some(room)
    }

    fn enter(&mut self, id: MemberId, room_id: BattleId, is_ready: bool) {
        if let (Some(member), Some(room)) =
            (self.members.get_mut(&id), self.rooms.get_mut(&room_id))
        {
            room.add_player(id, &member.presence, is_ready);
            member.battle = Some(room_id);
        }
    }
}
