//! Sparks, trails and flashes: what each event looks like.

use std::collections::VecDeque;

use super::laser::Beam;
use super::rush::FallingBrick;
use super::style;
use crate::games::breakout::rules::ball::{self, Flight};
use crate::games::breakout::rules::bonus::Bonus;
use crate::games::breakout::rules::{Event, State, paddle};
use crate::geometry::{Vec2, WORLD, vec2};
use crate::scene::{Color, Scene, palette};
use crate::sparks::Sparks;
use crate::time::ticks;

const TRAIL_TICKS: usize = 22;
const TICKS_PER_TRAIL_DOT: usize = 4;
const BALLS_WITH_TRAILS: usize = 3;
const FLASH_TICKS: u32 = ticks(0.18);
const SHARDS_PER_BRICK: usize = 14;
const SHARD_GRAVITY: f32 = 420.0;
/// Each broken brick and caught bonus uses this much of the budget, which regains one each tick.
const COST_PER_EVENT: u32 = 12;
/// Events beyond the budget get no particles, so that a chain reaction stays legible and cheap.
const EFFECT_BUDGET: u32 = 40;

#[derive(Clone, Debug)]
pub struct Effects {
    sparks: Sparks,
    /// Where the first few balls were at each recent tick, the latest first.
    trail: VecDeque<[Option<Vec2>; BALLS_WITH_TRAILS]>,
    frugal: bool,
    falling: Vec<FallingBrick>,
    beam: Option<Beam>,
    flash_ticks: u32,
    budget_used: u32,
    /// Whether this tick has shown a blast. It shows at most one.
    blasted: bool,
}

impl Effects {
    /// A `frugal` game sends a terminal only what play needs.
    pub fn new(seed: u64, frugal: bool) -> Self {
        let sparks = Sparks::new(seed, SHARD_GRAVITY);
        let sparks = if frugal { sparks.frugal() } else { sparks };
        Self {
            sparks,
            frugal,
            falling: Vec::new(),
            beam: None,
            trail: VecDeque::new(),
            flash_ticks: 0,
            budget_used: 0,
            blasted: false,
        }
    }

    /// Advances by one tick, which had these `events`.
    pub fn tick(&mut self, game: &State, events: &[Event]) {
        self.sparks.tick();
        self.flash_ticks = self.flash_ticks.saturating_sub(1);
        self.budget_used = self.budget_used.saturating_sub(1);
        self.blasted = false;
        self.falling.retain_mut(FallingBrick::tick);
        self.beam.take_if(|beam| !beam.tick());
        for &event in events {
            self.start(event, game.tuning.finale);
        }
        let flying = game.is_live() && game.flights.iter().any(|flight| flight.hold.is_none());
        self.update_trails(flying.then_some(&game.flights[..]));
    }

    /// Lengthens the trails behind `flights`, or lets them run out.
    fn update_trails(&mut self, flights: Option<&[Flight]>) {
        if let Some(flights) = flights {
            self.trail.truncate(TRAIL_TICKS);
            self.trail.push_front(std::array::from_fn(|ball| Some(flights.get(ball)?.ball.at)));
        } else {
            self.trail.pop_back();
        }
    }

    pub fn are_over(&self) -> bool {
        self.sparks.is_empty() && self.trail.is_empty() && self.falling.is_empty()
    }

    /// How brightly the paddle shines: from 1 at a hit down to 0.
    pub fn flash(&self) -> f32 {
        self.flash_ticks as f32 / FLASH_TICKS as f32
    }

    pub fn is_over_budget(&self) -> bool {
        self.budget_used > EFFECT_BUDGET
    }

