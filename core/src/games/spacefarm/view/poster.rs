//! The picture on the menu.

use glam::vec3;

use super::camera::Camera;
use super::objects;
use crate::games::spacefarm::rules::field::Crop;
use crate::geometry::Rect;
use crate::scene::Scene;

pub fn poster(frame: Rect, scene: &mut Scene) {
    objects::plant_icon(Crop::Pine, frame.at(0.12, 0.26), 42.0, scene);
    objects::plant_icon(Crop::Tulip, frame.at(0.9, 0.25), 40.0, scene);
    let camera = Camera::orbiting(80.0, [0.12, 0.1], 1330.0, frame);
    let cargo = [Crop::Cactus, Crop::Sunflower, Crop::Mushroom, Crop::Pine, Crop::Carrot];
    objects::truck(vec3(0.0, -1.9, 0.0), &cargo, 0.0, &camera, scene);
}
