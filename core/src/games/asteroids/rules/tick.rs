//! One tick: steer, move, collide, respawn, and advance the level.

use super::alien::{Alien, Kind};
use super::event::Event;
use super::heartbeat::Heartbeat;
use super::rock::{Rock, Size};
use super::ship::Ship;
use super::shot::Shot;
use super::state::State;
use super::steering::Steering;
use super::{collisions, safe_spawn};
use crate::game::Outcome;
use crate::games::asteroids::controls::AUTO_FIRE;
use crate::input::Input;
use crate::time::ticks;

pub const RELOAD_TICKS: u32 = ticks(0.25);
pub const JUMP_RECHARGE_TICKS: u32 = ticks(1.0);
/// A ship is shielded when it returns, and when a new level appears around it.
pub const SHIELD_TICKS: u32 = ticks(2.0);
const ENGINE_SOUND_TICKS: u32 = ticks(0.1);
const SIREN_TICKS: u32 = ticks(0.55);

impl State {
    pub fn tick(&mut self, input: &Input) -> Vec<Event> {
        let mut events = Vec::new();
        let acts = !input.held.is_empty() || !input.presses.is_empty();
        if self.outcome.is_none() && (self.has_begun() || acts) {
            self.ticks = self.ticks.saturating_add(1);
            self.switch_auto_fire(input, &mut events);
            self.fly_ship(input, &mut events);
            self.fly_alien(&mut events);
            self.rocks.iter_mut().for_each(Rock::drift);
            self.shots.iter_mut().for_each(Shot::fly);
            collisions::resolve(self, &mut events);
            self.shots.retain(|shot| !shot.is_spent());
            self.respawn_ship(&mut events);
            self.advance_level(&mut events);
        }
        events
    }

    fn switch_auto_fire(&mut self, input: &Input, events: &mut Vec<Event>) {
        if input.pressed(AUTO_FIRE) {
            self.auto_fire = !self.auto_fire;
            events.push(Event::AutoFire(self.auto_fire));
        }
    }

    fn fly_ship(&mut self, input: &Input, events: &mut Vec<Event>) {
        let (loaded, charged) =
            (count_down(&mut self.timers.shot), count_down(&mut self.timers.jump));
        let Some(mut ship) = self.ship else { return };
        let command = self.steering.steer(input, &ship, loaded);
        if command.thrust > 0.0
            && (!ship.thrusting || self.ticks.is_multiple_of(ENGINE_SOUND_TICKS))
        {
            events.push(Event::Thrust);
        }
        ship.fly(command.turn, command.thrust);
        if command.jump && charged {
            self.jump(&mut ship, events);
        }
        let has_target = !self.rocks.is_empty() || self.alien.is_some();
        if command.fire || (self.auto_fire && loaded && has_target) {
            self.shots.push(Shot::fired_by(&ship));
            self.timers.shot = RELOAD_TICKS;
            events.push(Event::Fired);
        }
        self.ship = Some(ship);
    }

    /// Hyperspace leaves the ship at rest somewhere clear. With no such place, it does nothing.
    fn jump(&mut self, ship: &mut Ship, events: &mut Vec<Event>) {
        if let Some(place) = safe_spawn::for_jump(ship.body.at, &self.hazards(), &mut self.rng) {
            events.push(Event::Jumped { from: *ship, to: place });
            ship.body = Ship::new(place).body;
            self.timers.jump = JUMP_RECHARGE_TICKS;
        }
    }

    fn fly_alien(&mut self, events: &mut Vec<Event>) {
        if let Some(alien) = &mut self.alien {
            if alien.age_ticks.is_multiple_of(SIREN_TICKS) {
                events.push(Event::AlienSiren);
            }
            let target = self.ship.map(|ship| ship.body).zip(self.tuning.small_alien);
            if let Some(shot) = alien.fly(target, &mut self.rng) {
                self.shots.push(shot);
                events.push(Event::AlienFired);
            }
            if alien.has_left() {
                self.alien = None;
            }
        } else if let Some(ship) = self.ship
            && !self.rocks.is_empty()
            && count_down(&mut self.timers.alien)
        {
            let small = self.tuning.small_alien.filter(|small| self.level >= small.first_level);
            let is_small = small.is_some_and(|small| self.rng.chance(small.chance));
            let kind = if is_small { Kind::Small } else { Kind::Large };
            self.alien = Some(Alien::arriving(kind, ship.body.at, &mut self.rng));
            self.timers.alien = ticks(self.rng.between(self.tuning.alien_absence_seconds.clone()));
        }
    }

    /// After a wreck, ends the game or brings the next ship as soon as there is a place for it.
    fn respawn_ship(&mut self, events: &mut Vec<Event>) {
        if self.ship.is_some() || !count_down(&mut self.timers.ship) {
            return;
        }
        if self.lives == 0 {
            self.outcome = Some(Outcome::Lost);
            self.shots.clear();
        } else if let Some(place) = safe_spawn::for_respawn(&self.hazards()) {
            self.ship = Some(Ship { shield_ticks: SHIELD_TICKS, ..Ship::new(place) });
            self.steering = Steering::default();

            events.push(Event::Respawned(place));
        }
    }

    fn advance_level(&mut self, events: &mut Vec<Event>) {
        if !self.rocks.is_empty() {
            let left: u32 = self.rocks.iter().map(|rock| rock.size.properties().hits).sum();
            let cleared = 1.0 - left as f32 / (self.level * Size::Large.properties().hits) as f32;
            events.extend(self.heartbeat.tick(cleared));
        } else if count_down(&mut self.timers.level)
            && let Some(ship) = &mut self.ship
        {
            self.level += 1;
            self.rocks = Rock::field(self.level, self.tuning, ship.body.at, &mut self.rng);

            self.heartbeat = Heartbeat::default();
            ship.shield_ticks = SHIELD_TICKS;
            events.push(Event::LevelStarted);
        }
    }
}

/// Takes a tick off a timer, and returns whether it has run out.
fn count_down(ticks: &mut u32) -> bool {
    *ticks = ticks.saturating_sub(1);
    *ticks == 0
}
