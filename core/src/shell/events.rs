//! Decides whom an event is for: the game, a text field or a button.

use std::time::Duration;

use super::command::Command;
use super::round::Round;
use super::state::{Screen, Shell};
use crate::geometry::Vec2;
use crate::input::{Event, Key, Pad, PointerPhase, Press, Strike};
use crate::scene::ButtonStyle;
use crate::{scores, words};

/// Clicks closer together than this are all part of one flurry.
const CLICKING_GAP: Duration = Duration::from_millis(400);

impl Shell {
    /// Takes something that the player did at `now`.
    pub fn handle(&mut self, now: Duration, event: Event) {
        self.run_ticks(now, false);
        let steers = matches!(event, Event::Pointer(PointerPhase::Move, _)) && self.is_playing();
        self.changed |= !steers;
        self.away = match event {
            Event::Pad(..) | Event::Pointer(PointerPhase::Move, _) => self.away,
            other => other == Event::FocusLost,
        };
        match event {
            Event::Key { key, stroke, text } => {
                let strike = self.controller.stroke(now, key, stroke);
                match (strike, text) {
                    (None, _) => {}
                    (Some(_), Some(character)) if self.is_typing() => {
                        self.type_character(character)
                    }
                    (Some(strike), _) => self.strike(key, strike),
                }
            }
            Event::Pasted(character) if self.is_typing() => {
                self.type_character(if character.is_whitespace() { ' ' } else { character });
            }
            Event::Pasted(_) | Event::FocusGained => {}
            Event::Pad(..) if self.away => {}
            Event::Pad(pad, percent) => {
                if let Some(strike) = self.controller.push(now, pad, percent) {
                    let key = if self.is_playing() { Some(Key::Pad(pad)) } else { pad.in_menus() };
                    key.into_iter().for_each(|key| self.strike(key, strike));
                }
            }
            Event::Pointer(phase, place) => self.point(phase, place),
            Event::FocusLost => {
                self.controller.release_keys();
                if self.players_round().is_some_and(|round| !round.game.at_rest()) {
                    self.pause();
                }
            }
        }
    }

    /// The game in progress, if input goes to it.
    fn players_round(&self) -> Option<&Round> {
        self.round.as_ref().filter(|round| self.is_playing() && round.is_players())
    }

    fn is_typing(&self) -> bool {
        matches!(self.screen, Screen::Picker(_) | Screen::Ended { renaming: Some(_) })
            || self.players_round().is_some_and(|round| round.game.takes_text())
    }

    fn type_character(&mut self, character: char) {
        match &mut self.screen {
            _ if !words::is_printable(character) => {}
            Screen::Picker(picker) => picker.type_character(character),
            Screen::Ended { renaming: Some(field) } => {
                if std::mem::take(&mut field.selected) {
                    field.text.clear();
                }
                field.text = scores::fit_name(&format!("{}{character}", field.text));
            }
            _ => self.controller.press(Press::Typed(character)),
        }
    }

    fn strike(&mut self, key: Key, strike: Strike) {
        let mut controls = self.cabinet().controls.iter();
        if self.players_round().is_some() {
            return match controls.find(|control| control.binds(key)) {
                _ if self.is_typing() && !matches!(key, Key::Escape | Key::Pad(_)) => {
                    self.controller.press(Press::Edit(key));
                }
                Some(control) if !self.is_typing() => self.controller.work(control, strike),
                _ => self.shortcut(key, strike),
            };
        }
        match (&mut self.screen, key) {
            (Screen::Playing { .. }, _) | (Screen::Picker(_), Key::Escape) => {
                self.shortcut(key, strike);
            }
            (Screen::Picker(_), Key::Enter) if strike == Strike::Fresh => self.obey(Command::Pick),
            (Screen::Picker(picker), _) => picker.edit(key),
            (Screen::Ended { renaming: renaming @ Some(_) }, Key::Escape) => *renaming = None,
            (Screen::Ended { renaming: Some(field) }, Key::Backspace | Key::Delete) => {
                field.selected = false;
                words::erase_last(&mut field.text);
            }
            (Screen::Ended { renaming: Some(_) }, Key::Enter | Key::Tab | Key::Down) => {
                self.finish_renaming();
            }
            (Screen::Ended { renaming: Some(_) }, _) => {}
            (_, Key::Up | Key::Char('k' | 'w')) => self.move_focus(-1),
            (_, Key::Down | Key::Tab | Key::Char('j' | 's')) => self.move_focus(1),
            (_, Key::Left | Key::Char('h' | 'a')) => self.move_sideways(-1),
            (_, Key::Right | Key::Char('l' | 'd')) => self.move_sideways(1),
            _ => self.shortcut(key, strike),
        }
    }

