//! Sparks, trails and sounds: what each event looks and sounds like.

use std::collections::VecDeque;

use super::looks;
use crate::game::Signal;
use crate::games::breakout::engine::ball::{self, Flight};
use crate::games::breakout::engine::bonus::Bonus;
use crate::games::breakout::engine::{Breakout, Event, paddle};
use crate::games::breakout::sounds;
use crate::geometry::{Vec2, WORLD, vec2};
use crate::scene::{Color, Scene, palette};
use crate::sound::Cue;
use crate::sparks::Sparks;
use crate::time::ticks;

const TRAIL_TICKS: usize = 22;
const BALLS_WITH_TRAILS: usize = 3;
const FLASH_TICKS: u32 = ticks(0.18);
const SHARDS_PER_BRICK: usize = 14;
const SHARD_GRAVITY: f32 = 420.0;
/// Each broken brick and caught bonus adds this much to the din, which falls by one each tick.
const DIN_PER_EVENT: u32 = 12;
/// Above this din they are shown plainly, so that a chain reaction stays legible and cheap.
const MAX_DIN: u32 = 40;
const MAX_CUES_PER_TICK: usize = 3;

#[derive(Clone, Debug)]
pub struct Show {
    sparks: Sparks,
    /// Where the first few balls were at each recent tick, the latest first.
    trail: VecDeque<[Option<Vec2>; BALLS_WITH_TRAILS]>,
    flash_ticks: u32,
    din: u32,
    /// Whether this tick has had a blast. One stands for all.
    blasted: bool,
    cues: Vec<Cue>,
}

impl Show {
    pub fn new(seed: u64) -> Self {
        let sparks = Sparks::new(seed, SHARD_GRAVITY);
        Self {
            sparks,
            trail: VecDeque::new(),
            flash_ticks: 0,
            din: 0,
            blasted: false,
            cues: Vec::new(),
        }
    }

    /// Advances by the tick in which `game` told of `events`.
    pub fn tick(&mut self, game: &Breakout, events: &[Event], signals: &mut Vec<Signal>) {
        self.sparks.tick();
        self.flash_ticks = self.flash_ticks.saturating_sub(1);
        self.din = self.din.saturating_sub(1);
        self.blasted = false;
        for &event in events {
            self.note(event);
        }
        let flying = game.is_live() && game.flights.iter().any(|flight| flight.hold.is_none());
        self.follow(flying.then_some(&game.flights[..]));
        signals.extend(self.cues.drain(..).map(Signal::Sound));
    }

    /// Lengthens the trails behind `flights`, or lets them run out.
    fn follow(&mut self, flights: Option<&[Flight]>) {
        if let Some(flights) = flights {
            self.trail.truncate(TRAIL_TICKS);
            self.trail.push_front(std::array::from_fn(|ball| Some(flights.get(ball)?.ball.at)));
        } else {
            self.trail.pop_back();
        }
    }

    pub fn is_over(&self) -> bool {
        self.sparks.is_empty() && self.trail.is_empty()
    }

    /// How brightly the paddle shines: from 1 at a hit down to 0.
    pub fn flash(&self) -> f32 {
        self.flash_ticks as f32 / FLASH_TICKS as f32
    }

    fn note(&mut self, event: Event) {
        match event {
            Event::Served(at) => self.ring(at, 30.0, palette::CYAN, sounds::SERVE),
            Event::Bounced(at) => self.ring(at, 16.0, palette::VIOLET, sounds::WALL),
            Event::Returned(at) => {
                self.flash_ticks = FLASH_TICKS;
                self.ring(at, 26.0, palette::CYAN, sounds::PADDLE);
            }
            Event::Resisted(at) => self.ring(at, 12.0, palette::TEXT, sounds::CLANG),
            Event::Dented(at, brick) => self.ring(at, 28.0, looks::brick(brick, 0).0, sounds::DENT),
            Event::Destroyed { at, brick, points, streak } => {
                self.shatter(at, looks::brick(brick, 0).0, points, streak);
            }
            Event::Exploded(at) => self.blast(at),
            Event::Grew(at) => self.ring(at, 56.0, palette::CYAN, sounds::SPROUT),
            Event::Fired => self.sound(sounds::SHOT),
            Event::Caught(at, bonus) => self.announce(at, bonus),
            Event::Recalled(at) => self.ring(at, 44.0, palette::CYAN, sounds::RECALL),
            Event::Dropped(at) => self.sparks.ring(at, 30.0, palette::RED),
            Event::LifeLost(at) => {
                self.burst(at, 60.0, palette::RED);
                self.cues.push(sounds::LIFE_LOST);
            }
            Event::Lost(at) => self.burst(at, 60.0, palette::RED),
            Event::Cleared => {
                self.fireworks();
                self.cues.push(sounds::CLEARED);
            }
            Event::Won => self.fireworks(),
        }
    }

    /// Draws the sparks, and trails that end in `tint`.
    pub fn draw(&self, tint: Color, scene: &mut Scene) {
        self.sparks.draw(scene);
        for (age, balls) in self.trail.iter().enumerate().skip(2).step_by(2).rev() {
            let left = 1.0 - age as f32 / self.trail.len() as f32;
            let (radius, color) = (0.25 + 0.65 * left, palette::VIOLET.mix(tint, left));
            for at in balls.iter().flatten() {
                scene.disc(*at, ball::RADIUS * radius, color).faded(0.32 * left).decorative();
            }
        }
    }

    fn shatter(&mut self, at: Vec2, color: Color, points: u32, streak: u32) {
        if self.din > MAX_DIN {
            return self.sparks.burst(at, 1, color);
        }
        self.din += DIN_PER_EVENT;
        self.sparks.burst(at, SHARDS_PER_BRICK, color);
        self.ring(at, 34.0, color, sounds::brick(streak));
        self.sparks.float(at + vec2(0.0, 34.0), format!("+{points}"), palette::YELLOW);
    }

    fn blast(&mut self, at: Vec2) {
        if !std::mem::replace(&mut self.blasted, true) {
            self.ring(at, 56.0, palette::ORANGE, sounds::BLAST);
        }
    }

    fn announce(&mut self, at: Vec2, bonus: Bonus) {
        let cue = match bonus {
            Bonus::Points(_) => sounds::COINS,
            _ if bonus.is_harmful() => sounds::CURSE,
            _ => sounds::BLESSING,
        };
        let (color, above) = (looks::bonus_color(bonus), at.y.min(paddle::TOP - 28.0));
        self.flash_ticks = FLASH_TICKS;
        if self.din > MAX_DIN {
            return self.sound(cue);
        }
        self.din += DIN_PER_EVENT;
        self.ring(at, 40.0, color, cue);
        self.sparks.float(at.with_y(above), looks::name(bonus), color);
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

    fn ring(&mut self, at: Vec2, radius: f32, color: Color, cue: Cue) {
        self.sparks.ring(at, radius, color);
        self.sound(cue);
    }

    fn sound(&mut self, cue: Cue) {
        if self.cues.len() < MAX_CUES_PER_TICK && !self.cues.contains(&cue) {
            self.cues.push(cue);
        }
    }
}
