//! Debris, exhaust and flashes: what each event looks like.

use std::ops::Range;

use crate::games::asteroids::rules::outline::Outline;
use crate::games::asteroids::rules::ship::{self, Ship};
use crate::games::asteroids::rules::space::{self, Body};
use crate::games::asteroids::rules::{Event, State};
use crate::geometry::Vec2;
use crate::rng::Rng;
use crate::scene::{Color, Scene, palette};
use crate::sparks::Sparks;
use crate::time::{TICK_SECONDS, ticks};

/// Beyond this many, the oldest are dropped.
const MAX_PARTICLES: usize = 180;
const DEBRIS_SPEED_PER_SECOND: Range<f32> = 25.0..85.0;
const DEBRIS_SPIN_PER_SECOND: Range<f32> = -5.0..5.0;
const DEBRIS_SECONDS: Range<f32> = 0.5..1.0;
const ESSENTIAL_SPARKS_PER_BLAST: usize = 4;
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
const WIDTH: f32 = 2.0;
const FLASH_SECONDS: f32 = 0.22;
/// Points appear this far above a blast, clear of its pieces.
const POINTS_HEIGHT: f32 = 32.0;
const EXTRA_LIFE_TICKS: u32 = ticks(2.0);

/// What a particle is, which decides how it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ParticleKind {
    /// An edge of something that was destroyed, or a spark.
    Debris,
    /// One of the few sparks of a blast that even a slow link shows.
    Spark,
    /// An edge of the ship, which even a slow link shows.
    Wreck,
    /// A ball of light, as wide as the particle is long.
    Flash,
}

/// A short stroke that tumbles away and fades.
#[derive(Clone, Copy, Debug)]
struct Particle {
    kind: ParticleKind,
    body: Body,
    /// Half its length, as a vector from its middle.
    arm: Vec2,
    /// In radians a second.
    spin: f32,
    color: Color,
    age_seconds: f32,
    life_seconds: f32,
}

impl Particle {
    fn new(kind: ParticleKind, body: Body, arm: Vec2, color: Color, life_seconds: f32) -> Self {
        Self { kind, body, arm, spin: 0.0, color, age_seconds: 0.0, life_seconds }
    }

    /// The share of its life that is left.
    fn life_left(&self) -> f32 {
        1.0 - self.age_seconds / self.life_seconds
    }

    fn draw(&self, scene: &mut Scene) {
        let (left, color) = (self.life_left(), self.color);
        let arm = self.arm * (0.4 + 0.6 * left);
        for at in space::wrapped_copies(self.body.at, arm.length()) {
            let shape = match self.kind {
                ParticleKind::Flash if scene.less_motion => return,
                ParticleKind::Flash => scene
                    .disc(at, arm.length() * 0.5 * left, color.mix(palette::TEXT, 0.7))
                    .glowing(arm.length())
                    .decorative(),
                ParticleKind::Debris => {
                    scene.line(at - arm, at + arm, WIDTH, color).glowing(3.0).as_detail()
                }
                ParticleKind::Spark => scene.line(at - arm, at + arm, WIDTH, color).glowing(3.0),
                ParticleKind::Wreck => scene.line(at - arm, at + arm, WIDTH, color).glowing(8.0),
            };
            shape.faded((left * 1.4).min(1.0));
        }
    }
}

#[derive(Clone, Debug)]
pub struct Effects {
    sparks: Sparks,
    particles: Vec<Particle>,

    /// Ticks left of the extra-life banner.
    pub extra_life_ticks: u32,
    rng: Rng,
}

impl Effects {
    pub fn new(seed: u64) -> Self {
        Self {
            sparks: Sparks::new(seed, 0.0),
            particles: Vec::new(),

            extra_life_ticks: 0,

            rng: Rng::for_cosmetics(!seed),
        }
    }

    /// Advances by one tick, which had these `events`.
    pub fn tick(&mut self, game: &State, events: &[Event]) {
        for event in events {
            self.start(event, game);
        }
        self.sparks.tick();
        self.extra_life_ticks = self.extra_life_ticks.saturating_sub(1);
        self.particles.retain_mut(|particle| {
            particle.body = particle.body.after(TICK_SECONDS);
            particle.arm = Vec2::from_angle(particle.spin * TICK_SECONDS).rotate(particle.arm);
            particle.age_seconds += TICK_SECONDS;
            particle.life_left() > 0.0
        });

        if let Some(ship) = game.ship
            && ship.thrusting
        {
            self.exhaust(&ship);
        }
    }

    pub fn draw(&self, scene: &mut Scene) {
        for particle in &self.particles {
            particle.draw(scene);
        }
        self.sparks.draw(scene);
    }

    pub fn are_over(&self) -> bool {
        self.sparks.is_empty() && self.particles.is_empty() && self.extra_life_ticks == 0
    }

