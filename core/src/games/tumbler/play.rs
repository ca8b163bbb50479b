//! A game as it unfolds: the player aims, and each drop is then shown stage by stage.

use super::board::COLUMNS;
use super::controls::{DROP, FASTER, LEFT, RIGHT, SLOWER};
use super::effects::Effects;
use super::layout;
use super::save::Save;
use super::show::{Beat, Show};
use super::sounds;
use super::speed::{self, Speed};
use super::table::{Haul, JACKPOT_BALLS, Table};
use crate::game::{Checksum, Refusal, Setup, Signal};
use crate::geometry::Vec2;
use crate::input::{Input, Point, Press};

const FIRST_SLOT: usize = 2;
const PAYING_SECONDS: f32 = 0.7;
const SPILL_SECONDS: f32 = 1.5;
const JACKPOT_SECONDS: f32 = 2.6;
const CLEARING_SECONDS: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The player is choosing a slot.
    Aiming,
    /// Balls are moving.
    Falling,
    /// The round's points are counted up.
    Paying,
    /// The target is met, and the balls in hand are paid for.
    Clearing,
    /// The next level's board is set.
    Dealing,
    Over,
}

#[derive(Clone, Debug)]
pub struct Tumbler {
    /// Already holds the result of the round that is being shown.
    pub table: Table,
    /// The table before the latest drop.
    pub before: Table,
    pub slot: usize,
    pub speed: Speed,
    pub stage: Stage,
    /// Seconds into the stage, at the usual speed.
    pub clock: f32,
    pub show: Show,
    /// What has been seen to land in the latest round. Absent until a level's first drop.
    pub haul: Option<Haul>,
    pub effects: Effects,
    /// Whether there is anything worth keeping.
    begun: bool,
    /// The pointer aims only when it moves, so that keys can take over.
    pointer: Option<Point>,
}

impl Tumbler {
    pub fn start(setup: &Setup) -> Result<Self, Refusal> {
        let save = match &setup.resumed {
            Some(text) => Save::read(text)?,
            None => Save::new(Table::new(setup.seed), FIRST_SLOT, false),
        };
        let mut game = Self {
            before: save.table.clone(),
            slot: save.slot,
            speed: Speed::remembered(setup),
            stage: Stage::Aiming,
            clock: 0.0,
            show: Show::still(save.table.board),
            haul: None,
            effects: Effects::new(setup.seed),
            begun: setup.resumed.is_some(),
            pointer: None,
            table: save.table,
        };
        if save.dropped {
            game.release();
        }
        Ok(game)
    }

    pub fn tick(&mut self, input: &Input, signals: &mut Vec<Signal>) {
        self.effects.tick();
        let pointer = input.pointer.map(|pointer| pointer.at);
        if std::mem::replace(&mut self.pointer, pointer) != pointer
            && let Some(slot) = pointer.and_then(|at| slot_under(at.into()))
            && slot != self.slot
        {
            self.aim(slot, signals);
        }
        for &press in &input.presses {
            self.obey(press, signals);
        }
        self.advance(signals);
    }

    /// Whether the player has the next ball. That includes a payout, which acting cuts short.
    pub fn is_ready(&self) -> bool {
        let goes_on = !self.table.is_cleared() && !self.table.is_lost();
        self.stage == Stage::Aiming || (self.stage == Stage::Paying && goes_on)
    }

    /// How long the stage lasts.
    pub fn stage_seconds(&self) -> f32 {
        match (self.stage, self.haul.as_ref()) {
            (Stage::Aiming | Stage::Over, _) => f32::INFINITY,
            (Stage::Falling | Stage::Dealing, _) => self.show.seconds(),
            (Stage::Paying, Some(haul)) if haul.is_jackpot() => JACKPOT_SECONDS,
            (Stage::Paying, Some(haul)) if haul.is_spill() => SPILL_SECONDS,
            (Stage::Paying, Some(haul)) if haul.balls() > 0 => PAYING_SECONDS,
            (Stage::Paying, _) => 0.0,
            (Stage::Clearing, _) => CLEARING_SECONDS,
        }
    }

    pub fn save(&self) -> Option<Save> {
        let (table, dropped) = match self.stage {
            Stage::Aiming | Stage::Dealing => (&self.table, false),
            Stage::Falling | Stage::Paying | Stage::Clearing => (&self.before, true),
            Stage::Over => return None,
        };
        self.begun.then(|| Save::new(table.clone(), self.slot, dropped))
    }

    pub fn check(&self, sum: &mut Checksum) {
        self.table.check(sum);
        sum.count(self.slot as u64).count(self.speed.number() as u64).count(self.stage as u8);
    }

