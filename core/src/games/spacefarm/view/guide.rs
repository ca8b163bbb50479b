//! The pages of help.

use super::{models, objects};
use crate::game::GuidePage;
use crate::games::spacefarm::rules;
use crate::games::spacefarm::rules::field::{self, Crop};
use crate::geometry::vec2;
use crate::scene::{Align, LINE_HEIGHT, Line, Scene, Text, palette};

pub const GUIDE: &[GuidePage] = &[
    GuidePage { heading: "HOW TO PLAY", draw: how_to_play },
    GuidePage { heading: "THE CROPS", draw: crops },
];

fn how_to_play(scene: &mut Scene) {
    let fields = field::PLANTS.len();
    let (plant, field) = (rules::SECONDS_PER_PLANT, rules::SECONDS_PER_FIELD);
    let topics: &[(&str, &str)] = &[
        ("Aim", "Fly into plants, and they go in the truck."),
        ("", &format!("Clear {fields} fields, each larger, to fill it.")),
        ("", ""),
        ("Cruise", "It flies for you. Follow the arrow until"),
        ("", "the crosshair turns to an X: it has locked"),
        ("", "on, and will dash to that plant."),
        ("", ""),
        ("Clock", &format!("A harvest starts with {} seconds. A plant", rules::START_SECONDS)),
        ("", &format!("adds {plant} and a field {field}. A full truck earns")),
        ("", &format!("{} points for each second left.", rules::POINTS_PER_SECOND_LEFT)),
        ("", ""),
        ("Streak", &format!("Each plant within {} seconds of the last", rules::STREAK_SECONDS)),
        ("", &format!("raises the multiplier, up to ×{}.", rules::MAX_MULTIPLIER)),
    ];
    scene.topics(3, topics);
}

fn crops(scene: &mut Scene) {
    const RADII: [f32; 6] = [70.0, 67.0, 64.0, 61.0, 58.0, 55.0];
    for (index, (crop, radius)) in Crop::ALL.into_iter().zip(RADII).enumerate() {
        let (column, line) = (11 + 19 * (index % 3), [9, 16][index / 3]);
        let name = Line::new(format!("{crop:?} "), models::color_of(crop));
        let name = name.and(crop.points().to_string(), palette::TEXT);
        let caption = Text::block(column, line, Align::Centre, vec![name]);
        let centre = caption.anchor - vec2(0.0, LINE_HEIGHT * 0.7 + radius);
        objects::plant_icon(crop, centre, radius, scene);
        scene.texts.push(caption);
    }
}
