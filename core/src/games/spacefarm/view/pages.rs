//! The poster and the pages of help.

use glam::{Vec3, vec3};

use super::super::field::{self, Crop, Sphere};
use super::super::{models, rules};
use super::lens::Lens;
use super::things;
use crate::geometry::{Rect, vec2};
use crate::scene::{Align, COLUMNS, Line, Scene, Text, line_y, palette};

pub fn poster(frame: Rect, scene: &mut Scene) {
    let lens = Lens::orbiting(40.0, [-0.3, 0.22], 560.0, frame);
    for (crop, centre, radius) in
        [(Crop::Pine, vec3(-7.6, 3.2, -9.0), 3.2), (Crop::Sunflower, vec3(9.5, 2.2, -4.0), 3.3)]
    {
        things::plant(crop, Sphere { centre, radius }, &lens, scene);
    }
    let cargo = [Crop::Cactus, Crop::Tulip, Crop::Carrot, Crop::Pine, Crop::Mushroom];
    things::truck(vec3(0.0, -2.4, 0.0), &cargo, 0.0, &lens, scene);
}

pub fn rules(scene: &mut Scene) {
    let topic = |name: &str, text: &str| {
        Line::new(format!("{name:<8}"), palette::CYAN).and(text, palette::TEXT)
    };
    let fields = field::PLANTS.len();
    let (plant, field) = (rules::SECONDS_PER_PLANT, rules::SECONDS_PER_FIELD);
    let lines = vec![
        topic("Aim", "Fly into plants, and they go in the truck."),
        topic("", &format!("Clear {fields} fields, each larger, to fill it.")),
        Line::default(),
        topic("Cruise", "It flies for you. Follow the arrow until"),
        topic("", "the crosshair turns to an X: it has locked"),
        topic("", "on, and will dash to that plant."),
        Line::default(),
        topic("Clock", &format!("A harvest starts with {} seconds. A plant", rules::START_SECONDS)),
        topic("", &format!("adds {plant} and a field {field}. A full truck earns")),
        topic("", &format!("{} points for each second left.", rules::POINTS_PER_SECOND_LEFT)),
        Line::default(),
        topic(
            "Streak",
            &format!("Each plant within {} seconds of the last", rules::STREAK_SECONDS),
        ),
        topic("", &format!("raises the multiplier, up to ×{}.", rules::MAX_MULTIPLIER)),
    ];
    scene.texts.push(Text::block(COLUMNS / 2, 3, Align::Centre, lines));
}

pub fn crops(scene: &mut Scene) {
    const DISTANCE_METRES: f32 = 60.0;
    const UNITS_PER_METRE: f32 = 12.5;
    for (index, crop) in Crop::ALL.into_iter().enumerate() {
        let (column, line) = (11 + 19 * (index % 3), [9, 16][index / 3]);
        let name = Line::new(format!("{crop:?} "), models::color_of(crop));
        let name = name.and(crop.points().to_string(), palette::TEXT);
        let caption = Text::block(column, line, Align::Centre, vec![name]);

        let bounds = Sphere { centre: Vec3::ZERO, radius: crop.radius_metres() };
        let radius = bounds.radius * UNITS_PER_METRE * [1.0, 1.25][index / 3];
        let centre = vec2(caption.anchor.x, line_y(line) - 16.0 - radius);
        let frame = Rect::around(centre, vec2(radius, radius) * 2.2);
        let lens = Lens::orbiting(
            DISTANCE_METRES,
            [0.0, 0.1],
            DISTANCE_METRES * radius / bounds.radius,
            frame,
        );
        things::plant(crop, bounds, &lens, scene);
        scene.texts.push(caption);
    }
}