    fn obey(&mut self, press: Press, signals: &mut Vec<Signal>) {
        match press {
            Press::Action(LEFT) => self.aim((self.slot + COLUMNS - 1) % COLUMNS, signals),
            Press::Action(RIGHT) => self.aim((self.slot + 1) % COLUMNS, signals),
            Press::Action(DROP) => self.drop_in(self.slot, signals),
            Press::Action(SLOWER) => self.change_speed(-1, signals),
            Press::Action(FASTER) => self.change_speed(1, signals),
            Press::Click(point) => self.click(point.into(), signals),
            Press::Action(_) | Press::Typed(_) | Press::Edit(_) => {}
        }
    }

    fn click(&mut self, place: Vec2, signals: &mut Vec<Signal>) {
        if let Some(slot) = slot_under(place) {
            self.drop_in(slot, signals);
        } else if speed::CONTROL.contains(place) {
            self.change_speed(if place.x < speed::CONTROL.centre().x { -1 } else { 1 }, signals);
        }
    }

    fn change_speed(&mut self, steps: isize, signals: &mut Vec<Signal>) {
        if let Some(speed) = self.speed.changed(steps) {
            self.speed = speed;
            signals.extend([speed.note(), Signal::Sound(sounds::tick(speed.number()))]);
        }
    }

    /// Whether the player may act, having ended any payout so that they can.
    fn take_turn(&mut self, signals: &mut Vec<Signal>) -> bool {
        if self.stage == Stage::Paying && self.is_ready() {
            self.next_stage(signals);
        }
        self.stage == Stage::Aiming
    }

    fn aim(&mut self, slot: usize, signals: &mut Vec<Signal>) {
        if self.take_turn(signals) {
            self.effects.glide(self.slot, slot);
            self.slot = slot;
            signals.push(Signal::Sound(sounds::tick(slot)));
        }
    }

    fn drop_in(&mut self, slot: usize, signals: &mut Vec<Signal>) {
        if self.take_turn(signals) {
            self.slot = slot;
            self.release();
            signals.push(Signal::Sound(sounds::DROP));
        }
    }

    fn release(&mut self) {
        self.before = self.table.clone();
        let steps = self.table.play(self.slot);
        self.show = Show::round(self.before.board, self.slot, &steps);
        self.haul = Some(Haul::default());
        self.begun = true;
        (self.stage, self.clock) = (Stage::Falling, 0.0);
    }

    fn advance(&mut self, signals: &mut Vec<Signal>) {
        if matches!(self.stage, Stage::Aiming | Stage::Over) {
            return;
        }
        let times = self.clock..self.clock + self.speed.seconds_per_tick();
        self.clock = times.end;
        match (self.stage, &mut self.haul) {
            (Stage::Falling | Stage::Dealing, haul) => {
                for beat in self.show.beats(times) {
                    if let (Beat::Lands { column, .. }, Some(haul)) = (beat, haul.as_mut()) {
                        haul.0.push(self.table.bins[column]);
                    }
                    signals.push(Signal::Sound(self.effects.beat(beat, haul.as_ref())));
                }
            }
            (Stage::Paying, Some(haul)) if haul.is_spill() => {
                self.effects.fireworks(times, haul.balls())
            }
            (Stage::Clearing, _) => self.effects.fireworks(times, JACKPOT_BALLS),
            _ => {}
        }
        if self.clock > self.stage_seconds() {
            self.next_stage(signals);
        }
    }

    fn next_stage(&mut self, signals: &mut Vec<Signal>) {
        self.clock = 0.0;
        self.stage = match self.stage {
            Stage::Falling => {
                signals.extend(self.haul.as_ref().and_then(sounds::payout).map(Signal::Sound));
                Stage::Paying
            }
            Stage::Paying if self.table.is_lost() => Stage::Over,
            Stage::Paying if self.table.is_cleared() => {
                signals.push(Signal::Sound(sounds::CLEARED));
                self.show = Show::still(self.table.board);
                Stage::Clearing
            }
            Stage::Paying => {
                self.table.move_on();
                self.show = Show::still(self.table.board);
                self.effects.shift_bins();
                Stage::Aiming
            }
            Stage::Clearing => {
                let old = self.table.board;
                self.table.move_on();
                self.effects.sweep_away(&self.show);
                self.show = Show::deal(old, self.table.board);
                self.haul = None;
                Stage::Dealing
            }
            Stage::Dealing | Stage::Aiming => Stage::Aiming,
            Stage::Over => Stage::Over,
        };
    }
}

fn slot_under(place: Vec2) -> Option<usize> {
    (place.y < layout::BOTTOM).then(|| layout::column_at(place.x))
}
