//! What hits, blasts and shots do to bricks.

use super::bonus::{Bonus, Effect};
use super::brick::{Brick, Hue, Kind};
use super::capsule::Capsule;
use super::event::Event;
use super::layout::Cell;
use super::state::State;
use super::weapons::Fuse;
use super::{ball, paddle};
use crate::geometry::{Rect, Vec2, vec2};
use crate::time::{TICK_SECONDS, ticks};

const FUSE_TICKS: u32 = ticks(0.15);
const GOLD: Bonus = Bonus::Points(1000);
const GROWN_POINTS: u16 = 100;
/// No brick grows closer than this to a ball's centre.
const GROWTH_CLEARANCE: f32 = ball::RADIUS + 0.5;

const RELOAD_TICKS: u32 = ticks(0.15);
const SHOT_SPEED_PER_SECOND: f32 = 200.0;

impl State {
    /// Gives a breakable brick one ordinary hit.
    pub(super) fn hit(&mut self, cell: Cell) {
        match self.wall.brick(cell).and_then(|brick| brick.dented(self.wall.clock)) {
            Some(dented) => {
                self.wall.put(cell, dented);
                self.events.push(Event::Dented(self.wall.layout.rect(cell).centre(), dented));
            }
            None => self.destroy(cell),
        }
    }

    /// Destroys a brick as if it were explosive.
    pub(super) fn blow_up(&mut self, cell: Cell) {
        if self.wall.brick(cell).is_some_and(|brick| brick.kind != Kind::Explosive) {
            self.fuses.push(Fuse { cell, ticks: FUSE_TICKS });
        }
        self.destroy(cell);
    }

    pub(super) fn destroy(&mut self, cell: Cell) {
        let Some(brick) = self.wall.remove(cell) else { return };
        let at = self.wall.layout.rect(cell).centre();
        self.score_brick(at, brick);

        let gold = self.timers.has(Effect::GoldShower).then_some(GOLD);
        self.capsules
            .extend(self.wall.take_bonus(cell).or(gold).map(|bonus| Capsule::new(bonus, at)));
        match brick.kind {
            Kind::Explosive => self.fuses.push(Fuse { cell, ticks: FUSE_TICKS }),
            Kind::Growing if self.laser.is_none() => self.grow_around(cell),
            _ => {}
        }
        if self.rush.is_some() {
            self.drop_loose_bricks();
        } else if self.wall.left() == 0 {
            if self.tuning.finale {
                self.events.push(Event::FinalHit(at));
            }
            self.clear_level();
        } else {
            self.offer_help();
        }
    }

    /// Pays for a brick that has just been destroyed.
    pub(super) fn score_brick(&mut self, at: Vec2, brick: Brick) {
        let points = self.add_points(brick.points.into());
        self.events.push(Event::Destroyed { at, brick, points, streak: self.streak });
        self.streak = self.streak.saturating_add(1);
        self.scored_this_flight = true;
        self.stalled_ticks = 0;
    }

    fn grow_around(&mut self, centre: Cell) {
        let layout = self.wall.layout;
        for cell in layout.around(centre) {
            let rect = layout.rect(cell);
            let mut balls = self.flights.iter().map(|flight| flight.ball.at);
            if self.wall.brick(cell).is_none()
                && balls.all(|at| at.distance(rect.nearest(at)) >= GROWTH_CLEARANCE)
            {
                let hue = Hue::GROWN[self.rng.below(Hue::GROWN.len())];
                self.wall.put(cell, Brick::new(Kind::Grown(hue), 1, GROWN_POINTS));
            }
        }
        self.events.push(Event::Grew(layout.rect(centre).centre()));
    }

    pub(super) fn tick_fuses(&mut self) {
        if self.fuses.is_empty() || !self.is_live() {
            return;
        }
        let burnt = |fuse: &mut Fuse| {
            fuse.ticks = fuse.ticks.saturating_sub(1);
            fuse.ticks == 0
        };
        let blasts: Vec<Fuse> = self.fuses.extract_if(.., burnt).collect();
        for Fuse { cell, .. } in blasts {
            self.events.push(Event::Exploded(self.wall.layout.rect(cell).centre()));
            // Chosen first, so that a blast spares what it makes grow.
            let breakable = |cell: &Cell| self.wall.brick(*cell).is_some_and(Brick::is_breakable);
            let victims: Vec<Cell> = self.wall.layout.around(cell).filter(breakable).collect();
            for victim in victims {
                self.destroy(victim);
            }
        }
    }

    pub(super) fn shoot(&mut self) {
        self.gun.reload_ticks = self.gun.reload_ticks.saturating_sub(1);
        if self.gun.reload_ticks == 0 && self.timers.has(Effect::Gun) {
            self.gun.shots.push(vec2(self.paddle.x, paddle::TOP));
            self.gun.reload_ticks = RELOAD_TICKS;
            self.gun.stock = self.gun.stock.saturating_sub(1);
            self.events.push(Event::Fired);
            if self.gun.stock == 0 {
                self.timers.end(Effect::Gun);
            }
        }
        if !self.gun.shots.is_empty() {
            let mut shots = std::mem::take(&mut self.gun.shots);
            shots.retain_mut(|tip| self.is_live() && self.move_shot(tip));
            self.gun.shots = shots;
        }
    }

    /// Moves a shot by one tick. Returns whether it is still flying.
    fn move_shot(&mut self, tip: &mut Vec2) -> bool {
        tip.y -= SHOT_SPEED_PER_SECOND * TICK_SECONDS;
        let cell = self.wall.layout.cells_within(Rect { min: *tip, max: *tip }).next();
        match cell.and_then(|cell| Some((cell, self.wall.brick(cell)?))) {
            Some((cell, brick)) if brick.is_breakable() => self.hit(cell),
            Some(_) => self.events.push(Event::Resisted(*tip)),
            None => return tip.y > self.wall.layout.ceiling(),
        }
        false
    }
}
