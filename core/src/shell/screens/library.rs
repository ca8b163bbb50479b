//! Choosing an installed file, such as a level set, from a list that narrows as the player types.

use std::sync::Arc;

use super::difficulty::DifficultyScreen;
use super::levels::LevelsScreen;
use super::{page, start};
use crate::game::{Library, LibraryEntry};
use crate::geometry::Rect;
use crate::input::{Key, PressKind};
use crate::scene::{Align, COLUMNS, Geometry, LINE_HEIGHT, Line, Scene, Text, column_x, palette};
use crate::shell::context::Context;
use crate::shell::request::{Reply, Request};
use crate::shell::screen::{Screen, Transition};
use crate::text;
use crate::ui::{ButtonSpec, Buttons, Focus, ListState, TextField, UiEvent};

const FILTER_LINE: usize = 3;
const LIST_LINE: usize = 5;
const PAGE_LENGTH: usize = 11;
const NAME_COLUMNS: usize = 18;
const MAX_FILTER_CHARACTERS: usize = 16;
const MAX_FOLDER_LINES: usize = 3;
const PREVIEW: Rect = Rect::new(column_x(27), 4.5 * LINE_HEIGHT, 320.0, 12.0 * LINE_HEIGHT);
const PREVIEW_MARGIN: f32 = 12.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Command {
    Select(usize),
    Play,
    Levels,
    Back,
}

pub struct LibraryScreen {
    library: &'static Library,
    entries: Arc<[LibraryEntry]>,
    /// Where the player's own files go.
    folder: Option<String>,
    filter: TextField,
    list: ListState,
    focus: Focus<Command>,
}

impl LibraryScreen {
    /// Requests the selected mode's files. Returns `None` if the mode has no library.
    pub fn open(context: &mut Context) -> Option<Self> {
        let kind = context.selection.mode.content?;
        let library = kind.library.as_ref()?;
        context.request_and_wait(Request::ListLibrary(kind));
        Some(Self {
            library,
            entries: Arc::default(),
            folder: None,
            filter: TextField::default(),
            list: ListState::new(PAGE_LENGTH),
            focus: Focus::new(Command::Play),
        })
    }

    /// The files whose names contain the filter, with those that start with it first.
    fn matches(&self) -> Vec<&LibraryEntry> {
        let filter = self.filter.text().to_lowercase();
        let position = |entry: &LibraryEntry| entry.content.name.to_lowercase().find(&filter);
        let mut matches: Vec<&LibraryEntry> =
            self.entries.iter().filter(|entry| position(entry).is_some()).collect();
        matches.sort_by_key(|entry| position(entry) != Some(0));
        matches
    }

    fn buttons(&self, context: &Context) -> Buttons<Command> {
        let (mut buttons, matches) = (context.buttons(), self.matches());
        for (index, line) in self.list.visible(matches.len()).zip(LIST_LINE..) {
            let LibraryEntry { content, count } = matches[index];
            let label = format!("{}{count:>4}", text::pad(&content.name, NAME_COLUMNS));
            let selected = index == self.list.selected;
            buttons.add(1, line, ButtonSpec::tab(Command::Select(index), &label, selected));
        }
        let mut row = vec![page::back_button(Command::Back)];
        if !matches.is_empty() {
            if context.selection.mode.level_map.is_some() {
                row.insert(0, page::button(Command::Levels, "LEVELS"));
            }
            row.insert(0, page::button(Command::Play, "PLAY"));
        }
        buttons.add_row(page::FOOTER_LINE, page::BUTTON_GAP_COLUMNS, row);
        buttons
    }

    /// Puts the selected file in the selection. Returns whether there is one.
    fn choose(&self, context: &mut Context) -> bool {
        let entry = self.matches().get(self.list.selected).copied();
        context.selection.content = entry.map(|entry| entry.content.clone());
        entry.is_some()
    }

    fn play(&self, context: &mut Context) -> Transition {
        if !self.choose(context) {
            return Transition::Stay;
        }
        match DifficultyScreen::open(context) {
            Some(screen) => Transition::Replace(Box::new(screen)),
            None => start::play_selection(context),
        }
    }

