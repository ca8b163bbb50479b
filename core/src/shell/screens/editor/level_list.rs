//! The page on which levels are added, copied, ordered and deleted, and the set is shared.

use super::command::Command;
use super::work::Work;
use crate::geometry::{Rect, Vec2, vec2};
use crate::input::Key;
use crate::scene::{Align, COLUMNS, Geometry, LINE_HEIGHT, Line, Scene, Text, column_x, palette};
use crate::shell::context::Context;
use crate::shell::editing::Sharing;
use crate::shell::screens::page;
use crate::text;
use crate::ui::{ButtonSpec, Buttons, Focus, ListState, UiEvent};

const NAME_LINE: usize = 3;
const LIST_LINE: usize = 4;
const PAGE_LENGTH: usize = 10;
const ROW_COLUMNS: usize = 22;
const PAGER_LINE: usize = LIST_LINE + PAGE_LENGTH;
const ACTIONS_LINE: usize = 16;
/// As low as the last line goes, to be clear of the buttons.
const MESSAGE: Vec2 = vec2(column_x(COLUMNS / 2), 19.65 * LINE_HEIGHT);
const PREVIEW: Rect = Rect::new(column_x(27), 3.5 * LINE_HEIGHT, 320.0, 12.0 * LINE_HEIGHT);
const PREVIEW_MARGIN: f32 = 12.0;

pub struct LevelList {
    focus: Focus<Command>,
}

impl LevelList {
    pub fn new() -> Self {
        Self { focus: Focus::new(Command::ShowCanvas) }
    }

    /// Returns any command that `event` gave.
    pub fn handle(
        &mut self,
        event: UiEvent,
        work: &Work,
        context: &mut Context,
    ) -> Option<Command> {
        let level = work.history.level();
        let buttons = buttons(work, context);
        match event {
            UiEvent::Key(key @ (Key::Left | Key::Right | Key::Tab), _) => {
                let is_action = |command: &Command| !matches!(command, Command::GoTo(_));
                let commands: Vec<Command> = buttons.commands().filter(is_action).collect();
                let at = commands.iter().position(|&it| it == self.focus.focused).unwrap_or(0);
                let step = if key == Key::Left { commands.len() - 1 } else { 1 };
                self.focus.focused = commands[(at + step) % commands.len()];
                None
            }
            UiEvent::Key(Key::Char('-'), _) => Some(Command::Reorder(-1)),
            UiEvent::Key(Key::Char('+' | '='), _) => Some(Command::Reorder(1)),
            // Elsewhere these letters move the focus.
            UiEvent::Key(Key::Char('a' | 'd' | 's' | 'w' | 'l'), _) => match event.pressed_key()? {
                Key::Char('a') => Some(Command::Add),
                Key::Char('d') => Some(Command::Delete),
                Key::Char('s') => Some(Command::Save),
                Key::Char('l') => Some(Command::ShowCanvas),
                _ => None,
            },
            UiEvent::Key(Key::Char('h' | 'j' | 'k'), _) => None,
            UiEvent::Key(
                Key::Char(_) | Key::Ctrl(_) | Key::Enter | Key::Escape | Key::Delete,
                _,
            )
            | UiEvent::Pointer(..) => {
                match context.pressed_button(event, &mut self.focus, &buttons)? {
                    Command::GoTo(clicked) if clicked == level => Some(Command::ShowCanvas),
                    command => Some(command),
                }
            }
            UiEvent::Key(key, _) => {
                let mut list = list_of(work);
                list.handle_key(key, work.history.count());
                Some(Command::GoTo(list.selected))
            }
            UiEvent::Text(_) | UiEvent::FocusLost => None,
        }
    }

