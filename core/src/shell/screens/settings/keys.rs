//! Rebinding the selected game's keys and gamepad buttons.

use crate::input::{CustomKeys, Key, Pad, PointerPhase, Slot};
use crate::scene::{Align, COLUMNS, Color, Line, STATUS_LINE, Scene, Text, palette};
use crate::settings::SettingsChange;
use crate::shell::context::Context;
use crate::shell::screen::{Screen, Transition};
use crate::shell::screens::page;
use crate::text;
use crate::ui::{ButtonSpec, Buttons, Focus, UiEvent};

const FIRST_LINE: usize = 4;
const LAST_LINE: usize = 16;
const LABEL_COLUMN: usize = 2;
const KEYS_COLUMN: usize = 23;
const CELL_COLUMNS: usize = 17;

/// The keyboard keys of one slot, or its gamepad buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Cell {
    slot: usize,
    is_pad: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Command {
    Rebind(Cell),
    Defaults,
    Back,
}

pub struct KeysScreen {
    focus: Focus<Command>,
    /// The cell that the next key is for.
    listening: Option<Cell>,
    message: Option<(String, Color)>,
}

impl KeysScreen {
    pub fn new() -> Self {
        let focus = Focus::new(Command::Rebind(Cell { slot: 0, is_pad: false }));
        Self { focus, listening: None, message: None }
    }

    fn listen(&mut self, cell: Cell, event: UiEvent, context: &mut Context) {
        let is_click = matches!(event, UiEvent::Pointer(PointerPhase::Press, _));
        match event.pressed_key() {
            Some(Key::Escape | Key::Pad(Pad::Start)) => {
                (self.listening, self.message) = (None, None)
            }
            Some(key) if key.is_pad() != cell.is_pad => {}
            Some(key) if !key.is_bindable() => {
                let message = format!("{key} is kept for the arcade. Press another key.");
                self.message = Some((message, palette::ORANGE));
            }
            Some(key) => {
                let (keys, previous) = context.keymap().rebind(cell.slot, key);
                store(keys, context);
                self.listening = None;
                self.message = previous.map(|previous| {
                    let keymap = context.keymap();
                    let slot = &keymap.slots()[previous];
                    let now = key_list(slot, cell.is_pad);
                    let message = format!("{key} was for {}, which now has {now}.", slot.label);
                    (message, palette::ORANGE)
                });
            }
            None if is_click => (self.listening, self.message) = (None, None),
            None => {}
        }
    }

    fn buttons(&self, context: &Context) -> Buttons<Command> {
        let (mut buttons, keymap) = (context.buttons(), context.keymap());
        for (index, slot) in keymap.slots().iter().enumerate() {
            let cells = [false, true].map(|is_pad| {
                let cell = Cell { slot: index, is_pad };
                let label =
                    if self.listening == Some(cell) { "?".into() } else { key_list(slot, is_pad) };
                let label = text::truncate(&label, CELL_COLUMNS - 2);
                ButtonSpec::subtle(Command::Rebind(cell), label).with_columns(CELL_COLUMNS)
            });
            buttons.add_row_at(KEYS_COLUMN, line(index, keymap.slots().len()), 1, cells);
        }
        // These are one line high, which leaves room for the message below them.
        let button =
            |command, label| ButtonSpec::subtle(command, label).with_columns(page::BUTTON_COLUMNS);
        let back = button(Command::Back, "BACK").with_shortcuts(&[Key::Escape]);
        let footer = [back, button(Command::Defaults, "DEFAULTS")];
        buttons.add_row(page::FOOTER_LINE, page::BUTTON_GAP_COLUMNS, footer);
        buttons
    }
}

impl Screen for KeysScreen {
    fn handle(&mut self, event: UiEvent, context: &mut Context) -> Transition {
        if let Some(cell) = self.listening {
            self.listen(cell, event, context);
            return Transition::Stay;
        }
        let buttons = self.buttons(context);
        match context.pressed_button(event, &mut self.focus, &buttons) {
            Some(Command::Rebind(cell)) => {
                let prompt = if cell.is_pad {
                    "Press a pad button. Start or Esc cancels."
                } else {
                    "Press a key. Esc cancels."
                };
                self.focus.focused = Command::Rebind(cell);
                (self.listening, self.message) =
                    (Some(cell), Some((prompt.into(), palette::YELLOW)));
            }
            Some(Command::Defaults) => {
                store(CustomKeys::new(), context);
                self.message = Some(("The default keys are back.".into(), palette::GREEN));
            }
            Some(Command::Back) => return Transition::Pop,
            None => {}
        }
        Transition::Stay
    }

    fn draw(&self, context: &Context, scene: &mut Scene) {
        page::draw_frame("KEYS", context, scene);
        let keymap = context.keymap();
        let slots = keymap.slots();
        let top = 2 * line(0, slots.len()) - line(1, slots.len());
        let mut put = |column, line, align, text: &str, color| {
            scene.texts.push(Text::block(column, line, align, vec![Line::new(text, color)]));
        };
        let middle = KEYS_COLUMN + CELL_COLUMNS / 2;
        put(LABEL_COLUMN, top, Align::Left, context.cabinet().name, context.cabinet().color);
        put(middle + 1, top, Align::Centre, "KEYBOARD", palette::DIM);
        put(middle + CELL_COLUMNS + 2, top, Align::Centre, "GAMEPAD", palette::DIM);
        for (index, slot) in slots.iter().enumerate() {
            // Only a file that was edited by hand can give one key to two slots.
            let is_shadowed = |key| slots[..index].iter().any(|other| other.keys.contains(key));
            let color =
                if slot.keys.iter().any(is_shadowed) { palette::RED } else { palette::TEXT };
            put(LABEL_COLUMN, line(index, slots.len()), Align::Left, &slot.label, color);
        }
        if let (Some((message, color)), None) = (&self.message, &context.notice) {
            let message = text::truncate(message, COLUMNS);
            scene.centred_text(STATUS_LINE, Line::new(message, *color));
        }
        self.focus.draw(&self.buttons(context), scene);
    }

    fn captures(&self, _key: Key, _context: &Context) -> bool {
        self.listening.is_some()
    }

    fn takes_pad(&self) -> bool {
        self.listening.is_some()
    }
}

fn store(keys: CustomKeys, context: &mut Context) {
    context.notice = None;
    context.update_settings(SettingsChange::Keys(context.cabinet().id, keys));
}

/// The line of a slot. A short list is spread out, and any is centred.
fn line(index: usize, count: usize) -> usize {
    let room = LAST_LINE - FIRST_LINE + 1;
    let pitch = if 2 * count <= room { 2 } else { 1 };
    FIRST_LINE + room.saturating_sub(pitch * count).div_ceil(2) + pitch * index
}

fn key_list(slot: &Slot, is_pad: bool) -> String {
    let keys = slot.keys.iter().filter(|key| key.is_pad() == is_pad);
    let names: Vec<String> = keys.map(|key| key.full_name().replace("Pad ", "")).collect();
    if names.is_empty() { "none".to_owned() } else { names.join(" ") }
}