    fn draw_install_hint(&self, scene: &mut Scene) {
        let hint = self.library.install_hint.iter();
        let mut lines: Vec<Line> = hint.map(|line| Line::new(line, palette::TEXT)).collect();
        if let Some(folder) = &self.folder {
            lines.extend([Line::default(), Line::new("Your own files go in", palette::TEXT)]);
            let characters: Vec<char> = folder.chars().collect();
            let pieces = characters.chunks(COLUMNS).take(MAX_FOLDER_LINES).map(String::from_iter);
            lines.extend(pieces.map(|piece| Line::new(piece, palette::CYAN)));
        }
        scene.texts.push(Text::block(COLUMNS / 2, LIST_LINE, Align::Centre, lines));
    }

    fn draw_filter_and_preview(&self, scene: &mut Scene) {
        let filter = self.filter.to_line(Line::new("Type to find: ", palette::DIM), palette::CYAN);
        scene.texts.push(Text::block(2, FILTER_LINE, Align::Left, vec![filter]));
        scene.add(Geometry::Panel(PREVIEW), palette::FAINT);
        let matches = self.matches();
        let position = match matches.get(self.list.selected) {
            Some(entry) => {
                (self.library.preview)(&entry.content.text, PREVIEW.expand(-PREVIEW_MARGIN), scene);
                format!("{} of {}", self.list.selected + 1, matches.len())
            }
            None => "No match".to_owned(),
        };
        let position = vec![Line::new(position, palette::DIM)];
        scene.texts.push(Text::block(COLUMNS - 1, FILTER_LINE, Align::Right, position));
    }
}

impl Screen for LibraryScreen {
    fn handle(&mut self, event: UiEvent, context: &mut Context) -> Transition {
        match event {
            UiEvent::Text(character) => {
                self.filter
                    .insert_if(character, |text| text.chars().count() <= MAX_FILTER_CHARACTERS);
                self.list.selected = 0;
            }
            UiEvent::Key(Key::Backspace, _) => {
                self.filter.handle_key(Key::Backspace);
                self.list.selected = 0;
            }
            UiEvent::Key(key @ (Key::Left | Key::Right | Key::Tab), _) => {
                let (key, buttons) =
                    (if key == Key::Left { key } else { Key::Right }, self.buttons(context));
                context.pressed_button(
                    UiEvent::Key(key, PressKind::Initial),
                    &mut self.focus,
                    &buttons,
                );
            }
            UiEvent::Key(Key::Enter | Key::Escape, PressKind::Initial) | UiEvent::Pointer(..) => {
                let buttons = self.buttons(context);
                let command = context.pressed_button(event, &mut self.focus, &buttons);
                // Enter must play the selected file wherever the pointer hovers.
                self.focus.focused = Command::Play;
                match command {
                    Some(Command::Select(index)) if index != self.list.selected => {
                        self.list.selected = index;
                    }
                    Some(Command::Select(_) | Command::Play) => return self.play(context),
                    Some(Command::Levels) if self.choose(context) => {
                        return LevelsScreen::open(None, context)
                            .map_or(Transition::Stay, Transition::push);
                    }
                    Some(Command::Back) => return Transition::Pop,
                    Some(Command::Levels) | None => {}
                }
            }
            UiEvent::Key(key, _) => self.list.handle_key(key, self.matches().len()),
            UiEvent::FocusLost => {}
        }
        Transition::Stay
    }

    fn draw(&self, context: &Context, scene: &mut Scene) {
        page::draw_frame(self.library.heading, context, scene);
        if context.awaits_reply {
            return;
        }
        if self.entries.is_empty() {
            self.draw_install_hint(scene);
        } else {
            self.draw_filter_and_preview(scene);
        }
        self.focus.draw(&self.buttons(context), scene);
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn receive(&mut self, reply: Reply) {
        if let Reply::Library { entries, folder } = reply {
            let index_of =
                |name: &&str| entries.iter().position(|entry| entry.content.name == *name);
            self.list.selected = self.library.defaults.iter().find_map(index_of).unwrap_or(0);
            (self.entries, self.folder, self.filter) = (entries, folder, TextField::default());
        }
    }
}