    fn start(&mut self, event: &Event, game: &State) {
        match event {
            Event::RockDestroyed { rock, points } => {
                let properties = rock.size.properties();
                self.shatter(ParticleKind::Debris, rock.body, &rock.outline(), properties.color);
                self.blast(rock.body.at, properties.radius, properties.color);
                if let Some(points) = points {
                    self.show_points(rock.body.at, *points);
                }
            }
            Event::AlienDestroyed(alien) => {
                let color = super::actors::alien_color(alien.kind);
                self.shatter(ParticleKind::Debris, alien.body, &alien.outline(), color);
                self.blast(alien.body.at, 2.0 * ship::RADIUS, color);
                self.show_points(alien.body.at, alien.kind.properties().points);
            }
            Event::ShipDestroyed(ship) => {
                self.shatter(ParticleKind::Wreck, ship.body, &ship.outline(), palette::CYAN);
                self.blast(ship.body.at, 2.0 * ship::RADIUS, palette::CYAN);
                self.blast(ship.body.at, 3.0 * ship::RADIUS, palette::RED);
            }
            Event::Jumped { from, to } => {
                self.shatter(ParticleKind::Debris, from.body, &from.outline(), palette::BLUE);
                self.sparks.ring(from.body.at, 2.0 * ship::RADIUS, palette::BLUE);
                self.highlight_ship(*to);
            }
            Event::Respawned(at) => self.highlight_ship(*at),
            Event::ExtraLife => self.extra_life_ticks = EXTRA_LIFE_TICKS,
            Event::LevelStarted => {
                for rock in &game.rocks {
                    self.sparks.ring(
                        rock.body.at,
                        2.0 * rock.reach(),
                        rock.size.properties().color,
                    );
                }
            }
            Event::AutoFire(_)
            | Event::Thrust
            | Event::Fired
            | Event::AlienSiren
            | Event::AlienFired
            | Event::Heartbeat { .. }
            | Event::LevelCleared => {}
        }
    }

    fn show_points(&mut self, at: Vec2, points: u32) {
        let above = space::wrap(at - Vec2::Y * POINTS_HEIGHT);
        self.sparks.float(above, format!("+{points}"), palette::YELLOW);
    }

    fn highlight_ship(&mut self, at: Vec2) {
        self.blast(at, 1.6 * ship::RADIUS, palette::CYAN);
    }

    fn blast(&mut self, at: Vec2, radius: f32, color: Color) {
        for spark in 0..ESSENTIAL_SPARKS_PER_BLAST + (radius * SPARKS_PER_UNIT) as usize {
            let kind = if spark < ESSENTIAL_SPARKS_PER_BLAST {
                ParticleKind::Spark
            } else {
                ParticleKind::Debris
            };
            let outward = self.rng.direction();
            let body = Body { at, velocity: outward * self.rng.between(SPARK_SPEED_PER_SECOND) };
            let life = self.rng.between(SPARK_SECONDS);
            self.add(Particle::new(kind, body, outward * SPARK_LENGTH / 2.0, color, life));
        }
        self.sparks.ring(at, 20.0 + 1.6 * radius, color);
        let (body, arm) = (Body { at, velocity: Vec2::ZERO }, Vec2::X * radius.min(36.0));
        self.add(Particle::new(ParticleKind::Flash, body, arm, color, FLASH_SECONDS));
    }

    /// Sends each edge of an outline its own way.
    fn shatter(&mut self, kind: ParticleKind, body: Body, outline: &Outline, color: Color) {
        for [from, to] in outline.edges() {
            let middle = from.midpoint(to);
            let outward = middle.normalize_or_zero() * self.rng.between(DEBRIS_SPEED_PER_SECOND);
            let velocity = body.velocity * MOMENTUM_SHARE + outward;
            let body = Body { at: space::wrap(body.at + middle), velocity };
            let life = if kind == ParticleKind::Wreck { WRECK_SECONDS } else { DEBRIS_SECONDS };
            let particle = Particle::new(kind, body, to - middle, color, self.rng.between(life));
            let spin = self.rng.between(DEBRIS_SPIN_PER_SECOND);
            self.add(Particle { spin, ..particle });
        }
    }

    fn exhaust(&mut self, ship: &Ship) {
        let back = -Vec2::from_angle(ship.heading + self.rng.between(EXHAUST_SPREAD_RADIANS));
        let velocity = ship.body.velocity + back * self.rng.between(EXHAUST_SPEED_PER_SECOND);
        let body = Body { at: space::wrap(ship.body.at + back * ship::RADIUS), velocity };
        let color = [palette::YELLOW, palette::ORANGE, palette::RED][self.rng.below(3)];
        let life = self.rng.between(EXHAUST_SECONDS);
        self.add(Particle::new(ParticleKind::Debris, body, back, color, life));
    }

    fn add(&mut self, particle: Particle) {
        if self.particles.len() == MAX_PARTICLES {
            self.particles.remove(0);
        }
        self.particles.push(particle);
    }
}
