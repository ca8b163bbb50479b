//! Tests of clipping and occlusion, against rays cast through the same scene.

use glam::Vec3;

use super::camera::Camera;
use super::effects::Effects;
use super::models::{self, Solid, SolidRole, truck};
use super::{FOCAL_LENGTH, VIEWPORT, objects};
use crate::games::spacefarm::controls::CROSSHAIR;
use crate::games::spacefarm::rules::field::{self, Crop, Plant, Sphere};
use crate::games::spacefarm::rules::tests::{any_attitude, anywhere};
use crate::games::spacefarm::rules::{FULL_LOAD, State, Timing};
use crate::geometry::Vec2;
use crate::rng::Rng;
use crate::scene::{Face, Geometry, Scene, Shape};

/// Surfaces this close together, like a window and its cab, may be painted in either order.
const COINCIDENT: f32 = 5e-3;

/// How far along a ray it enters a solid.
fn entry(solid: &Solid, eye: Vec3, way: Vec3) -> Option<f32> {
    solid.facets.iter().filter(|facet| solid.shows(facet, eye)).find_map(|facet| {
        let corners: Vec<Vec3> = facet.corners.iter().map(|&at| solid.vertices[at]).collect();
        let distance = facet.normal.dot(corners[0] - eye) / facet.normal.dot(way);
        let hit = eye + way * distance;
        let edges = corners.iter().zip(corners.iter().cycle().skip(1));
        let sides: Vec<bool> =
            edges.map(|(a, b)| (b - a).cross(hit - a).dot(facet.normal) > 0.0).collect();
        (distance > 0.0 && sides.iter().all(|&side| side == sides[0])).then_some(distance)
    })
}

fn covers(shape: &Shape, place: Vec2) -> bool {
    let Geometry::Face(face) = &shape.geometry else { return false };
    Face::span(face.corners.iter().copied(), place.y)
        .is_some_and(|[left, right]| (left..right).contains(&place.x))
}

fn scenery_of(game: &State) -> Scene {
    let camera =
        Camera::new(game.ship.place, game.ship.orientation, CROSSHAIR, FOCAL_LENGTH, VIEWPORT);
    let mut scene = Scene::default();
    super::field::draw(game, &Effects::new(0), &camera, &mut scene);
    scene
}

#[test]
fn every_solid_is_convex_and_within_its_bounds() {
    let plants = Crop::ALL.map(|crop| (models::model_of(crop), 1.0));
    for (model, radius) in plants.into_iter().chain([(&*truck::MODEL, truck::RADIUS_METRES)]) {
        for solid in model.back_to_front(Vec3::ZERO) {
            assert!(solid.vertices.iter().all(|vertex| vertex.length() <= radius + 1e-3));
            for facet in &solid.facets {
                let plane = facet.normal.dot(solid.vertices[facet.corners[0]]);
                assert!(solid.extent(facet.normal).1 < plane + 1e-3, "{:?}", solid.vertices);
            }
        }
    }
    const { assert!(truck::RADIUS_METRES * (1.0 + objects::SWELL) <= field::TRUCK.radius) };
}

#[test]
fn no_solid_is_painted_over_a_nearer_one() {
    let (mut rng, mut overlaps) = (Rng::for_rules(1), 0);
    let plants = Crop::ALL.map(|crop| (models::model_of(crop), 1.0));
    for (model, radius) in plants.into_iter().chain([(&*truck::MODEL, truck::RADIUS_METRES)]) {
        for _ in 0..3000 {
            let eye = anywhere(&mut rng, 2.0 * radius);
            let way = (anywhere(&mut rng, radius / 2.0) - eye).normalize();
            let solids = model.back_to_front(eye);
            let hits: Vec<f32> = solids.iter().filter_map(|solid| entry(solid, eye, way)).collect();
            assert!(hits.is_sorted_by(|far, near| *near < far + COINCIDENT), "{eye} {hits:?}");
            overlaps += usize::from(hits.len() > 1);
        }
    }
    assert!(overlaps > 2000);
}

#[test]
fn no_sphere_is_painted_over_a_nearer_one_whatever_their_sizes() {
    let (mut rng, mut overlaps) = (Rng::for_rules(1), 0);
    for _ in 0..100_000 {
        let mut pair =
            [10.0, 1.0].map(|radius| (Sphere { centre: anywhere(&mut rng, 12.0), radius }, ()));
        let [large, small] = pair.map(|(sphere, ())| sphere);
        let way = (small.centre + anywhere(&mut rng, 0.5)).normalize();
        objects::sort_back_to_front(&mut pair, Vec3::ZERO);
        let entries = pair.map(|(Sphere { centre, radius }, ())| {
            let half_chord_squared = radius * radius - centre.reject_from(way).length_squared();
            Some(centre.dot(way) - half_chord_squared.sqrt()).filter(|&entry| entry > 0.0)
        });
        if let [Some(first), Some(second)] = entries
            && large.gap_to(small.centre) > small.radius
        {
            assert!(second < first, "{pair:?}");
            overlaps += 1;
        }
    }
    assert!(overlaps > 1000);
}

