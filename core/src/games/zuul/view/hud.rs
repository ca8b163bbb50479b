//! The inventory and the status line.

use crate::games::zuul::rules::state::State;
use crate::games::zuul::rules::world::{Place, World};
use crate::geometry::vec2;
use crate::scene::{Align, Line, Scene, Text, palette};
use crate::text;

const INVENTORY_LEFT: f32 = 432.0;
const INVENTORY_MIDDLE: f32 = 384.0;
const INVENTORY_COLUMNS: usize = 19;
/// Lines for what is carried, under their heading.
const INVENTORY_LINES: usize = 4;
const HEADING_COLUMNS: usize = 20;
/// The moves left turn red at this many.
const FEW_MOVES: u32 = 20;

pub fn draw_inventory(world: &World, state: &State, scene: &mut Scene) {
    let mut rows = vec![String::new()];
    for thing in state.at(Place::Carried).map(|thing| &world[thing].id) {
        let is_full = rows.len() == INVENTORY_LINES;
        match rows.last_mut() {
            Some(row) if row.is_empty() => row.push_str(thing),
            Some(row) if text::width(row) + 2 + text::width(thing) <= INVENTORY_COLUMNS => {
                row.extend(["  ", thing]);
            }
            Some(row) if is_full => {
                *row = "and more".to_owned();
                break;
            }
            _ => rows.push(thing.clone()),
        }
    }
    rows.resize(INVENTORY_LINES, String::new());
    let heading = format!("Weight {} of {}", state.load(), world.carry);
    let rows = rows.iter().map(|row| (row, palette::YELLOW));
    let lines = [(&heading, palette::DIM)].into_iter().chain(rows);
    let lines =
        lines.map(|(text, color)| Line::new(text::truncate(text, INVENTORY_COLUMNS), color));
    let anchor = vec2(INVENTORY_LEFT, INVENTORY_MIDDLE);
    scene.texts.push(Text::at(anchor, Align::Left, lines.collect()));
}

pub fn draw_status(world: &World, state: &State, scene: &mut Scene) {
    let score =
        if world.full_score > 0 { Line::score(state.score(world)) } else { Line::default() };
    let (name, moves, color) = match state.moves_left(world) {
        Some(left @ ..=FEW_MOVES) => ("MOVES LEFT", left, palette::RED),
        Some(left) => ("MOVES LEFT", left, palette::TEXT),
        None => ("MOVES", state.vitals.moves, palette::TEXT),
    };
    let heading = text::truncate(&world[state.room()].heading, HEADING_COLUMNS);
    let counts = score.and_field(name, moves, color);
    scene.status(Line::new(heading, palette::GREEN), counts);
}
