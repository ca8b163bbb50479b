//! One field of a battle, and whoever plays it.

use std::sync::Arc;
use std::time::Duration;

use crate::game::{BotSkill, Field, Game};
use crate::input::Press;
use crate::lobby::messages::{Entrant, LobbyView, MemberId};
use crate::matches::Match;
use crate::scene::Miniature;

/// A field, as every player of its battle sees it.
#[derive(Clone, Debug)]
pub struct Standing {
    /// Who plays it.
    pub entrant: Entrant,
    /// How it stands.
    pub field: Field,
    /// Its picture.
    pub miniature: Arc<Miniature>,
    /// Its place, counting from one, once it is out or has won.
    pub place: Option<usize>,
}

pub enum Occupant {
    Player(Player),
    Bot { skill: BotSkill, seed: u64, game: Box<dyn Game> },
}

pub struct Player {
    /// The connection that they are on.
    pub member: Option<MemberId>,
    pub key: Option<String>,
    /// The connection that has their field. After a take-over it is the old one, until that parks it.
    pub holder: Option<MemberId>,
    pub parked: Option<Box<Match>>,
    pub is_taken_over: bool,
    /// When their connection went.
    pub left_at: Duration,
}

impl Occupant {
    pub fn player(member: MemberId, key: Option<String>) -> Self {
        let (member, holder, left_at) = (Some(member), Some(member), Duration::ZERO);
        Self::Player(Player { member, key, holder, parked: None, is_taken_over: false, left_at })
    }
}

pub struct Seat {
    pub standing: Standing,
    pub occupant: Occupant,
    /// The rows of each attack that its field has yet to be given.
    pub attacks: Vec<u8>,
    pub last_hit_at: Duration,
}

impl Seat {
    pub fn new(entrant: Entrant, occupant: Occupant) -> Self {
        let standing =
            Standing { entrant, field: Field::default(), miniature: Arc::default(), place: None };
        Self { standing, occupant, attacks: Vec::new(), last_hit_at: Duration::ZERO }
    }

    pub fn player(&self) -> Option<&Player> {
        if let Occupant::Player(player) = &self.occupant { Some(player) } else { None }
    }

    /// Plays a bot's field up to `tick`, and returns how it then stands.
    pub fn play_bot(&mut self, tick: u32) -> Option<(Field, Miniature)> {
        let Occupant::Bot { skill, seed, game } = &mut self.occupant else { return None };
        if self.standing.field.is_lost || self.standing.field.ticks >= tick {
            return None;
        }
        let mut signals = Vec::new();
        for _ in self.standing.field.ticks..tick {
            let mut input = game.bot(*skill, *seed);
            input.presses.extend(self.attacks.drain(..).map(Press::Attack));
            game.step(&input, &mut signals);
            signals.clear();
        }
        Some((game.field()?, game.miniature()))
    }

    /// Gives its player their field if it is parked, and its attacks if they hold it. Returns
    /// whether it was begun on another connection.
    pub fn deliver(&mut self, id: MemberId, view: &mut LobbyView) -> bool {
        let Occupant::Player(player) = &mut self.occupant else { return false };
        if player.is_taken_over
            && let Some(field) = player.parked.take()
        {
            (view.field, player.holder) = (Some(field), Some(id));
        }
        if player.holder == Some(id) {
            view.attacks = std::mem::take(&mut self.attacks);
        }
        player.is_taken_over
    }
}