#[test]
fn each_plant_of_any_load_has_a_spot_of_its_own_in_the_hold() {
    let solids = truck::MODEL.back_to_front(Vec3::ZERO);
    let hold = solids.iter().find(|solid| solid.role == SolidRole::CargoHold).unwrap();
    for load in 0..=FULL_LOAD {
        let spots: Vec<Sphere> = truck::spots(load).collect();
        assert_eq!(spots.len(), load);
        for (index, spot) in spots.iter().enumerate() {
            assert!(
                spots[..index].iter().all(|other| other.gap_to(spot.centre) > spot.radius - 1e-4)
            );
            for axis in Vec3::AXES {
                let ((low, high), at) = (hold.extent(axis), spot.centre.dot(axis));
                assert!(low - 1e-4 < at - spot.radius && at + spot.radius < high + 1e-4);
            }
        }
    }
}

#[test]
fn cargo_shows_from_above_and_is_hidden_from_below_and_by_the_cab() {
    let spot = truck::spots(1).next().unwrap().centre;
    let quarter = std::f32::consts::FRAC_PI_2;
    for (angles, shows) in
        [([0.0, 1.2], true), ([quarter, 0.3], true), ([0.0, -1.2], false), ([-quarter, 0.1], false)]
    {
        let (camera, mut scene) =
            (Camera::orbiting(16.0, angles, FOCAL_LENGTH, VIEWPORT), Scene::default());
        objects::truck(-spot, &[Crop::Cactus], 0.0, &camera, &mut scene);
        for in_terminal in [false, true] {
            let drawn = scene
                .shapes
                .iter()
                .filter(|shape| !in_terminal || shape.role == crate::scene::Role::Essential);
            let top = drawn.rev().find(|shape| covers(shape, camera.centre)).unwrap();
            assert_eq!(
                top.color == models::color_of(Crop::Cactus),
                shows,
                "{angles:?} {in_terminal}"
            );
        }
    }
}

#[test]
fn from_anywhere_even_within_the_truck_every_shape_is_clipped_to_the_frame() {
    let (mut game, mut rng) = (State::new(1, Timing::Timed), Rng::for_rules(1));
    game.cargo = Crop::ALL.repeat(2);
    for _ in 0..500 {
        game.ship.place = field::TRUCK.centre + anywhere(&mut rng, 5.0);
        game.ship.orientation = any_attitude(&mut rng);
        for shape in scenery_of(&game).shapes {
            let places = match shape.geometry {
                Geometry::Face(face) => face.corners,
                Geometry::Line { from, to, .. } => vec![from, to],
                _ => continue,
            };
            assert!(places.iter().all(|&place| VIEWPORT.expand(0.1).contains(place)), "{places:?}");
        }
    }
}

#[test]
fn a_wall_that_runs_behind_the_eye_is_cut_and_not_dropped() {
    let camera = Camera::orbiting(0.0, [0.0, 0.0], FOCAL_LENGTH, VIEWPORT);
    let wall =
        [(-9.0, 5.0), (9.0, 5.0), (9.0, -5.0), (-9.0, -5.0)].map(|(y, z)| Vec3::new(1.0, y, z));
    let span = Face::span(camera.polygon(wall.to_vec()).into_iter(), camera.centre.y).unwrap();
    assert!(Vec2::from(span).abs_diff_eq(Vec2::new(320.0 + FOCAL_LENGTH / 5.0, 640.0), 0.01));
}

#[test]
fn the_smallest_plant_never_vanishes_from_a_terminal() {
    let mut game = State::new(1, Timing::Timed);
    for metres in (10..300).step_by(7) {
        let place = game.ship.place + game.ship.orientation * Vec3::NEG_Z * metres as f32;
        game.plants = vec![Plant { crop: Crop::Tulip, place }];
        let shown =
            |shape: &Shape| shape.role == crate::scene::Role::Essential && shape.opacity > 0.3;
        let mut shapes = scenery_of(&game).shapes.into_iter().filter(shown);
        assert!(shapes.any(|shape| shape.color == models::color_of(Crop::Tulip)), "{metres}");
    }
}
