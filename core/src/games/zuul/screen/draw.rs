//! Lays out the page, the map and the status line.

use super::editor::Editor;
use super::map::Map;
use super::scrollback::Scrollback;
use crate::games::zuul::state::{Ending, State};
use crate::games::zuul::world::{Place, World};
use crate::geometry::{Rect, vec2};
use crate::scene::{Align, Backdrop, Fit, Line, Page, Scene, Text, palette};
use crate::words;

const PAGE: Rect = Rect::new(8.0, 4.0, 402.0, 444.0);
/// The last words have the whole width, so that they all fit on the smallest screen.
const LAST_PAGE: Rect = Rect::new(8.0, 4.0, 624.0, 444.0);
/// The prompt alone, under the wide map.
const PROMPT: Rect = Rect::new(8.0, 432.0, 624.0, 24.0);
pub const SIDE_MAP: Rect = Rect::new(424.0, -20.0, 216.0, 320.0);
pub const WIDE_MAP: Rect = Rect::new(8.0, 0.0, 624.0, 400.0);
const MAP_HINT_LINE: usize = 17;
const RULE_X: f32 = 418.0;
const POCKET_LEFT: f32 = 432.0;
const POCKET_MIDDLE: f32 = 384.0;
const POCKET_COLUMNS: usize = 19;
/// Lines for what is carried, under their heading.
const POCKET_LINES: usize = 4;
const HEADING_COLUMNS: usize = 20;
/// The moves left turn red at this many.
const FEW_MOVES: u32 = 20;

/// All that the screen shows.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub world: &'a World,
    pub state: &'a State,
    pub editor: &'a Editor,
    pub scrollback: &'a Scrollback,
    pub map_is_open: bool,
}

pub fn draw(view: View, scene: &mut Scene) {
    let View { world, state, editor, scrollback, map_is_open } = view;
    (scene.backdrop, scene.fit) = (Backdrop::Plain, Fit::Wide);
    let mut paragraphs = scrollback.shown();
    paragraphs.push(Line::default());
    let area = if let Some(ending) = state.vitals.ending {
        let undo = if ending == Ending::Won { "" } else { ", or type UNDO or RESTORE" };
        paragraphs.push(Line::new(format!("Press Enter{undo}."), palette::DIM));
        LAST_PAGE
    } else if map_is_open {
        Map::new(world, state, WIDE_MAP).draw(scene);
        scene.say(MAP_HINT_LINE, Line::new("Enter, or any command, closes the map", palette::DIM));
        PROMPT
    } else {
        scene.bar(Rect::new(RULE_X, PAGE.min.y, 2.0, PAGE.size().y), palette::FAINT);
        Map::new(world, state, SIDE_MAP).draw(scene);
        draw_pocket(world, state, scene);
        PAGE
    };
    paragraphs.push(match scrollback.is_scrolled() {
        true => Line::default().and_inverse(" More below: PgDn ", palette::DIM),
        false => editor.line(),
    });
    scene.page = Some(Page { area, paragraphs });
    draw_status(world, state, scene);
}

fn draw_pocket(world: &World, state: &State, scene: &mut Scene) {
    let mut rows = vec![String::new()];
    for thing in state.at(Place::Carried).map(|thing| &world[thing].id) {
        let is_full = rows.len() == POCKET_LINES;
        match rows.last_mut() {
            Some(row) if row.is_empty() => row.push_str(thing),
            Some(row) if words::width(row) + 2 + words::width(thing) <= POCKET_COLUMNS => {
                row.extend(["  ", thing]);
            }
            Some(row) if is_full => {
                *row = "and more".to_owned();
                break;
            }
            _ => rows.push(thing.clone()),
        }
    }
    rows.resize(POCKET_LINES, String::new());
    let heading = format!("Weight {} of {}", state.load(), world.carry);
    let rows = rows.iter().map(|row| (row, palette::YELLOW));
    let lines = [(&heading, palette::DIM)].into_iter().chain(rows);
    let lines = lines.map(|(text, color)| Line::new(words::clipped(text, POCKET_COLUMNS), color));
    let anchor = vec2(POCKET_LEFT, POCKET_MIDDLE);
    scene.texts.push(Text { anchor, align: Align::Left, lines: lines.collect(), behind: false });
}

fn draw_status(world: &World, state: &State, scene: &mut Scene) {
    let score =
        if world.full_score > 0 { Line::score(state.score(world)) } else { Line::default() };
    let (name, moves, color) = match state.moves_left(world) {
        Some(left @ ..=FEW_MOVES) => ("MOVES LEFT", left, palette::RED),
        Some(left) => ("MOVES LEFT", left, palette::TEXT),
        None => ("MOVES", state.vitals.moves, palette::TEXT),
    };
    let heading = words::clipped(&world[state.room()].heading, HEADING_COLUMNS);
    let counts = score.and_field(name, moves, color);
    scene.status(Line::new(heading, palette::GREEN), counts);
}
