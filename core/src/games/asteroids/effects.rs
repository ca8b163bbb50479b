//! All that is only for show: debris, exhaust and flashes. The rules never read it.

use std::ops::Range;

use super::alien::Alien;
use super::glimpse::Glimpse;
use super::outline::Outline;
use super::rock::Rock;
use super::ship::{self, Ship};
use super::space::{self, Body};
use crate::geometry::Vec2;
use crate::rng::Rng;
use crate::scene::{Color, palette};
use crate::sparks::Sparks;
use crate::time::{TICK_SECONDS, ticks};

/// Beyond this many, the oldest make way.
const MAX_SPLINTERS: usize = 180;
const SPLINTER_SPEED_PER_SECOND: Range<f32> = 25.0..85.0;
const SPLINTER_SPIN_PER_SECOND: Range<f32> = -5.0..5.0;
const SPLINTER_SECONDS: Range<f32> = 0.5..1.0;
const GRIT_PER_BLAST: usize = 4;
/// A blast throws this many more sparks for each unit of its radius.
const SPARKS_PER_UNIT: f32 = 0.4;
const SPARK_SPEED_PER_SECOND: Range<f32> = 70.0..210.0;
const SPARK_SECONDS: Range<f32> = 0.25..0.5;
const SPARK_LENGTH: f32 = 7.0;
const WRECK_SECONDS: Range<f32> = 1.2..1.6;
/// Debris keeps this share of the velocity of what it came from.
const MOMENTUM_SHARE: f32 = 0.4;
const EXHAUST_SPEED_PER_SECOND: Range<f32> = 120.0..220.0;
const EXHAUST_SPREAD_RADIANS: Range<f32> = -0.25..0.25;
const EXHAUST_SECONDS: Range<f32> = 0.2..0.5;
const FLASH_SECONDS: f32 = 0.22;
/// Points appear this far above a blast, clear of its pieces.
const POINTS_HEIGHT: f32 = 32.0;
const NEWS_TICKS: u32 = ticks(2.0);

/// What a splinter is, which decides how it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stuff {
    /// An edge of something that was destroyed, or a spark.
    Debris,
    /// One of the few sparks of a blast that every front end shows.
    Grit,
    /// An edge of the ship, which every front end shows.
    Wreck,
    /// A ball of light, as wide as the splinter is long.
    Flash,
}

/// A short stroke that tumbles away and fades.
#[derive(Clone, Copy, Debug)]
pub struct Splinter {
    pub stuff: Stuff,
    pub body: Body,
    /// From its middle to one end.
    pub arm: Vec2,
    /// In radians a second.
    pub spin: f32,
    pub color: Color,
    age_seconds: f32,
    life_seconds: f32,
}

impl Splinter {
    fn new(stuff: Stuff, body: Body, arm: Vec2, color: Color, life_seconds: f32) -> Self {
        Self { stuff, body, arm, spin: 0.0, color, age_seconds: 0.0, life_seconds }
    }

    /// The share of its life that is left.
    pub fn left(&self) -> f32 {
        1.0 - self.age_seconds / self.life_seconds
    }
}

#[derive(Clone, Debug)]
pub struct Effects {
    pub sparks: Sparks,
    pub splinters: Vec<Splinter>,
    pub glimpse: Glimpse,
    /// For this much longer, an extra life is announced.
    pub news_ticks: u32,
    rng: Rng,
}

impl Effects {
    pub fn new(seed: u64, ship: Ship) -> Self {
        Self {
            sparks: Sparks::new(seed, 0.0),
            splinters: Vec::new(),
            glimpse: Glimpse::of(Some(ship)),
            news_ticks: 0,

            rng: Rng::for_cosmetics(!seed),
        }
    }

    pub fn tick(&mut self, ship: Option<Ship>) {
        self.sparks.tick();
        self.news_ticks = self.news_ticks.saturating_sub(1);
        self.splinters.retain_mut(|splinter| {
            splinter.body = splinter.body.after(TICK_SECONDS);
            splinter.arm = Vec2::from_angle(splinter.spin * TICK_SECONDS).rotate(splinter.arm);
            splinter.age_seconds += TICK_SECONDS;
            splinter.left() > 0.0
        });
        self.glimpse.follow(ship);
        if let Some(ship) = ship.filter(|ship| ship.burning) {
            self.exhaust(&ship);
        }
    }

    pub fn are_over(&self) -> bool {
        self.sparks.is_empty() && self.splinters.is_empty() && self.news_ticks == 0
    }

