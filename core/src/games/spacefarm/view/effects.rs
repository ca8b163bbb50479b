//! Sparks, banners and the pulse of the truck: what each event looks like.

use super::models;
use crate::games::spacefarm::controls::CROSSHAIR;
use crate::games::spacefarm::rules::Event;
use crate::games::spacefarm::rules::field::Crop;
use crate::geometry::{Vec2, vec2};
use crate::scene::{Scene, palette};
use crate::sparks::Sparks;
use crate::time::ticks;

const PULSE_TICKS: u32 = ticks(0.7);
/// The share of a pulse that the truck takes to swell.
const PULSE_RISE: f32 = 0.15;
const TOSS_TICKS: u32 = ticks(0.35);
const SPROUT_TICKS: u32 = ticks(0.6);
const BANNER_TICKS: u32 = ticks(1.8);
const POINTS_OFFSET: Vec2 = vec2(0.0, -44.0);
const SHARD_GRAVITY: f32 = 0.0;

#[derive(Clone, Debug)]
pub struct Effects {
    sparks: Sparks,
    /// The plant that was collected last.
    latest: Option<Crop>,
    pulse_ticks_left: u32,
    banner_ticks_left: u32,
}

impl Effects {
    pub fn new(seed: u64) -> Self {
        Self {
            sparks: Sparks::new(seed, SHARD_GRAVITY),
            latest: None,
            pulse_ticks_left: 0,
            banner_ticks_left: 0,
        }
    }

    fn start(&mut self, event: Event) {
        match event {
            Event::Collected { crop, multiplier } => {
                let color = models::color_of(crop);
                self.latest = Some(crop);
                self.pulse_ticks_left = PULSE_TICKS;
                self.sparks.burst(CROSSHAIR, 36, color);
                self.sparks.ring(CROSSHAIR, 130.0, palette::TEXT);
                self.sparks.ring(CROSSHAIR, 260.0, color);
                let points = format!("+{}", crop.points() * multiplier);
                self.sparks.float(CROSSHAIR + POINTS_OFFSET, points, palette::YELLOW);
            }
            Event::FieldPlanted => self.banner_ticks_left = BANNER_TICKS,
            Event::Cruise(_) | Event::Locked | Event::Warning => {}
        }
    }

    /// Advances by one tick, which had these `events`.
    pub fn tick(&mut self, events: &[Event]) {
        self.sparks.tick();
        self.pulse_ticks_left = self.pulse_ticks_left.saturating_sub(1);
        self.banner_ticks_left = self.banner_ticks_left.saturating_sub(1);
        for &event in events {
            self.start(event);
        }
    }

    pub fn are_over(&self) -> bool {
        self.sparks.is_empty() && self.pulse_ticks_left == 0 && self.banner_ticks_left == 0
    }

    /// How swollen and bright the truck is, from 0 to 1.
    pub fn pulse(&self) -> f32 {
        let left = self.pulse_ticks_left as f32 / PULSE_TICKS as f32;
        ((1.0 - left) / PULSE_RISE).min(left / (1.0 - PULSE_RISE))
    }

    /// The plant that is flying to the dashboard's truck, and its progress from 0 to 1.
    pub fn toss(&self) -> Option<(Crop, f32)> {
        let progress = (PULSE_TICKS - self.pulse_ticks_left) as f32 / TOSS_TICKS as f32;
        (progress < 1.0).then_some((self.latest?, progress))
    }

    /// How far the plants of a new field have grown, up to 1.
    pub fn growth(&self) -> f32 {
        ((BANNER_TICKS - self.banner_ticks_left) as f32 / SPROUT_TICKS as f32).min(1.0)
    }

    /// Whether a new field is being announced.
    pub fn shows_banner(&self) -> bool {
        self.banner_ticks_left > 0
    }

    pub fn draw_sparks(&self, scene: &mut Scene) {
        self.sparks.draw(scene);
    }
}
