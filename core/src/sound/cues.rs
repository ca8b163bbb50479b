//! The effects that every game shares.

use super::cue::{Cue, Note};
use super::voice::Instrument::{Bass, Bell, Lead, Noise, Pluck};

/// The focus moves to another button.
pub const FOCUS: Cue = Cue::new(&[Note::new(Bell, 81, 40).at_volume(0.18)]);

/// A button is chosen.
pub const BUTTON: Cue = Cue::new(&[Note::new(Pluck, 76, 60), Note::new(Pluck, 81, 110).after(45)]);

/// Play is paused.
pub const PAUSE: Cue = Cue::new(&[Note::new(Bell, 76, 120), Note::new(Bell, 69, 260).after(90)]);

/// One beat of the countdown after a pause.
pub const COUNT: Cue = Cue::new(&[Note::new(Bell, 76, 90)]);

/// A game is won.
pub const WIN: Cue = Cue::new(&[
    Note::new(Lead, 69, 110),
    Note::new(Lead, 73, 110).after(110),
    Note::new(Lead, 76, 110).after(220),
    Note::new(Lead, 81, 200).after(330),
    Note::new(Lead, 78, 110).after(550),
    Note::new(Lead, 81, 700).after(660),
    Note::new(Bell, 85, 900).after(660).at_volume(0.2),
    Note::new(Bass, 45, 800).after(660).at_volume(0.25),
]);

/// A game is lost.
pub const LOSE: Cue = Cue::new(&[
    Note::new(Noise, 62, 400),
    Note::new(Lead, 64, 180),
    Note::new(Lead, 60, 180).after(180),
    Note::new(Lead, 57, 650).after(360).sliding(-7),
    Note::new(Bass, 33, 700).after(360),
]);

/// A score is the best in its table. It waits for the win or the loss to be heard.
pub const RECORD: Cue = Cue::new(&[
    Note::new(Bell, 81, 200).after(1200),
    Note::new(Bell, 85, 200).after(1270),
    Note::new(Bell, 88, 200).after(1340),
    Note::new(Bell, 93, 200).after(1410),
    Note::new(Bell, 97, 700).after(1480),
]);

/// The player passes their best, in the middle of play.
pub const NEW_BEST: Cue = Cue::new(&[
    Note::new(Bell, 81, 140),
    Note::new(Bell, 88, 140).after(80),
    Note::new(Bell, 93, 140).after(160),
    Note::new(Bell, 100, 520).after(240).at_volume(0.22),
]);