    fn start(&mut self, event: Event, has_finale: bool) {
        match event {
            Event::Served(at) => self.sparks.ring(at, 30.0, palette::CYAN),
            Event::Bounced(at) => self.sparks.ring(at, 16.0, palette::VIOLET),
            Event::Returned(at) => {
                self.flash_ticks = FLASH_TICKS;
                self.sparks.ring(at, 26.0, palette::CYAN);
            }
            Event::Resisted(at) => self.sparks.ring(at, 12.0, palette::TEXT),
            Event::Dented(at, brick) => self.sparks.ring(at, 28.0, style::brick(brick, 0).0),
            Event::Destroyed { at, brick, points, .. } => {
                self.shatter(at, style::brick(brick, 0).0, points)
            }
            Event::Exploded(at) => self.blast(at),
            Event::Grew(at) => self.sparks.ring(at, 56.0, palette::CYAN),
            Event::Fired
            | Event::Attacked
            | Event::RowAnnounced
            | Event::RowAdded
            | Event::FinalCharge
            | Event::BossFired(_) => {}
            Event::LaserGranted(at) => {
                self.sparks.ring(at, 90.0, palette::PINK);
                self.sparks.float(at - vec2(0.0, 36.0), "LASER".to_owned(), palette::PINK);
            }
            Event::Beamed(ends) => self.beam = Some(Beam::new(ends)),
            Event::FinalHit(at) => {
                for (radius, color) in
                    [(110.0, palette::YELLOW), (220.0, palette::PINK), (380.0, palette::CYAN)]
                {
                    self.burst(at, radius, color);
                }
            }
            Event::BossStunned(at) => self.sparks.float(at, "STUNNED".to_owned(), palette::CYAN),
            Event::BossHurt { at, points } => {
                self.burst(at, 80.0, palette::YELLOW);
                self.sparks.float(at + vec2(0.0, 70.0), format!("+{points}"), palette::YELLOW);
            }
            Event::PartBroken(at) => self.sparks.burst(at, SHARDS_PER_BRICK / 3, style::STEEL),
            Event::Firework(at) => {
                let colors = [palette::PINK, palette::YELLOW, palette::GREEN, palette::CYAN];
                self.burst(at, 60.0, colors[at.x as usize % colors.len()]);
            }
            Event::Loosened(at, brick) => self.falling.push(FallingBrick::new(at, brick)),
            Event::Fell { at, bricks, points, is_clean } => {
                self.sparks.ring(at, 24.0 + 5.0 * bricks.min(20) as f32, palette::YELLOW);
                let praise = if is_clean { "CLEAN CUT " } else { "" };
                self.sparks.float(at, format!("{praise}+{points}"), palette::GREEN);
            }
            Event::Answered { at, cancelled, sent } => {
                let text =
                    if sent > 0 { format!("SENT {sent}") } else { format!("BLOCKED {cancelled}") };
                self.sparks.float(at + vec2(0.0, 34.0), text, palette::CYAN);
            }
            Event::Refilled { points } => {
                self.fireworks();
                self.sparks.float(WORLD.centre(), format!("SWEPT +{points}"), palette::GREEN);
            }
            Event::Caught(at, bonus) => self.announce(at, bonus),
            Event::Recalled(at) => self.sparks.ring(at, 44.0, palette::CYAN),
            Event::Dropped(at) => self.sparks.ring(at, 30.0, palette::RED),
            Event::LifeLost(at) | Event::Lost(at) => self.burst(at, 60.0, palette::RED),
            // A finale has a burst of its own.
            Event::Cleared if has_finale => {}
            Event::Cleared | Event::Won => self.fireworks(),
        }
    }

    /// Draws the sparks, and trails that end in `tint`.
    pub fn draw(&self, tint: Color, scene: &mut Scene) {
        for brick in &self.falling {
            brick.draw(scene);
        }
        if let Some(beam) = &self.beam {
            beam.draw(scene);
        }
        self.sparks.draw(scene);
        for (age, balls) in self.trail.iter().enumerate().skip(2).step_by(2).rev() {
            let left = 1.0 - age as f32 / self.trail.len() as f32;
            let (radius, color) = (0.25 + 0.65 * left, palette::VIOLET.mix(tint, left));
            for at in balls.iter().flatten() {
                scene.disc(*at, ball::RADIUS * radius, color).faded(0.32 * left).decorative();
                if !self.frugal && age % TICKS_PER_TRAIL_DOT == 0 {
                    scene.disc(*at, 1.0, tint).faded(0.55).as_detail();
                }
            }
        }
    }

    fn shatter(&mut self, at: Vec2, color: Color, points: u32) {
        if self.is_over_budget() {
            return self.sparks.burst(at, 1, color);
        }
        self.budget_used += COST_PER_EVENT;
        self.sparks.burst(at, SHARDS_PER_BRICK, color);
        self.sparks.ring(at, 34.0, color);
        self.sparks.float(at + vec2(0.0, 34.0), format!("+{points}"), palette::YELLOW);
    }

    fn blast(&mut self, at: Vec2) {
        if !std::mem::replace(&mut self.blasted, true) {
            self.sparks.ring(at, 56.0, palette::ORANGE);
        }
    }

    fn announce(&mut self, at: Vec2, bonus: Bonus) {
        let (color, above) = (style::bonus_color(bonus), at.y.min(paddle::TOP - 28.0));
        self.flash_ticks = FLASH_TICKS;
        if self.is_over_budget() {
            return;
        }
        self.budget_used += COST_PER_EVENT;
        self.sparks.ring(at, 40.0, color);
        self.sparks.float(at.with_y(above), style::name(bonus), color);
    }

    fn fireworks(&mut self) {
        for (across, color) in
            [(0.15, palette::PINK), (0.5, palette::YELLOW), (0.85, palette::GREEN)]
        {
            self.burst(WORLD.at(across, 0.2), 90.0, color);
        }
    }

    fn burst(&mut self, at: Vec2, radius: f32, color: Color) {
        self.sparks.burst(at, 2 * SHARDS_PER_BRICK, color);
        self.sparks.ring(at, radius, color);
    }
}
