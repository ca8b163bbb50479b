//! All that stands or drifts in the field, in order of depth.

use std::sync::LazyLock;

use glam::{Vec3, vec3};

use super::camera::Camera;
use super::effects::Effects;
use super::{objects, sky};
use crate::games::spacefarm::rules::State;
use crate::games::spacefarm::rules::field::{self, Crop, Sphere};
use crate::rng::Rng;
use crate::scene::{Scene, Subject, palette};
use crate::time::TICK_SECONDS;

/// However far off or young a plant is, it is drawn at least this large.
const MIN_PLANT_RADIUS: f32 = 9.0;
/// Dust repeats through space in cubes of this size, and the one around the ship is drawn.
const DUST_CUBE_METRES: f32 = 56.0;
const DUST_METRES_PER_SECOND: Vec3 = vec3(0.3, 0.12, 0.2);
const DUST_PARTICLES: usize = 520;
/// The rest are decoration. About one particle in twenty is in view.
const ESSENTIAL_DUST_PARTICLES: usize = 60;
/// A particle leaves a streak as long as this much of the ship's flight.
const STREAK_SECONDS: f32 = 0.045;

static DUST: LazyLock<[Vec3; DUST_PARTICLES]> = LazyLock::new(|| {
    let mut rng = Rng::for_cosmetics(0);
    [(); DUST_PARTICLES]
        .map(|()| Vec3::from_array([(); 3].map(|()| rng.between(0.0..DUST_CUBE_METRES))))
});

#[derive(Clone, Copy, Debug)]
enum Object {
    Plant(Crop),
    Truck,
    Axes,
    Dust { essential: bool },
}

pub fn draw(game: &State, effects: &Effects, camera: &Camera, scene: &mut Scene) {
    let mut in_view = vec![(field::TRUCK, Object::Truck)];
    if game.shows_axes {
        in_view.push((field::AXES, Object::Axes));
    }
    in_view.extend(game.plants.iter().map(|plant| {
        let bounds = plant.bounds();
        let share = effects.growth().max(MIN_PLANT_RADIUS / camera.apparent_radius(bounds));
        (Sphere { radius: bounds.radius * share, ..bounds }, Object::Plant(plant.crop))
    }));
    in_view.retain(|&(bounds, _)| camera.is_in_frustum(bounds));
    let in_the_open = |(dust_particle, _): &(Sphere, Object)| {
        camera.is_in_frustum(*dust_particle)
            && in_view.iter().all(|(bounds, _)| bounds.gap_to(dust_particle.centre) > 0.0)
    };
    let dust_particles: Vec<(Sphere, Object)> = dust(game).filter(in_the_open).collect();
    in_view.extend(dust_particles);
    objects::sort_back_to_front(&mut in_view, camera.eye);

    let above_floor = camera.eye.y > -field::DEPTH_METRES;
    if above_floor {
        sky::floor(camera, scene);
    }
    for (bounds, object) in in_view {
        match object {
            Object::Plant(crop) => objects::plant(crop, bounds, camera, scene),
            Object::Truck => objects::truck(
                bounds.centre,
                &game.cargo,
                scene.flash(effects.pulse()),
                camera,
                scene,
            ),
            Object::Axes => objects::axes(camera, scene),
            Object::Dust { essential } => {
                dust_particle(bounds.centre, essential, game.ship.velocity, camera, scene)
            }
        }
    }
    if !above_floor {
        sky::floor(camera, scene);
    }
}

fn dust(game: &State) -> impl Iterator<Item = (Sphere, Object)> {
    let drift = DUST_METRES_PER_SECOND * game.elapsed_ticks as f32 * TICK_SECONDS;
    let (eye, cube) = (game.ship.place, DUST_CUBE_METRES);
    DUST.iter().enumerate().filter_map(move |(index, &dust_particle)| {
        let offset = dust_particle + drift - eye;
        let offset = offset - (offset / cube).round() * cube;
        let bounds = Sphere { centre: eye + offset, radius: 0.0 };
        (offset.length() < cube / 2.0)
            .then_some((bounds, Object::Dust { essential: index < ESSENTIAL_DUST_PARTICLES }))
    })
}

fn dust_particle(place: Vec3, essential: bool, velocity: Vec3, camera: &Camera, scene: &mut Scene) {
    let seen = camera.local_position(place);
    let nearness = 1.0 - seen.length() / (DUST_CUBE_METRES / 2.0);
    let opacity = (nearness * 3.0).min(0.8);
    if let Some([from, to]) = camera.segment([seen, seen + velocity * STREAK_SECONDS]) {
        scene.line(from, to, 1.0 + nearness, palette::TEXT).faded(opacity * 0.6).decorative();
        if essential {
            // The nearest dust is opaque, and may cover what lies behind it.
            let opacity = opacity + 0.2;
            let subject = if opacity < 1.0 { Subject::Particle } else { Subject::Other };
            scene.disc(from, 1.0, palette::FAINT).faded(opacity).depicting(subject);
        }
    }
}