    pub fn draw(&self, work: &Work, context: &Context, scene: &mut Scene) {
        let message = work.message.clone().unwrap_or_else(|| {
            let hint = match work.status.sharing {
                Sharing::Local => "",
                _ if context.config.is_guest => "A guest's sets last until they disconnect.",
                Sharing::Private => "PLAY and clear every level, then PUBLISH the set.",
                Sharing::Published => "Published. Others see changes when you PUBLISH again.",
            };
            Line::new(hint, palette::DIM)
        });
        scene.texts.push(Text::at(MESSAGE, Align::Centre, vec![message]).in_status_line());
        page::draw_frame("LEVELS", context, scene);
        scene.texts.push(Text::block(2, NAME_LINE, Align::Left, vec![work.name()]));
        scene.add(Geometry::Panel(PREVIEW), palette::FAINT);
        let level = text::decode(work.history.record());
        (work.library.preview)(&level, PREVIEW.expand(-PREVIEW_MARGIN), scene);
        self.focus.draw(&buttons(work, context), scene);
    }
}

fn list_of(work: &Work) -> ListState {
    let mut list = ListState::new(PAGE_LENGTH);
    list.selected = work.history.level();
    list
}

/// A level's number and title, with a star if the player has cleared it as it stands.
fn row_label(index: usize, work: &Work, context: &Context) -> String {
    let sheet = (work.format().parse)(&work.history.document().levels[index]);
    let is_cleared = (work.format().hash)(&sheet).is_some_and(|it| context.progress.has_tested(it));
    let [title, _] = sheet.names();
    let label = format!("{:>2} {}", index + 1, if title.is_empty() { "Untitled" } else { &title });
    text::pad(&label, ROW_COLUMNS - 2) + if is_cleared { " ★" } else { "  " }
}

fn buttons(work: &Work, context: &Context) -> Buttons<Command> {
    let (mut buttons, list, count) = (context.buttons(), list_of(work), work.history.count());
    let visible = list.visible(count);
    for (index, line) in visible.clone().zip(LIST_LINE..) {
        let label = row_label(index, work, context);
        buttons.add(1, line, ButtonSpec::tab(Command::GoTo(index), &label, index == list.selected));
    }
    if count > PAGE_LENGTH {
        let [previous, next] = [(visible.start + count - 1) % count, visible.end % count];
        let arrow = |level, label| ButtonSpec::subtle(Command::GoTo(level), label).with_columns(11);
        buttons.add_row_at(1, PAGER_LINE, 2, [arrow(previous, "<"), arrow(next, ">")]);
    }

    let action = |command, label: &str, keys| {
        ButtonSpec::subtle(command, label).with_columns(label.len() + 2).with_shortcuts(keys)
    };
    let actions = [
        action(Command::Add, "ADD", &[]),
        action(Command::Copy, "COPY", &[Key::Char('c')]),
        action(Command::Delete, "DELETE", &[Key::Delete]),
        action(Command::Reorder(-1), "UP", &[]),
        action(Command::Reorder(1), "DOWN", &[]),
        action(Command::Rename, "TITLE", &[Key::Char('t'), Key::Char('i')]),
        action(Command::Undo, "UNDO", &[Key::Char('u'), Key::Ctrl('z')]),
        action(Command::Redo, "REDO", &[Key::Char('r'), Key::Ctrl('y')]),
    ];
    buttons.add_row(ACTIONS_LINE, 1, actions);

    let mut footer =
        vec![(Command::ShowCanvas, "EDIT"), (Command::Save, "SAVE"), (Command::SaveAs, "SAVE AS")];
    if work.status.sharing != Sharing::Local {
        if !context.config.is_guest {
            footer.push((Command::Publish, "PUBLISH"));
        }
        footer.extend(match work.status.sharing {
            _ if work.status.needs_name => None,
            Sharing::Published => Some((Command::Withdraw, "WITHDRAW")),
            _ => Some((Command::DeleteSet, "REMOVE SET")),
        });
    }
    let room = (COLUMNS / footer.len() - 1).min(page::BUTTON_COLUMNS);
    let footer = footer.into_iter().map(|(command, label)| {
        let keys: &[Key] =
            if command == Command::ShowCanvas { &[Key::Escape, Key::Char('e')] } else { &[] };
        ButtonSpec::push(command, label, room.max(label.len() + 2)).with_shortcuts(keys)
    });
    buttons.add_row(page::FOOTER_LINE, 1, footer);
    buttons
}
