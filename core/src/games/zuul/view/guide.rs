//! The pages of help.

use super::map::draw_room;
use crate::game::GuidePage;
use crate::geometry::{Rect, vec2};
use crate::scene::{Align, Line, Scene, Text, column_x, line_y, palette};

pub const GUIDE: &[GuidePage] = &[
    GuidePage { heading: "WHAT TO TYPE", draw: commands },
    GuidePage { heading: "THE MAP", draw: legend },
];

fn commands(scene: &mut Scene) {
    let topics: &[(&str, &str)] = &[
        ("Move", "go north, n, up, go to ROOM, back, map"),
        ("See", "look, examine THING, x it, inventory"),
        ("Carry", "take THING, take all, drop all but THING"),
        ("Act", "unlock DOOR with KEY, charge, fire"),
        ("Talk", "ask NAME about TOPIC, give THING to NAME"),
        ("Stuck", "hint, and hint again for a plainer one"),
        ("Game", "again, undo, save, restore, score, quit"),
    ];
    scene.topics(4, topics);
    scene.centred_text(12, Line::new("Plain English works too: \"where am I?\"", palette::TEXT));
    scene.centred_text(
        14,
        Line::new("Only a move that changes something takes time.", palette::YELLOW),
    );
    scene.centred_text(15, Line::new("Looking, talking and mistakes are free.", palette::YELLOW));
}

fn legend(scene: &mut Scene) {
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
    scene.centred_text(16, ways);
}
