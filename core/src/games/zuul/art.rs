//! The poster and the pages of help.

use super::screen::draw_room;
use crate::geometry::{Rect, Vec2, vec2};
use crate::scene::{Align, Line, Scene, Text, column_x, line_y, palette};

const RAYS: usize = 7;
const SUN_RADIUS: f32 = 44.0;
/// The sun is drawn in slats, each of its own colour.
const SLAT_HEIGHT: f32 = 6.0;

pub fn poster(frame: Rect, scene: &mut Scene) {
    let centre = frame.at(0.5, 0.44);
    for ray in 0..RAYS {
        let heading = -Vec2::from_angle((ray as f32 + 0.5) / RAYS as f32 * std::f32::consts::PI);
        let [from, to] = [12.0, 28.0].map(|gap| centre + heading * (SUN_RADIUS + gap));
        scene.line(from, to, 2.5, palette::ORANGE).glowing(6.0);
    }
    let slats = (SUN_RADIUS / SLAT_HEIGHT) as usize;
    for slat in 0..slats {
        let height = (slat as f32 + 0.8) * SLAT_HEIGHT;
        let width = 2.0 * (SUN_RADIUS * SUN_RADIUS - height * height).sqrt();
        let body = Rect::around(centre - vec2(0.0, height), vec2(width, SLAT_HEIGHT));
        scene.bar(body, palette::PINK.gradient(palette::YELLOW, slat, slats)).glowing(8.0);
    }
    scene.line(frame.at(0.04, 0.47), frame.at(0.96, 0.47), 2.0, palette::VIOLET).glowing(6.0);
    scene.title(frame.at(0.5, 0.68), 36.0, "ZUUL", [palette::VIOLET, palette::CYAN]);
    scene.label(frame.at(0.5, 0.94), "> go east_", palette::CYAN);
}

pub fn commands(scene: &mut Scene) {
    let topics: &[(&str, &str)] = &[
        ("Move", "go north, n, up, back, map"),
        ("See", "look, examine THING, x it, inventory"),
        ("Carry", "take THING, take all, drop all but THING"),
        ("Act", "unlock DOOR with KEY, charge, fire"),
        ("Talk", "ask NAME about TOPIC, give THING to NAME"),
        ("Stuck", "hint, and hint again for a plainer one"),
        ("Game", "again, undo, save, restore, score, quit"),
    ];
    scene.topics(4, topics);
    scene.say(13, Line::new("Only a move that changes something takes time.", palette::YELLOW));
    scene.say(14, Line::new("Looking, talking and mistakes are free.", palette::YELLOW));
}

pub fn legend(scene: &mut Scene) {
    let rooms = [
        ("Here", palette::CYAN, "where you are"),
        ("Seen", palette::DIM, "a room that you have visited"),
        ("Beam", palette::YELLOW, "where the beamer will take you"),
        ("Luck", palette::PINK, "a room whose exits lead anywhere"),
    ];
    for (index, (name, color, meaning)) in rooms.into_iter().enumerate() {
        let line = 4 + 3 * index;
        let rect = Rect::around(vec2(column_x(14), line_y(line)), vec2(60.0, 48.0));
        draw_room(rect, color, index == 0, scene);
        scene.label(rect.centre(), name, palette::TEXT);
        scene.texts.push(Text::block(
            20,
            line,
            Align::Left,
            vec![Line::new(meaning, palette::TEXT)],
        ));
    }
    let ways = Line::new("? unexplored   ", palette::DIM)
        .and("bar: locked door   ", palette::RED)
        .and("arrow: trap door", palette::ORANGE);
    scene.say(16, ways);
}
