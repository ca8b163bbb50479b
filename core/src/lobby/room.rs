//! A battle that is gathering.

use std::time::Duration;

use super::messages::{Entrant, MemberId, Presence, RoomView};
use crate::game::{BotSkill, Setup};

/// The most players of a battle, bots included.
pub const MAX_ENTRANTS: usize = 8;
const MIN_ENTRANTS: usize = 2;
/// Once there are rivals, nobody who is slow to say so holds a battle up for longer than this.
const GATHERING_TIME: Duration = Duration::from_secs(15);
/// When everyone is ready, this is time enough to take hold of the mouse.
const READY_TIME: Duration = Duration::from_secs(2);

pub struct Room {
    pub setup: Setup,
    /// Each with its member, unless it is a bot.
    pub entrants: Vec<(Entrant, Option<MemberId>)>,
    pub invited: Vec<(MemberId, String)>,
    /// The name of whoever last said no to a challenge.
    pub declined_by: Option<String>,
    pub is_open: bool,
    starts_at: Option<Duration>,
}

impl Room {
    pub fn new(setup: Setup, is_open: bool) -> Self {
        let (entrants, invited) = Default::default();
        Self { setup, entrants, invited, declined_by: None, is_open, starts_at: None }
    }

    pub fn players(&self) -> impl Iterator<Item = MemberId> {
        self.entrants.iter().filter_map(|(_, member)| *member)
    }

    pub fn host_name(&self) -> Option<String> {
        self.entrants.first().map(|(entrant, _)| entrant.name.clone())
    }

    pub fn has_room_for_player(&self) -> bool {
        self.players().count() + self.invited.len() < MAX_ENTRANTS
    }

    /// Adds a player, if need be in the place of a bot.
    pub fn add_player(&mut self, id: MemberId, presence: &Presence, is_ready: bool) {
        if self.entrants.len() == MAX_ENTRANTS {
            self.remove_bot();
        }
        self.invited.retain(|(invited, _)| *invited != id);
        let entrant =
            Entrant { name: presence.name.clone(), bot: None, wins: presence.wins, is_ready };
        self.entrants.insert(self.players().count(), (entrant, Some(id)));
    }

    pub fn add_bot(&mut self, skill: BotSkill) {
        if self.entrants.len() < MAX_ENTRANTS {
            let number = self.entrants.len() - self.players().count() + 1;
            let entrant =
                Entrant { name: format!("Bot{number}"), bot: Some(skill), wins: 0, is_ready: true };
            self.entrants.push((entrant, None));
        }
    }

    pub fn remove_bot(&mut self) {
        self.entrants.pop_if(|(_, member)| member.is_none());
    }

    pub fn set_ready(&mut self, id: MemberId) {
        for (entrant, _) in self.entrants.iter_mut().filter(|(_, member)| *member == Some(id)) {
            entrant.is_ready = true;
        }
    }

    /// Settles when it starts, and returns whether that time has come.
    pub fn is_due(&mut self, now: Duration) -> bool {
        let people = self.entrants.iter().filter(|(_, member)| member.is_some());
        let ready = people.clone().filter(|(entrant, _)| entrant.is_ready).count();
        let wait = match people.count() {
            _ if self.entrants.len() < MIN_ENTRANTS => None,
            all if ready == all && self.invited.is_empty() => Some(READY_TIME),
            1 if ready == 0 => None,
            _ => Some(GATHERING_TIME),
        };
        self.starts_at = wait.map(|wait| self.starts_at.unwrap_or(Duration::MAX).min(now + wait));
        self.starts_at.is_some_and(|start| start <= now)
    }

    pub fn view(&self, id: MemberId, now: Duration) -> RoomView {
        RoomView {
            entrants: self.entrants.iter().map(|(entrant, _)| entrant.clone()).collect(),
            own: self.players().position(|player| player == id).unwrap_or(0),
            invited: self.invited.iter().map(|(_, name)| name.clone()).collect(),
            declined_by: self.declined_by.clone(),
            is_open: self.is_open,
            starts_in: self
                .starts_at
                .map(|start| start.saturating_sub(now).as_secs_f32().ceil() as u32),
        }
    }
}
