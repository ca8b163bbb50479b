//! The whole state of a game.

use super::alien::Alien;
use super::event::Event;
use super::heartbeat::Heartbeat;
use super::rock::Rock;
use super::safe_spawn::Hazard;
use super::ship::Ship;
use super::shot::{self, Shot, Side};
use super::steering::Steering;
use super::tuning::Tuning;
use crate::game::{Checksum, Outcome};
use crate::geometry::WORLD;
use crate::rng::Rng;
use crate::time::{TICKS_PER_SECOND, ticks};

pub const POINTS_PER_LIFE: u32 = 1000;

#[derive(Clone, Debug)]
pub struct State {
    pub tuning: &'static Tuning,
    /// `None` between a wreck and the respawn.
    pub ship: Option<Ship>,
    pub rocks: Vec<Rock>,
    pub shots: Vec<Shot>,
    pub alien: Option<Alien>,
    pub steering: Steering,
    pub auto_fire: bool,
    pub level: u32,
    /// The ship in play is one of them.
    pub lives: u32,
    pub score: u32,
    /// Zero until the player first acts, and nothing moves before then.
    pub ticks: u32,
    pub outcome: Option<Outcome>,
    pub timers: Timers,
    pub rng: Rng,

    pub heartbeat: Heartbeat,
}

/// Cooldowns and spawn timers, in ticks.
#[derive(Clone, Copy, Debug, Default)]
pub struct Timers {
    pub shot: u32,
    pub jump: u32,
    pub ship: u32,
    pub level: u32,
    pub alien: u32,
}

impl State {
    pub fn new(tuning: &'static Tuning, seed: u64, auto_fire: bool) -> Self {
        let (mut rng, ship) = (Rng::for_rules(seed), Ship::new(WORLD.centre()));
        Self {
            tuning,
            ship: Some(ship),
            rocks: Rock::field(1, tuning, ship.body.at, &mut rng),
            shots: Vec::new(),
            alien: None,
            steering: Steering::default(),
            auto_fire,
            level: 1,
            lives: tuning.lives,
            score: 0,
            ticks: 0,
            outcome: None,
            timers: Timers {
                alien: ticks(rng.between(tuning.alien_absence_seconds.clone())),
                ..Timers::default()
            },
            rng,
            heartbeat: Heartbeat::default(),
        }
    }

    pub fn has_begun(&self) -> bool {
        self.ticks > 0
    }

    pub fn seconds(&self) -> u32 {
        self.ticks / TICKS_PER_SECOND
    }

    /// Adds to the score, and gives any life that is due.
    pub fn award(&mut self, points: u32, events: &mut Vec<Event>) {
        let before = self.score / POINTS_PER_LIFE;
        self.score = self.score.saturating_add(points);
        if self.score / POINTS_PER_LIFE > before {
            self.lives += 1;

            events.push(Event::ExtraLife);
        }
    }

    /// Everything on the field but the ship.
    pub fn hazards(&self) -> Vec<Hazard> {
        let rocks = self.rocks.iter().map(|rock| (rock.body, rock.reach()));
        let shots = self.shots.iter().map(|shot| (shot.body, shot::RADIUS));
        let alien = self.alien.map(|alien| (alien.body, alien.radius()));
        rocks.chain(shots).chain(alien).map(|(body, radius)| Hazard { body, radius }).collect()
    }

    pub fn check(&self, sum: &mut Checksum) {
        let Timers { shot, jump, ship, level, alien } = self.timers;
        for count in [self.level, self.lives, self.ticks, shot, jump, ship, level, alien] {
            sum.count(count);
        }
        self.steering.check(sum.count(self.auto_fire).rng(&self.rng));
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