    fn shortcut(&mut self, key: Key, strike: Strike) {
        let pausing = matches!(key, Key::Char('p') | Key::Backspace | Key::Escape);
        let offered = |command| self.layout().commands.contains(&command).then_some(command);
        let command = match (&self.screen, key) {
            _ if strike == Strike::Repeat => None,
            (_, Key::Char('m')) => self.speaker.then_some(Command::ToggleSound),
            (Screen::Help { .. }, Key::Char('?')) => Some(Command::Back),
            (_, Key::Char('?')) => Some(Command::Help),
            // Q is next to the keys that steer, so in play it only offers to quit.
            (Screen::Playing { .. }, Key::Pad(Pad::Start) | Key::Char('q')) => Some(Command::Pause),
            (Screen::Playing { .. }, _) => pausing.then_some(Command::Pause),
            (Screen::Paused { .. }, _) if pausing => Some(Command::Continue),
            (_, Key::Enter) => match offered(self.focus) {
                Some(Command::Game(_) | Command::Mode(_)) => Some(Command::Play),
                focused => focused,
            },
            (_, Key::Char('q')) => Some(Command::Quit),
            (_, Key::Char('n')) => offered(Command::Rename),
            (_, Key::Char('r')) => offered(Command::Retry),
            (_, Key::Escape) => offered(Command::Back).or(offered(Command::Menu)),
            _ => None,
        };
        if let Some(command) = command {
            self.obey(command);
        }
    }

    fn point(&mut self, phase: PointerPhase, place: Vec2) {
        let layout = self.layout();
        let under = layout.scene.button_at(place);
        let command = under.map(|index| layout.commands[index]);
        let for_game = self.players_round().is_some();
        // A player who is still clicking at a game that has just ended is not choosing a button.
        let ended = matches!(self.screen, Screen::Ended { .. });
        let still_clicking =
            ended && self.last_game_click.is_some_and(|then| self.now < then + CLICKING_GAP);
        if phase == PointerPhase::Press {
            self.last_game_click = (still_clicking || for_game).then_some(self.now);
        }
        match phase {
            PointerPhase::Press if still_clicking => {}
            PointerPhase::Press if command.is_some() => self.pressed = command,
            PointerPhase::Press if for_game => {
                self.controller.press(Press::Click(place.into()));
                self.controller.point(place.into(), true);
            }
            PointerPhase::Press => self.pressed = None,
            PointerPhase::Move if for_game => {
                // A drag that begins on the pause button and leaves it was meant for the game.
                let slid_off = self.pressed.take_if(|_| command.is_none()).is_some();
                let dragging = slid_off || self.controller.is_dragging();
                if dragging || self.profile.follow_pointer {
                    self.controller.point(place.into(), dragging);
                }
            }
            PointerPhase::Move => {
                let style = under.map(|index| layout.scene.buttons[index].style);
                if !matches!(style, Some(ButtonStyle::Tab { .. })) && !self.is_typing() {
                    self.focus = command.unwrap_or(self.focus);
                }
            }
            PointerPhase::Release => {
                if self.controller.is_dragging() {
                    self.controller.point(place.into(), true);
                    self.controller.lift();
                }
                if let Some(command) = self.pressed.take().filter(|&down| Some(down) == command) {
                    self.obey(command);
                }
            }
        }
    }
}
