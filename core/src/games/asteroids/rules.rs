//! The course of a game. A tick reads: steer, move, collide, and go on to what comes next.

use super::alien::{self, Alien};
use super::controls::AUTO_FIRE;
use super::effects::Effects;
use super::haven::{self, Hazard};
use super::heartbeat::Heartbeat;
use super::helm::Helm;
use super::rock::{Rock, Size};
use super::ship::Ship;
use super::shot::{self, Shot, Side};
use super::{collisions, sounds};
use crate::game::{Checksum, Outcome, Signal};
use crate::geometry::WORLD;
use crate::input::Input;
use crate::rng::Rng;
use crate::time::{TICKS_PER_SECOND, ticks};

pub const FIRST_LIVES: u32 = 3;
pub const POINTS_PER_LIFE: u32 = 1000;
/// The note that carries the auto-fire switch from one game to the next, and its value when on.
pub const AUTO_FIRE_NOTE: (&str, &str) = ("autofire", "on");

pub const RELOAD_TICKS: u32 = ticks(0.25);
pub const JUMP_RECHARGE_TICKS: u32 = ticks(1.0);
/// A ship is shielded when it returns, and when a new level appears around it.
pub const SHIELD_TICKS: u32 = ticks(2.0);
pub const WRECK_TICKS: u32 = ticks(1.6);
pub const INTERLUDE_TICKS: u32 = ticks(2.0);
const ENGINE_SOUND_TICKS: u32 = ticks(0.1);
const SIREN_TICKS: u32 = ticks(0.55);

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

    pub fn tick(&mut self, input: &Input, signals: &mut Vec<Signal>) {
        let acts = !input.held.is_empty() || !input.presses.is_empty();
        if self.outcome.is_none() && (self.has_begun() || acts) {
            self.ticks = self.ticks.saturating_add(1);
            self.switch_auto_fire(input, signals);
            self.fly_ship(input, signals);
            self.fly_alien(signals);
            self.rocks.iter_mut().for_each(Rock::drift);
            self.shots.iter_mut().for_each(Shot::fly);
            collisions::resolve(self, signals);
            self.shots.retain(|shot| !shot.is_spent());
            self.replace_ship(signals);
            self.advance_level(signals);
        }
        self.effects.tick(self.ship);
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

    fn switch_auto_fire(&mut self, input: &Input, signals: &mut Vec<Signal>) {
        if input.pressed(AUTO_FIRE) {
            self.auto_fire = !self.auto_fire;
            let (key, on) = AUTO_FIRE_NOTE;
            let value = if self.auto_fire { on } else { "off" }.to_owned();
            signals.extend([
                Signal::Sound(sounds::SWITCH),
                Signal::Remember { key: key.into(), value },
            ]);
        }
    }

    fn fly_ship(&mut self, input: &Input, signals: &mut Vec<Signal>) {
        let (loaded, charged) =
            (count_down(&mut self.waits.shot), count_down(&mut self.waits.jump));
        let Some(mut ship) = self.ship else { return };
        let orders = self.helm.steer(input, &ship, loaded);
        if orders.thrust > 0.0 && (!ship.burning || self.ticks.is_multiple_of(ENGINE_SOUND_TICKS)) {
            signals.push(Signal::Sound(sounds::ENGINE));
        }
        ship.fly(orders.turn, orders.thrust);
        if orders.jump && charged {
            self.jump(&mut ship, signals);
        }
        let has_target = !self.rocks.is_empty() || self.alien.is_some();
        if orders.fire || (self.auto_fire && loaded && has_target) {
            self.shots.push(Shot::fired_by(&ship));
            self.waits.shot = RELOAD_TICKS;
            signals.push(Signal::Sound(sounds::FIRE));
        }
        self.ship = Some(ship);
    }

    /// Hyperspace leaves the ship at rest somewhere clear. With no such place, it does nothing.
    fn jump(&mut self, ship: &mut Ship, signals: &mut Vec<Signal>) {
        if let Some(place) = haven::for_jump(ship.body.at, &self.hazards(), &mut self.rng) {
            self.effects.jump(ship, place);
            ship.body = Ship::new(place).body;
            self.waits.jump = JUMP_RECHARGE_TICKS;
            signals.push(Signal::Sound(sounds::JUMP));
        }
    }

    fn fly_alien(&mut self, signals: &mut Vec<Signal>) {
        if let Some(alien) = &mut self.alien {
            if alien.age_ticks.is_multiple_of(SIREN_TICKS) {
                signals.push(Signal::Sound(sounds::SIREN));
            }
            if let Some(shot) = alien.fly(&mut self.rng) {
                self.shots.push(shot);
                signals.push(Signal::Sound(sounds::ALIEN_FIRE));
            }
            self.alien.take_if(|alien| alien.has_left());
        } else if let Some(ship) = self.ship
            && !self.rocks.is_empty()
            && count_down(&mut self.waits.alien)
        {
            self.alien = Some(Alien::arriving(ship.body.at, &mut self.rng));
            self.waits.alien = ticks(self.rng.between(alien::ABSENCE_SECONDS));
        }
    }

    /// After a wreck, ends the game or brings the next ship as soon as there is a place for it.
    fn replace_ship(&mut self, signals: &mut Vec<Signal>) {
        if self.ship.is_some() || !count_down(&mut self.waits.ship) {
            return;
        }
        if self.lives == 0 {
            self.outcome = Some(Outcome::Lost);
            self.shots.clear();
        } else if let Some(place) = haven::for_return(&self.hazards()) {
            self.ship = Some(Ship { shield_ticks: SHIELD_TICKS, ..Ship::new(place) });
            self.helm = Helm::default();
            self.effects.arrival(place);
            signals.push(Signal::Sound(sounds::RETURN));
        }
    }

    fn advance_level(&mut self, signals: &mut Vec<Signal>) {
        if !self.rocks.is_empty() {
            let left: u32 = self.rocks.iter().map(|rock| rock.size.traits().hits).sum();
            let cleared = 1.0 - left as f32 / (self.level * Size::Large.traits().hits) as f32;
            signals.extend(self.heartbeat.tick(cleared).map(Signal::Sound));
        } else if count_down(&mut self.waits.level)
            && let Some(ship) = &mut self.ship
        {
            self.level += 1;
            self.rocks = Rock::field(self.level, ship.body.at, &mut self.rng);
            self.rocks.iter().for_each(|rock| self.effects.rock_arrival(rock));
            self.heartbeat = Heartbeat::default();
            ship.shield_ticks = SHIELD_TICKS;
            signals.push(Signal::Sound(sounds::NEW_LEVEL));
        }
    }
}

/// Takes a tick off a wait, and says whether it is over.
fn count_down(ticks: &mut u32) -> bool {
    *ticks = ticks.saturating_sub(1);
    *ticks == 0
}