    pub fn rock_blast(&mut self, rock: &Rock) {
        let traits = rock.size.traits();
        self.shatter(Stuff::Debris, rock.body, &rock.outline(), traits.color);
        self.blast(rock.body.at, traits.radius, traits.color);
    }

    pub fn alien_blast(&mut self, alien: &Alien) {
        self.shatter(Stuff::Debris, alien.body, &alien.outline(), palette::GREEN);
        self.blast(alien.body.at, 2.0 * ship::RADIUS, palette::GREEN);
    }

    pub fn wreck(&mut self, ship: &Ship) {
        self.shatter(Stuff::Wreck, ship.body, &ship.outline(), palette::CYAN);
        self.blast(ship.body.at, 2.0 * ship::RADIUS, palette::CYAN);
        self.blast(ship.body.at, 3.0 * ship::RADIUS, palette::RED);
    }

    pub fn points(&mut self, at: Vec2, points: u32) {
        self.sparks.float(
            space::wrap(at - Vec2::Y * POINTS_HEIGHT),
            format!("+{points}"),
            palette::YELLOW,
        );
    }

    pub fn extra_life(&mut self) {
        self.news_ticks = NEWS_TICKS;
    }

    pub fn jump(&mut self, ship: &Ship, to: Vec2) {
        self.shatter(Stuff::Debris, ship.body, &ship.outline(), palette::BLUE);
        self.sparks.ring(ship.body.at, 2.0 * ship::RADIUS, palette::BLUE);
        self.arrival(to);
    }

    /// Draws the eye to where the ship has appeared.
    pub fn arrival(&mut self, at: Vec2) {
        self.blast(at, 1.6 * ship::RADIUS, palette::CYAN);
    }

    pub fn rock_arrival(&mut self, rock: &Rock) {
        self.sparks.ring(rock.body.at, 2.0 * rock.reach(), rock.size.traits().color);
    }

    fn blast(&mut self, at: Vec2, radius: f32, color: Color) {
        for spark in 0..GRIT_PER_BLAST + (radius * SPARKS_PER_UNIT) as usize {
            let stuff = if spark < GRIT_PER_BLAST { Stuff::Grit } else { Stuff::Debris };
            let outward = self.rng.direction();
            let body = Body { at, velocity: outward * self.rng.between(SPARK_SPEED_PER_SECOND) };
            let life = self.rng.between(SPARK_SECONDS);
            self.add(Splinter::new(stuff, body, outward * SPARK_LENGTH / 2.0, color, life));
        }
        self.sparks.ring(at, 20.0 + 1.6 * radius, color);
        let (body, arm) = (Body { at, velocity: Vec2::ZERO }, Vec2::X * radius.min(36.0));
        self.add(Splinter::new(Stuff::Flash, body, arm, color, FLASH_SECONDS));
    }

    /// Sends each edge of an outline its own way.
    fn shatter(&mut self, stuff: Stuff, body: Body, outline: &Outline, color: Color) {
        for [from, to] in outline.edges() {
            let middle = from.midpoint(to);
            let outward = middle.normalize_or_zero() * self.rng.between(SPLINTER_SPEED_PER_SECOND);
            let velocity = body.velocity * MOMENTUM_SHARE + outward;
            let body = Body { at: space::wrap(body.at + middle), velocity };
            let life = if stuff == Stuff::Wreck { WRECK_SECONDS } else { SPLINTER_SECONDS };
            let splinter = Splinter::new(stuff, body, to - middle, color, self.rng.between(life));
            let spin = self.rng.between(SPLINTER_SPIN_PER_SECOND);
            self.add(Splinter { spin, ..splinter });
        }
    }

    fn exhaust(&mut self, ship: &Ship) {
        let back = -Vec2::from_angle(ship.heading + self.rng.between(EXHAUST_SPREAD_RADIANS));
        let velocity = ship.body.velocity + back * self.rng.between(EXHAUST_SPEED_PER_SECOND);
        let body = Body { at: space::wrap(ship.body.at + back * ship::RADIUS), velocity };
        let color = [palette::YELLOW, palette::ORANGE, palette::RED][self.rng.below(3)];
        let life = self.rng.between(EXHAUST_SECONDS);
        self.add(Splinter::new(Stuff::Debris, body, back, color, life));
    }

    fn add(&mut self, splinter: Splinter) {
        if self.splinters.len() == MAX_SPLINTERS {
            self.splinters.remove(0);
        }
        self.splinters.push(splinter);
    }
}
