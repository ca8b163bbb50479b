//! Moving between buttons with the arrow keys.

use super::command::Command;
use super::state::{Screen, Shell};
use super::view::Layout;
use crate::scene::ButtonStyle;
use crate::sound::cues;

/// The buttons of one line, left to right.
type Row = Vec<(Command, ButtonStyle)>;

impl Shell {
    /// Moves the focus up or down by a row, wrapping at the ends.
    pub(super) fn move_focus(&mut self, step: isize) {
        let rows = rows(&self.layout());
        let here = rows.iter().position(|row| self.place_in(row).is_some()).unwrap_or(0);
        let Some(row) = rows.get(wrapped(here, step, rows.len())) else { return };
        let chosen = row.iter().find(|(_, style)| *style == ButtonStyle::Tab { chosen: true });
        self.focus = chosen.unwrap_or(&row[0]).0;
        self.play_cue(cues::FOCUS);
    }

    /// Moves along the focused row or, where there is none, to the next game or page.
    pub(super) fn move_sideways(&mut self, step: isize) {
        if matches!(self.screen, Screen::Scores { .. } | Screen::Help { .. }) {
            return self.obey(Command::Turn(step));
        }
        let row = rows(&self.layout()).into_iter().find(|row| self.place_in(row).is_some());
        if let Some(row) = row.filter(|row| row.len() > 1) {
            let (command, style) = row[wrapped(self.place_in(&row).unwrap_or(0), step, row.len())];
            self.focus = command;
            match style {
                ButtonStyle::Tab { .. } => self.obey(command),
                _ => self.play_cue(cues::FOCUS),
            }
        } else if matches!(self.screen, Screen::Menu) {
            let here = self.cabinets.iter().position(|cabinet| cabinet.id == self.cabinet().id);
            self.obey(Command::Game(wrapped(here.unwrap_or(0), step, self.cabinets.len())));
        }
    }

    fn place_in(&self, row: &Row) -> Option<usize> {
        row.iter().position(|(command, _)| *command == self.focus)
    }
}

fn wrapped(index: usize, step: isize, count: usize) -> usize {
    (index as isize + step).rem_euclid(count.max(1) as isize) as usize
}

fn rows(layout: &Layout) -> Vec<Row> {
    let buttons: Vec<_> = layout.scene.buttons.iter().zip(&layout.commands).collect();
    (buttons.chunk_by(|(a, _), (b, _)| a.rect.min.y == b.rect.min.y))
        .map(|row| row.iter().map(|(button, command)| (**command, button.style)).collect())
        .collect()
}
