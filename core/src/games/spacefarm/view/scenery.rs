//! All that stands or drifts in the field, in order of depth.

use std::sync::LazyLock;

use glam::{Vec3, vec3};

use super::lens::Lens;
use super::{sky, things};
use crate::games::spacefarm::effects::Effects;
use crate::games::spacefarm::field::{self, Crop, Sphere};
use crate::games::spacefarm::rules::Farm;
use crate::rng::Rng;
use crate::scene::{Scene, palette};
use crate::time::TICK_SECONDS;

/// However far off or young a plant is, it is drawn at least this large.
const LEAST_PLANT_RADIUS: f32 = 9.0;
/// Dust repeats through space in cubes of this size, and the one around the ship is drawn.
const DUST_CUBE_METRES: f32 = 56.0;
const DUST_METRES_PER_SECOND: Vec3 = vec3(0.3, 0.12, 0.2);
const MOTES: usize = 520;
/// The rest are decoration. About one mote in twenty is in view.
const PLAIN_MOTES: usize = 60;
/// A mote leaves a streak as long as this much of the ship's flight.
const STREAK_SECONDS: f32 = 0.045;

static DUST: LazyLock<[Vec3; MOTES]> = LazyLock::new(|| {
    let mut rng = Rng::for_cosmetics(0);
    [(); MOTES].map(|()| Vec3::from_array([(); 3].map(|()| rng.between(0.0..DUST_CUBE_METRES))))
});

#[derive(Clone, Copy, Debug)]
enum Thing {
    Plant(Crop),
    Truck,
    Axes,
    Mote { plain: bool },
}

pub fn draw(farm: &Farm, effects: &Effects, lens: &Lens, scene: &mut Scene) {
    let mut in_view = vec![(field::TRUCK, Thing::Truck)];
    in_view.extend(farm.shows_axes.then_some((field::AXES, Thing::Axes)));
    in_view.extend(farm.plants.iter().map(|plant| {
        let bounds = plant.bounds();
        let share = effects.growth().max(LEAST_PLANT_RADIUS / lens.apparent_radius(bounds));
        (Sphere { radius: bounds.radius * share, ..bounds }, Thing::Plant(plant.crop))
    }));
    in_view.retain(|&(bounds, _)| lens.may_see(bounds));
    let in_the_open = |(mote, _): &(Sphere, Thing)| {
        lens.may_see(*mote) && in_view.iter().all(|(bounds, _)| bounds.gap_to(mote.centre) > 0.0)
    };
    let motes: Vec<(Sphere, Thing)> = dust(farm).filter(in_the_open).collect();
    in_view.extend(motes);
    things::sort_back_to_front(&mut in_view, lens.eye);

    let above_floor = lens.eye.y > -field::DEPTH_METRES;
    if above_floor {
        sky::floor(lens, scene);
    }
    for (bounds, thing) in in_view {
        match thing {
            Thing::Plant(crop) => things::plant(crop, bounds, lens, scene),
            Thing::Truck => things::truck(bounds.centre, &farm.cargo, effects.cheer(), lens, scene),
            Thing::Axes => things::axes(lens, scene),
            Thing::Mote { plain } => mote(bounds.centre, plain, farm.ship.velocity, lens, scene),
        }
    }
    if !above_floor {
        sky::floor(lens, scene);
    }
}

fn dust(farm: &Farm) -> impl Iterator<Item = (Sphere, Thing)> {
    let drift = DUST_METRES_PER_SECOND * farm.elapsed_ticks as f32 * TICK_SECONDS;
    let (eye, cube) = (farm.ship.place, DUST_CUBE_METRES);
    DUST.iter().enumerate().filter_map(move |(index, &mote)| {
        let offset = mote + drift - eye;
        let offset = offset - (offset / cube).round() * cube;
        let bounds = Sphere { centre: eye + offset, radius: 0.0 };
        (offset.length() < cube / 2.0)
            .then_some((bounds, Thing::Mote { plain: index < PLAIN_MOTES }))
    })
}

fn mote(place: Vec3, plain: bool, velocity: Vec3, lens: &Lens, scene: &mut Scene) {
    let seen = lens.sees(place);
    let nearness = 1.0 - seen.length() / (DUST_CUBE_METRES / 2.0);
    let opacity = (nearness * 3.0).min(0.8);
    if let Some([from, to]) = lens.segment([seen, seen + velocity * STREAK_SECONDS]) {
        scene.line(from, to, 1.0 + nearness, palette::TEXT).faded(opacity * 0.6).decorative();
        if plain {
            scene.disc(from, 1.0, palette::FAINT).faded(opacity + 0.2);
        }
    }
}
