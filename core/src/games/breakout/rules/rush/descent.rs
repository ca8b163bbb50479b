//! When the wall comes down, what that does to the balls, and what falls off it.

use super::rows::Rows;
use super::versus::Versus;
use crate::game::{Checksum, Outcome};
use crate::games::breakout::rules::layout::Cell;
use crate::games::breakout::rules::{Event, State, ball};
use crate::geometry::Rect;
use crate::input::{Input, Press};
use crate::time::{TICKS_PER_SECOND, ticks};

/// The game ends when a brick is pushed into this row.
pub const DANGER_ROW: usize = 18;
const FIRST_ROWS: u32 = 8;
/// The time between rows starts at this, and is a half, a third and so on after each further
/// [`SPEED_UP_SECONDS`].
const FIRST_INTERVAL_SECONDS: f32 = 5.5;
const SPEED_UP_SECONDS: f32 = 100.0;
/// After this long the rows speed up steeply, so that the best player too is beaten within minutes.
const LATE_SECONDS: f32 = 150.0;
/// In a battle the rows speed up this many times more slowly, since rivals send more.
const BATTLE_SLOWDOWN: f32 = 1.15;
/// A row is announced this long before it comes.
const WARNING_TICKS: u32 = ticks(0.8);
/// Rows that come together come this far apart.
const BURST_TICKS: u32 = ticks(0.1);
const ROWS_PER_LOST_BALL: u32 = 2;
/// Each lost ball is this much slower than the last, so that the game finds the player's level.
const MERCY_SPEED_PER_SECOND: f32 = 35.0;
const SLOWEST_SPEED_PER_SECOND: f32 = 230.0;
/// A wall with no more bricks than this is refilled, until it has more than the second.
const NEARLY_CLEARED_BRICKS: usize = 16;
const REFILLED_BRICKS: usize = 36;
/// A refill is a reward, so it starts only with this many rows to spare, and leaves the second.
const SPARE_ROWS_BEFORE_REFILL: usize = 11;
const SPARE_ROWS_AFTER_REFILL: usize = 8;
pub const REFILL_POINTS: u32 = 500;

/// What a game of Rush has that no other game of Breakout has.
#[derive(Clone, Debug)]
pub struct Rush {
    /// The most bricks that have fallen at once.
    pub biggest_fall: usize,
    /// Clean cuts raise it, and a lost ball resets it.
    pub multiplier: u32,
    /// Whether no brick has been broken since the paddle last returned a ball.
    pub(super) is_shot_fresh: bool,
    /// How many rows have come down.
    pub rows_added: u32,
    /// In a battle, the rows that go to and from rivals.
    pub versus: Option<Versus>,
    rows: Rows,
    /// Ticks until the next regular row, of the `interval_ticks` since the last.
    countdown_ticks: u32,
    interval_ticks: u32,
    /// Rows that are due at once, and the ticks until the next of them.
    burst_rows: u32,
    burst_ticks: u32,
    is_refilling: bool,
}

impl Rush {
    /// How far it is from the last row to the next, from 0 to 1.
    pub fn progress(&self) -> f32 {
        1.0 - self.countdown_ticks as f32 / self.interval_ticks as f32
    }

    pub fn is_row_imminent(&self) -> bool {
        self.countdown_ticks <= WARNING_TICKS || self.burst_rows > 0
    }

    pub fn check(&self, sum: &mut Checksum) {
        sum.count(self.rows_added)
            .count(self.countdown_ticks)
            .count(self.burst_rows)
            .count(self.multiplier);
        if let Some(versus) = &self.versus {
            versus.check(sum);
        }
    }
}

fn interval_ticks(ticks_played: u32) -> u32 {
    let seconds = ticks_played as f32 / TICKS_PER_SECOND as f32;
    let late = seconds / LATE_SECONDS;
    let speed_up = 1.0 + seconds / SPEED_UP_SECONDS + late * late * late * late;
    ticks(FIRST_INTERVAL_SECONDS / speed_up).max(1)
}

impl State {
    /// This game as one of Rush. Its wall must be empty.
    pub fn into_rush(mut self, seed: u64) -> Self {
        let interval_ticks = interval_ticks(0);
        self.rush = Some(Rush {
            biggest_fall: 0,
            multiplier: 1,
            is_shot_fresh: false,
            rows_added: 0,
            versus: None,
            rows: Rows::new(seed),
            countdown_ticks: interval_ticks,
            interval_ticks,
            burst_rows: 0,
            burst_ticks: 0,
            is_refilling: false,
        });
        self.interlude = None;
        for _ in 0..FIRST_ROWS {
            self.add_row();
        }
        self.events.clear();
        self
    }

