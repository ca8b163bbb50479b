//! Particle effects for any game: shards, shock rings and floating points.

use crate::geometry::{Vec2, vec2};
use crate::rng::Rng;
use crate::scene::{Color, Geometry, Role, Scene, Subject};
use crate::time::{TICK_SECONDS, ticks};

/// Beyond this many, the oldest are dropped, so that a chain reaction stays cheap to draw.
const MAX_SPARKS: usize = 160;
/// This many shards of each burst are drawn even where detail is left out.
const PLAIN_SHARDS_PER_BURST: usize = 3;
const SHARD_SPEED_PER_SECOND: std::ops::Range<f32> = 40.0..170.0;
const SHARD_SECONDS: std::ops::Range<f32> = 0.3..0.7;
const PLAIN_SHARD_SECONDS: f32 = 0.35;
const SHARD_LENGTH: std::ops::Range<f32> = 1.0..3.5;
const SHARD_TURNS_PER_SECOND: f32 = 2.0;

const MAX_OPACITY: f32 = 0.95;
const RING_SECONDS: f32 = 0.28;
const FLOAT_SECONDS: f32 = 0.8;
const FLOAT_SPEED_PER_SECOND: f32 = 24.0;

#[derive(Clone, Debug)]
enum ParticleKind {
    Shard { arm: Vec2, plain: bool },
    Ring { radius: f32 },
    Text { text: String },
}

#[derive(Clone, Debug)]
struct Particle {
    kind: ParticleKind,
    at: Vec2,
    velocity: Vec2,
    color: Color,
    age_ticks: u32,
    life_ticks: u32,
}

/// Short-lived effects. They have their own random numbers and never touch a game's rules.
#[derive(Clone, Debug)]
pub struct Sparks {
    rng: Rng,
    gravity: f32,
    /// The role of rings and of most shards.
    role: Role,
    sparks: Vec<Particle>,
}

impl Sparks {
    /// No effects yet. Shards fall with this `gravity`, in units a second squared.
    pub fn new(seed: u64, gravity: f32) -> Self {
        Self { rng: Rng::for_cosmetics(seed), gravity, role: Role::Detail, sparks: Vec::new() }
    }

    /// These effects, with rings and most shards as decoration that no terminal spends bytes on.
    pub fn frugal(self) -> Self {
        Self { role: Role::Decoration, ..self }
    }

    /// Throws `count` shards from `at`.
    pub fn burst(&mut self, at: Vec2, count: usize, color: Color) {
        for shard in 0..count {
            let direction = self.rng.direction();
            let velocity = direction * self.rng.between(SHARD_SPEED_PER_SECOND);
            let arm = self.rng.direction() * self.rng.between(SHARD_LENGTH);
            let plain = shard < PLAIN_SHARDS_PER_BURST;
            let seconds = if plain { PLAIN_SHARD_SECONDS } else { self.rng.between(SHARD_SECONDS) };
            self.add(
                ParticleKind::Shard { arm, plain },
                at + direction * 6.0,
                velocity,
                color,
                seconds,
            );
        }
    }

    /// Sends a ring out from `at`, as far as `radius`.
    pub fn ring(&mut self, at: Vec2, radius: f32, color: Color) {
        self.add(ParticleKind::Ring { radius }, at, Vec2::ZERO, color, RING_SECONDS);
    }

    /// Lets a few characters drift up from `at`.
    pub fn float(&mut self, at: Vec2, text: String, color: Color) {
        self.add(
            ParticleKind::Text { text },
            at,
            vec2(0.0, -FLOAT_SPEED_PER_SECOND),
            color,
            FLOAT_SECONDS,
        );
    }

    /// Advances one tick.
    pub fn tick(&mut self) {
        if self.sparks.is_empty() {
            return;
        }
        let turn = Vec2::from_angle(std::f32::consts::TAU * SHARD_TURNS_PER_SECOND * TICK_SECONDS);
        self.sparks.retain_mut(|spark| {
            if let ParticleKind::Shard { arm, .. } = &mut spark.kind {
                *arm = turn.rotate(*arm);
                spark.velocity.y += self.gravity * TICK_SECONDS;
            }
            spark.at += spark.velocity * TICK_SECONDS;
            spark.age_ticks += 1;
            spark.age_ticks < spark.life_ticks
        });
    }

    /// Whether every effect has ended.
    pub fn is_empty(&self) -> bool {
        self.sparks.is_empty()
    }

    /// Draws the effects. Whatever the player must see should be drawn after them.
    pub fn draw(&self, scene: &mut Scene) {
        for Particle { kind, at, color, age_ticks, life_ticks, .. } in &self.sparks {
            let left = 1.0 - *age_ticks as f32 / *life_ticks as f32;
            let shape = match kind {
                ParticleKind::Ring { .. } if scene.less_motion => continue,
                ParticleKind::Shard { plain: true, .. } => {
                    scene.disc(*at, 1.5, *color).glowing(3.0).depicting(Subject::Particle)
                }
                ParticleKind::Shard { arm, .. } => {
                    scene.line(at - arm, at + arm, 2.5, *color).with_role(self.role)
                }
                ParticleKind::Ring { radius } => {
                    let radius = radius * (1.0 - left * left * 0.8);
                    scene.add(Geometry::Ring { centre: *at, radius }, *color).with_role(self.role)
                }
                ParticleKind::Text { text } => {
                    scene.label(*at, text, *color).depicting(Subject::Particle)
                }
            };
            shape.faded(if matches!(kind, ParticleKind::Ring { .. }) {
                left
            } else {
                (left * 2.0).min(MAX_OPACITY)
            });
        }
    }

    fn add(&mut self, kind: ParticleKind, at: Vec2, velocity: Vec2, color: Color, seconds: f32) {
        if self.sparks.len() == MAX_SPARKS {
            self.sparks.remove(0);
        }
        let life_ticks = ticks(seconds);
        self.sparks.push(Particle { kind, at, velocity, color, age_ticks: 0, life_ticks });
    }
}
