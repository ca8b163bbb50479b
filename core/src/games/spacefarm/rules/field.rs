//! The crops, and where they and the farm's fixtures stand.

use glam::{Vec3, vec3};

use crate::rng::Rng;

/// How many plants each field has.
pub const PLANTS: [usize; 6] = [7, 9, 11, 13, 15, 17];
/// The truck, with room to swell.
pub const TRUCK: Sphere = Sphere { centre: vec3(-14.0, 1.0, 0.0), radius: 10.0 };
/// The world's axes and their letters.
pub const AXES: Sphere = Sphere { centre: Vec3::splat(2.0), radius: 6.0 };
/// No part of a plant is further than this above or below the origin.
pub const DEPTH_METRES: f32 = 26.0;

const FIRST_RADIUS_METRES: f32 = 48.0;
const GROWTH_METRES: f32 = 13.0;
/// How high a field is for its width. A flat one is easier to search.
const FLATNESS: f32 = 0.18;
const GAP_METRES: f32 = 9.0;

/// A bounding volume.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sphere {
    pub centre: Vec3,
    pub radius: f32,
}

impl Sphere {
    /// The distance from its surface to `place`.
    pub fn gap_to(self, place: Vec3) -> f32 {
        self.centre.distance(place) - self.radius
    }
}

/// A kind of plant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crop {
    Pine,
    Cactus,
    Sunflower,
    Mushroom,
    Carrot,
    Tulip,
}

impl Crop {
    /// Largest first.
    pub const ALL: [Self; 6] =
        [Self::Pine, Self::Cactus, Self::Sunflower, Self::Mushroom, Self::Carrot, Self::Tulip];

    pub const fn radius_metres(self) -> f32 {
        [5.6, 4.9, 4.3, 3.7, 3.2, 2.8][self as usize]
    }

    pub const fn points(self) -> u32 {
        [10, 20, 30, 40, 60, 80][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plant {
    pub crop: Crop,
    pub place: Vec3,
}

impl Plant {
    pub fn bounds(self) -> Sphere {
        Sphere { centre: self.place, radius: self.crop.radius_metres() }
    }
}

/// The plants of the field with this index, clear of the fixtures, the ship and one another. The
/// crops take turns, so that a field is worth the same whatever the seed.
pub fn generate_plants(field: usize, ship: Vec3, rng: &mut Rng) -> Vec<Plant> {
    let radius = FIRST_RADIUS_METRES + GROWTH_METRES * field as f32;
    let mut taken = vec![TRUCK, AXES, Sphere { centre: ship, radius: GAP_METRES }];
    let mut plant = |crop: Crop| loop {
        let spot = Vec3::from_array([(); 3].map(|()| rng.between(-1.0..1.0)));
        let plant = Plant { crop, place: spot * vec3(1.0, FLATNESS, 1.0) * radius };
        let room = crop.radius_metres() + GAP_METRES;
        if spot.with_y(0.0).length() <= 1.0
            && taken.iter().all(|other| other.gap_to(plant.place) >= room)
        {
            taken.push(plant.bounds());
            return plant;
        }
    };
    let sown_before = PLANTS.iter().take(field).sum();
    let count = PLANTS.get(field).copied().unwrap_or(0);
    Crop::ALL.into_iter().cycle().skip(sown_before).take(count).map(&mut plant).collect()
}
