//! The autopilot's trial of a level.

use std::collections::HashSet;

use super::is_breakable;
use crate::editor::{COLUMNS, Cell, Layer, ROWS, Sheet, Trial};
use crate::game::{Setup, Start};
use crate::games::breakout::autopilot;
use crate::games::breakout::cabinet::{CABINET, LEVEL_SETS};
use crate::games::breakout::rules::bonus::{Bonus, Effect};
use crate::games::breakout::rules::level::LevelSet;
use crate::games::breakout::rules::tuning::Tuning;
use crate::games::breakout::rules::{Brick, Event, Kind, Layout, Level, State};
use crate::text;
use crate::time::ticks;

const MAX_TICKS: u32 = ticks(900.0);
/// Just before the autopilot would skip the level.
const MAX_STALLED_TICKS: u32 = ticks(59.0);

/// Plays at the normal difficulty, with no end of lives, until the level is cleared or stalls.
pub fn run(sheet: &Sheet, seed: u64) -> Trial {
    let level = level_of(sheet);
    if level.bricks_to_clear() == 0 {
        let verdict = Trial::NOTHING_TO_BREAK.to_owned();
        return Trial { verdict, marked: Vec::new(), is_success: false };
    }
    let levels = LevelSet::new(vec![level.info()], move |_| level.wall());
    let rules = Tuning::of(&Setup::new(&CABINET, seed).in_mode(&LEVEL_SETS));
    let mut game = State::starting_at(Start::default(), levels, rules, seed);
    let (mut plan, mut lives_lost, mut burnt) = (None, 0, HashSet::new());
    for _ in 0..MAX_TICKS {
        if !game.is_live() || game.stalled_ticks > MAX_STALLED_TICKS {
            break;
        }
        game.lives = game.tuning.lives;
        let input = autopilot::input(&game, &mut plan);
        for event in game.tick(&input) {
            match event {
                Event::LifeLost(_) => lives_lost += 1,
                Event::Beamed([_, underside]) => {
                    let size = Layout::Tall.cell_size();
                    let row = ((underside.y - Layout::Tall.ceiling()) / size.y - 0.5) as usize;
                    burnt.insert(Cell { row, column: (underside.x / size.x) as usize });
                }
                _ => {}
            }
        }
    }
    let left = game.wall.bricks().filter(|(_, brick)| brick.is_breakable());
    let left: Vec<Cell> = left.map(|(it, _)| Cell { row: it.row, column: it.column }).collect();
    let mut walled_in = walled_in(sheet);
    // A blast may have reached what the ball could not.
    walled_in.retain(|cell| left.contains(cell) || burnt.contains(cell));
    report(left, walled_in, game.seconds(), lives_lost)
}

fn report(mut left: Vec<Cell>, walled_in: Vec<Cell>, seconds: u32, lives_lost: u32) -> Trial {
    let time = text::clock_time(seconds);
    let bricks = |cells: &[Cell]| text::pluralize(cells.len() as u32, "brick");
    let is_success = left.is_empty() && walled_in.is_empty();
    let verdict = match (left.is_empty(), walled_in.is_empty()) {
        (true, true) => match lives_lost {
            0 => format!("The autopilot cleared it in {time}, and lost no life."),
            1 => format!("The autopilot cleared it in {time}, and lost a life."),
            _ => format!("The autopilot cleared it in {time}, and lost {lives_lost} lives."),
        },
        (true, false) => {
            format!("{} cannot be reached, but by laser. It took {time}.", bricks(&walled_in))
        }
        (false, false) => format!("{} cannot be reached: see the marks.", bricks(&walled_in)),
        (false, true) => format!("The autopilot gave up at {time}, with {} left.", bricks(&left)),
    };
    // Seeds can sprout below the last row.
    left.retain(|cell| cell.row < ROWS);
    Trial { verdict, marked: if walled_in.is_empty() { left } else { walled_in }, is_success }
}

fn level_of(sheet: &Sheet) -> Level {
    let letters = |layer| Cell::all().map(move |cell| sheet.get(layer, cell));
    let [title, author] = sheet.names();
    let bricks = letters(Layer::Bricks).map(Brick::of).collect();
    let bonuses = letters(Layer::Bonuses).map(Bonus::of).collect();
    Level { title, author, layout: Layout::Tall, bricks, bonuses }
}

/// The bricks to be cleared that walls keep the ball from, even with any FIRE that it can get.
fn walled_in(sheet: &Sheet) -> Vec<Cell> {
    let drops_fire = |cell: &Cell| {
        is_breakable(sheet, *cell)
            && Bonus::of(sheet.get(Layer::Bonuses, *cell)) == Some(Bonus::Timed(Effect::Energy))
    };
    let mut reached = reachable(sheet, |brick| !brick.is_breakable());
    if reached.iter().any(drops_fire) {
        reached = reachable(sheet, |brick| brick.kind == Kind::Steel);
    }
    Cell::all().filter(|cell| is_breakable(sheet, *cell) && !reached.contains(cell)).collect()
}

fn reachable(sheet: &Sheet, blocks: fn(Brick) -> bool) -> HashSet<Cell> {
    let mut frontier: Vec<Cell> =
        (0..COLUMNS).map(|column| Cell { row: ROWS - 1, column }).collect();
    let mut reached = HashSet::new();
    while let Some(cell) = frontier.pop() {
        if !Brick::of(sheet.get(Layer::Bricks, cell)).is_some_and(blocks) && reached.insert(cell) {
            frontier.extend(cell.neighbours());
        }
    }
    reached
}
