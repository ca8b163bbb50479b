//! How the model moves the paddle.

use std::time::Duration;

use dotcade_core::input::{Action, Controller, Input, Key, KeyEventKind};
use dotcade_core::time::TICK_SECONDS;

const PADDLE_SPEED_PER_SECOND: f32 = 520.0;
const FIRST_REPEAT: Duration = Duration::from_millis(500);
const REPEAT: Duration = Duration::from_millis(33);
/// The quickest that a finger taps.
const TAP_GAP: Duration = Duration::from_millis(150);
/// How far ahead the model feels the result of a key.
const FORESIGHT: Duration = Duration::from_millis(600);
const STEP: Duration = Duration::from_millis(10);

/// What the model plays with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hands {
    /// It drags.
    Mouse,
    /// It taps the arrows of a terminal that reports no releases.
    Taps,
    /// The same, but it holds a key when it has far to go. The first repeat takes half a second.
    Holds,
}

/// A finger on the arrows, which knows from practice how far each press will carry the paddle.
#[derive(Debug, Default)]
pub struct Finger {
    /// The key that is held down, and when it next repeats.
    held: Option<(Key, Duration)>,
    next_press: Duration,
}

impl Finger {
    /// Presses or repeats a key if that brings the paddle nearer to being `distance` to its right.
    pub fn act(&mut self, now: Duration, distance: f32, holds: bool, controller: &mut Controller) {
        const FAR: f32 = 150.0;
        const STOPPING_DISTANCE: f32 = 9.0;
        let sign = |key| if key == Key::Left { -1.0 } else { 1.0 };
        let miss = |key: Option<Key>| (distance - travel(now, key, controller.clone())).abs();
        let falls_short = |key| {
            (distance - travel(now, None, controller.clone())) * sign(key) > STOPPING_DISTANCE
        };
        let key = match self.held {
            Some((_, repeats_at)) if now < repeats_at => return,
            Some((key, _)) if falls_short(key) => {
                self.held = Some((key, now + REPEAT));
                key
            }
            Some(_) => return (self.held, self.next_press) = (None, now + TAP_GAP),
            None if now < self.next_press => return,
            None => {
                self.next_press = now + TAP_GAP / 3;
                let choices = [None, Some(Key::Left), Some(Key::Right)];
                let best = choices.into_iter().min_by(|a, b| miss(*a).total_cmp(&miss(*b)));
                let Some(key) = best.flatten() else { return };
                self.held = (holds && distance.abs() > FAR).then_some((key, now + FIRST_REPEAT));
                self.next_press = now + TAP_GAP;
                key
            }
        };
        tap(now, key, controller);
    }
}

/// How far the keys in these ticks' inputs carry the paddle.
pub fn travel_of<'a>(inputs: impl IntoIterator<Item = &'a Input>) -> f32 {
    let strengths = inputs.into_iter().map(|input| input.axis(Action("move")));
    strengths.sum::<f32>() * PADDLE_SPEED_PER_SECOND * TICK_SECONDS
}

fn tap(now: Duration, key: Key, controller: &mut Controller) {
    if let Some(kind) = controller.key_event(now, key, KeyEventKind::Tap) {
        controller.trigger(key, kind);
    }
}

/// How far the paddle will yet go, if `key` is pressed now and nothing after it.
fn travel(now: Duration, key: Option<Key>, mut controller: Controller) -> f32 {
    if let Some(key) = key {
        tap(now, key, &mut controller);
    }
    let steps = 0..FORESIGHT.div_duration_f32(STEP) as u32;
    let strengths = steps.map(|step| controller.next_input(now + STEP * step).axis(Action("move")));
    strengths.sum::<f32>() * PADDLE_SPEED_PER_SECOND * STEP.as_secs_f32()
}