    /// This game of Rush as one field of a battle. It starts by itself.
    pub fn into_battle(mut self) -> Self {
        if let Some(rush) = &mut self.rush {
            rush.versus = Some(Versus::default());
        }
        self.serve();
        self.hold_fresh_ball(0);
        self.events.clear();
        self
    }

    pub fn versus(&self) -> Option<&Versus> {
        self.rush.as_ref()?.versus.as_ref()
    }

    pub(in crate::games::breakout::rules) fn receive_attacks(&mut self, input: &Input) {
        for press in &input.presses {
            if let (&Press::Attack(rows), Some(versus)) =
                (press, self.rush.as_mut().and_then(|it| it.versus.as_mut()))
            {
                versus.receive(rows);
                self.events.push(Event::Attacked);
            }
        }
    }

    /// How many more rows the wall can take.
    pub fn rows_to_spare(&self) -> usize {
        DANGER_ROW.saturating_sub(self.wall.depth())
    }

    pub(in crate::games::breakout::rules) fn tick_rush(&mut self) {
        if self.rush.is_some() {
            self.refill();
        }
        let Some(rush) = &mut self.rush else { return };
        rush.countdown_ticks = rush.countdown_ticks.saturating_sub(1);
        rush.burst_ticks = rush.burst_ticks.saturating_sub(1);
        rush.burst_rows += rush.versus.as_mut().map_or(0, Versus::tick);
        if rush.countdown_ticks == WARNING_TICKS {
            self.events.push(Event::RowAnnounced);
        }

        if rush.countdown_ticks == 0 {
            let slowdown = if rush.versus.is_some() { BATTLE_SLOWDOWN } else { 1.0 };
            rush.interval_ticks = interval_ticks((self.ticks as f32 / slowdown) as u32);
            rush.countdown_ticks = rush.interval_ticks;
            self.add_row();
        } else if (rush.burst_rows > 0 || rush.is_refilling) && rush.burst_ticks == 0 {
            (rush.burst_rows, rush.burst_ticks) = (rush.burst_rows.saturating_sub(1), BURST_TICKS);
            self.add_row();
        }
    }

    /// Starts or ends a refill.
    fn refill(&mut self) {
        let left = self.wall.left();
        let was_refilling = self.rush.as_ref().is_some_and(|rush| rush.is_refilling);
        let is_refilling = if was_refilling {
            left <= REFILLED_BRICKS && self.rows_to_spare() > SPARE_ROWS_AFTER_REFILL
        } else {
            left <= NEARLY_CLEARED_BRICKS && self.rows_to_spare() >= SPARE_ROWS_BEFORE_REFILL
        };
        if is_refilling && !was_refilling {
            let points = self.add_points(REFILL_POINTS);
            self.events.push(Event::Refilled { points });
        }
        if let Some(rush) = &mut self.rush {
            rush.is_refilling = is_refilling;
        }
    }

    /// The last ball has been lost. It costs rows, and another is served at once.
    pub(in crate::games::breakout::rules) fn forfeit_rows(&mut self, index: usize) {
        if let Some(rush) = &mut self.rush {
            rush.burst_rows += ROWS_PER_LOST_BALL;
            rush.multiplier = 1;
        }
        self.events.push(Event::LifeLost(self.flights[index].ball.at));
        self.streak = 0;
        self.speed = (self.speed - MERCY_SPEED_PER_SECOND).max(SLOWEST_SPEED_PER_SECOND);
        self.hold_fresh_ball(index);
    }

    fn add_row(&mut self) {
        let Some(rush) = &mut self.rush else { return };
        rush.rows_added += 1;
        self.wall.push_row(rush.rows.next_row());
        // The new row must hold up all that hung from the ceiling before.
        while let Some(&Cell { column, row: 1 }) = self.wall.loose_cells().first() {
            self.wall.put(Cell { column, row: 0 }, Rows::spare_neck());
        }
        let layout = self.wall.layout;
        self.fuses.retain_mut(|fuse| {
            fuse.cell.row += 1;
            layout.contains(fuse.cell)
        });
        // A ball that the wall has stepped onto moves with it, into the very gap that it was in.
        for ball in self.flights.iter_mut().filter(|it| it.hold.is_none()).map(|it| &mut it.ball) {
            let touches = |cell: Cell| {
                self.wall.brick(cell).is_some()
                    && ball.at.distance(layout.rect(cell).nearest(ball.at)) < ball::RADIUS
            };
            let around = Rect { min: ball.at, max: ball.at }.expand(ball::RADIUS);
            if layout.cells_within(around).any(touches) {
                ball.at.y += layout.cell_size().y;
            }
        }
        self.events.push(Event::RowAdded);
        if let Some((cell, _)) =
            self.wall.bricks().last().filter(|(cell, _)| cell.row >= DANGER_ROW)
        {
            self.outcome = Some(Outcome::Lost);
            self.events.push(Event::Lost(layout.rect(cell).centre()));
        }
    }
}
