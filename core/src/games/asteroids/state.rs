//! All that there is to a game at one moment.

use super::alien::{self, Alien};
use super::effects::Effects;
use super::haven::Hazard;
use super::heartbeat::Heartbeat;
use super::helm::Helm;
use super::rock::Rock;
use super::ship::Ship;
use super::shot::{self, Shot, Side};
use super::sounds;
use crate::game::{Checksum, Outcome, Signal};
use crate::geometry::WORLD;
use crate::rng::Rng;
use crate::time::{TICKS_PER_SECOND, ticks};

pub const FIRST_LIVES: u32 = 3;
pub const POINTS_PER_LIFE: u32 = 1000;

#[derive(Clone, Debug)]
pub struct Asteroids {
    /// Absent while it lies wrecked.
    pub ship: Option<Ship>,
    pub rocks: Vec<Rock>,
    pub shots: Vec<Shot>,
    pub alien: Option<Alien>,
    pub helm: Helm,
    pub auto_fire: bool,
    pub level: u32,
    /// The ship in play is one of them.
    pub lives: u32,
    pub score: u32,
    /// Zero until the player first acts, and nothing moves before then.
    pub ticks: u32,
    pub outcome: Option<Outcome>,
    pub waits: Waits,
    pub rng: Rng,

    pub heartbeat: Heartbeat,
    pub effects: Effects,
}

/// How many ticks are left before each thing can happen.
#[derive(Clone, Copy, Debug, Default)]
pub struct Waits {
    pub shot: u32,
    pub jump: u32,
    pub ship: u32,
    pub level: u32,
    pub alien: u32,
}

impl Asteroids {
    pub fn new(seed: u64, auto_fire: bool) -> Self {
        let (mut rng, ship) = (Rng::for_rules(seed), Ship::new(WORLD.centre()));
        Self {
            ship: Some(ship),
            rocks: Rock::field(1, ship.body.at, &mut rng),
            shots: Vec::new(),
            alien: None,
            helm: Helm::default(),
            auto_fire,
            level: 1,
            lives: FIRST_LIVES,
            score: 0,
            ticks: 0,
            outcome: None,
            waits: Waits { alien: ticks(rng.between(alien::ABSENCE_SECONDS)), ..Waits::default() },
            rng,
            heartbeat: Heartbeat::default(),
            effects: Effects::new(seed, ship),
        }
    }

    pub fn has_begun(&self) -> bool {
        self.ticks > 0
    }

    pub fn seconds(&self) -> u32 {
        self.ticks / TICKS_PER_SECOND
    }

    /// Adds to the score, and gives any life that is due.
    pub fn award(&mut self, points: u32, signals: &mut Vec<Signal>) {
        let before = self.score / POINTS_PER_LIFE;
        self.score = self.score.saturating_add(points);
        if self.score / POINTS_PER_LIFE > before {
            self.lives += 1;
            self.effects.extra_life();
            signals.push(Signal::Sound(sounds::EXTRA_LIFE));
        }
    }

    /// Everything on the field but the ship.
    pub fn hazards(&self) -> Vec<Hazard> {
        let rocks = self.rocks.iter().map(|rock| (rock.body, rock.reach()));
        let shots = self.shots.iter().map(|shot| (shot.body, shot::RADIUS));
        let alien = self.alien.map(|alien| (alien.body, alien::RADIUS));
        rocks.chain(shots).chain(alien).map(|(body, radius)| Hazard { body, radius }).collect()
    }

    pub fn check(&self, sum: &mut Checksum) {
        let Waits { shot, jump, ship, level, alien } = self.waits;
        for count in [self.level, self.lives, self.ticks, shot, jump, ship, level, alien] {
            sum.count(count);
        }
        self.helm.check(sum.count(self.auto_fire).rng(&self.rng));
        if let Some(ship) = self.ship {
            ship.body.check(sum).measure(ship.heading).count(ship.shield_ticks);
        }
        if let Some(alien) = self.alien {
            alien.check(sum);
        }
        for rock in &self.rocks {
            rock.body.check(sum).measure(rock.angle).count(rock.size as u8);
        }
        for shot in &self.shots {
            shot.body.check(sum).measure(shot.travelled).count(shot.side == Side::Player);
        }
    }
}
