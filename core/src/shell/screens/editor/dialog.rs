//! The editor's questions: names to type, and choices that could lose work.

use super::canvas_view::grid_rect;
use super::work::Work;
use crate::input::{Key, PressKind};
use crate::scene::{Align, Line, STATUS_LINE, Scene, Text, palette};
use crate::shell::context::Context;
use crate::shell::editing;
use crate::shell::editing::{SET_NAME_COLUMNS, Sharing};
use crate::shell::screens::page;
use crate::text;
use crate::ui::{Buttons, Focus, TextField, UiEvent};

const QUESTION_LINE: usize = 6;
const FIELD_LINE: usize = 9;
const FIELD_COLUMN: usize = 10;
const LABEL_COLUMNS: usize = 8;
const FIELD_COLUMNS: usize = 41;
const BUTTONS_LINE: usize = 14;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    /// The level's title and author.
    Names,
    SetName,
    /// Whether to replace the set with this name, or else the changed file of the open one.
    Overwrite(Option<String>),
    Leave,
    DeleteSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Yes,
    SaveAs,
    /// Leave, and keep the draft.
    Later,
    Discard,
    Cancel,
    /// Only moves the caret to a field.
    Field(usize),
}

pub struct Dialog {
    pub question: Question,
    fields: Vec<(&'static str, TextField)>,
    field: usize,
    focus: Focus<Answer>,
}

impl Dialog {
    pub fn new(question: Question, work: &Work) -> Self {
        let field = |label, text: String| match text.is_empty() {
            true => (label, TextField::default()),
            false => (label, TextField::new(text).select_all()),
        };
        let [title, author] = work.history.sheet().names();
        let (fields, safest) = match question {
            Question::Names => (vec![field("Title", title), field("Author", author)], Answer::Yes),
            Question::SetName => (vec![field("Name", work.status.name.clone())], Answer::Yes),
            Question::Overwrite(_) => (Vec::new(), Answer::SaveAs),
            Question::Leave => (Vec::new(), Answer::Yes),
            Question::DeleteSet => (Vec::new(), Answer::Cancel),
        };
        Self { question, fields, field: 0, focus: Focus::new(safest) }
    }

    pub fn takes_text(&self) -> bool {
        !self.fields.is_empty()
    }

    /// What is in each field.
    pub fn texts(&self) -> Vec<String> {
        self.fields.iter().map(|(_, field)| field.text().trim().to_owned()).collect()
    }

    /// Returns the answer, if `event` gave one.
    pub fn handle(&mut self, event: UiEvent, work: &Work, context: &mut Context) -> Option<Answer> {
        let (count, is_of_level) = (self.fields.len(), self.question == Question::Names);
        let fits = |text: &str| match is_of_level {
            true => text.len() <= work.format().max_name_bytes,
            false => editing::fits_set_name(text),
        };
        match (event, self.fields.get_mut(self.field)) {
            (UiEvent::Text(character), Some((_, field))) => field.insert_if(character, fits),
            (UiEvent::Key(Key::Enter, PressKind::Initial), Some(_)) => return Some(Answer::Yes),
            (UiEvent::Key(Key::Tab | Key::Up | Key::Down, _), Some(_)) => {
                self.field = (self.field + 1) % count
            }
            (UiEvent::Key(key, _), Some((_, field))) if key != Key::Escape => field.handle_key(key),
            _ => {
                let event = match event {
                    UiEvent::Key(Key::Tab, kind) => UiEvent::Key(Key::Right, kind),
                    other => other,
                };
                let buttons = self.buttons(context);
                match context.pressed_button(event, &mut self.focus, &buttons)? {
                    Answer::Field(index) => self.field = index,
                    answer => return Some(answer),
                }
            }
        }
        None
    }

    pub fn draw(&self, work: &Work, context: &Context, scene: &mut Scene) {
        let name = text::truncate(&work.status.name, SET_NAME_COLUMNS);
        let (heading, lines) = match &self.question {
            Question::Names => {
                ("TITLE", [format!("Level {} of {name}", work.history.level() + 1), String::new()])
            }
            Question::SetName => {
                let place = match work.status.sharing {
                    _ if context.config.is_guest => {
                        "As a guest, you keep it only until you disconnect."
                    }
                    Sharing::Local => "It will be first in Level Sets.",
                    _ => "Only you see it, until you publish it.",
                };
                ("SAVE", ["Name your set.".to_owned(), place.to_owned()])
            }
            Question::Overwrite(other) => {
                let fact = match other {
                    Some(other) => format!("You already have a set called {other}."),
                    None => format!("{name} has changed since you opened it."),
                };
                ("REPLACE IT?", [fact, "What is there now would be lost.".to_owned()])
            }
            Question::Leave => {
                let later = "LATER keeps them for the next time that you edit it.";
                ("SAVE FIRST?", [format!("{name} has unsaved changes."), later.to_owned()])
            }
            Question::DeleteSet => (
                "REMOVE IT?",
                [format!("All of {name} will be gone."), "This cannot be undone.".to_owned()],
            ),
        };
        if let Some(message) = &work.message {
            scene.texts.push(Text::centred(STATUS_LINE, message.clone()).in_status_line());
        }
        page::draw_frame(heading, context, scene);
        for ((words, color), line) in
            lines.iter().zip([palette::TEXT, palette::DIM]).zip(QUESTION_LINE..)
        {
            scene.centred_text(line, Line::new(words, color));
        }
        for (index, (label, field)) in self.fields.iter().enumerate() {
            let label = Line::new(text::pad(label, LABEL_COLUMNS), palette::DIM);
            let line = match index == self.field {
                true => field.to_line(label, palette::CYAN),
                false => label.and(field.text(), palette::TEXT),
            };
            scene.texts.push(Text::block(FIELD_COLUMN, field_line(index), Align::Left, vec![line]));
        }
        self.focus.draw(&self.buttons(context), scene);
    }

    fn buttons(&self, context: &Context) -> Buttons<Answer> {
        let answers: &[(Answer, &str)] = match self.question {
            Question::Names => &[(Answer::Yes, "OK")],
            Question::SetName => &[(Answer::Yes, "SAVE")],
            Question::Overwrite(_) => &[(Answer::SaveAs, "SAVE AS"), (Answer::Yes, "REPLACE")],
            Question::Leave => {
                &[(Answer::Yes, "SAVE"), (Answer::Later, "LATER"), (Answer::Discard, "DISCARD")]
            }
            Question::DeleteSet => &[(Answer::Yes, "REMOVE")],
        };
        let cancel = page::button(Answer::Cancel, "CANCEL").with_shortcuts(&[Key::Escape]);
        let row = answers.iter().map(|&(answer, label)| page::button(answer, label));
        let mut buttons = context.buttons();
        buttons.add_row(BUTTONS_LINE, page::BUTTON_GAP_COLUMNS, row.chain([cancel]));
        for (index, (label, _)) in self.fields.iter().enumerate() {
            let rect = grid_rect(FIELD_COLUMN, field_line(index), FIELD_COLUMNS);
            buttons.add_link(rect, Answer::Field(index), label);
        }
        buttons
    }
}

fn field_line(index: usize) -> usize {
    FIELD_LINE + 2 * index
}
