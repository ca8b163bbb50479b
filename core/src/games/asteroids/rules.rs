//! The course of a game. A tick reads: steer, move, collide, and go on to what comes next.

use super::alien::{self, Alien};
use super::controls::AUTO_FIRE;
use super::heartbeat::Heartbeat;
use super::helm::Helm;
use super::rock::{Rock, Size};
use super::ship::Ship;
use super::shot::Shot;
use super::state::Asteroids;
use super::{collisions, haven, sounds};
use crate::game::{Outcome, Signal};
use crate::input::Input;
use crate::time::ticks;

/// The note that carries the auto-fire switch from one game to the next, and its value when on.
pub const AUTO_FIRE_NOTE: (&str, &str) = ("autofire", "on");

pub const RELOAD_TICKS: u32 = ticks(0.25);
pub const JUMP_RECHARGE_TICKS: u32 = ticks(1.0);
/// A ship is shielded when it returns, and when a new level appears around it.
pub const SHIELD_TICKS: u32 = ticks(2.0);
const ENGINE_SOUND_TICKS: u32 = ticks(0.1);
const SIREN_TICKS: u32 = ticks(0.55);

impl Asteroids {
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
