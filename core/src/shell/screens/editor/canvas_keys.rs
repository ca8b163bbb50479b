//! The canvas's keys.

use super::canvas::{Canvas, NO_BUTTON, Pen};
use super::command::{Command, Tool};
use super::work::Work;
use crate::editor::Layer;
use crate::input::{Key, PressKind};
use crate::shell::context::Context;
use crate::sound::cues;

const DAB_KEYS: [Key; 4] = [Key::Char(' '), Key::Delete, Key::Backspace, Key::Char('x')];

impl Canvas {
    pub fn on_key(
        &mut self,
        key: Key,
        kind: PressKind,
        work: &mut Work,
        context: &mut Context,
    ) -> Option<Command> {
        self.focus.focused = NO_BUTTON;
        let (level, is_initial) = (work.history.level(), kind == PressKind::Initial);
        let step = match key {
            Key::Left => Some([-1, 0]),
            Key::Right => Some([1, 0]),
            Key::Up => Some([0, -1]),
            Key::Down => Some([0, 1]),
            _ => None,
        };
        match (key, step) {
            (_, Some(step)) if self.is_choosing => {
                return Some(Command::Choose(self.palette.beside(step)));
            }
            (_, Some(step)) if self.tool == Tool::Nudge => {
                work.edit(&mut |sheet| sheet.shift(step))
            }
            (_, Some(step)) => self.move_to(self.cursor.moved(step), work),
            (Key::Home, _) => self.move_to(self.cursor.moved([isize::MIN, 0]), work),
            (Key::End, _) => self.move_to(self.cursor.moved([isize::MAX, 0]), work),
            (Key::PageUp, _) => return Some(Command::GoTo(level.saturating_sub(1))),
            (Key::PageDown, _) => return Some(Command::GoTo(level + 1)),
            (Key::Char(',') | Key::WheelUp, _) => {
                return Some(Command::Choose(self.palette.beside([-1, 0])));
            }
            (Key::Char('.') | Key::WheelDown, _) => {
                return Some(Command::Choose(self.palette.beside([1, 0])));
            }
            (Key::Char('u') | Key::Ctrl('z'), _) => return Some(Command::Undo),
            (Key::Char('r') | Key::Ctrl('y'), _) => return Some(Command::Redo),
            // Keys that a link has bunched together look like repeats, and none may miss its cell.
            _ if is_initial || DAB_KEYS.contains(&key) => {
                return self.on_new_key(key, work, context);
            }
            _ => {}
        }
        None
    }

    /// The keys that act once for each press.
    fn on_new_key(&mut self, key: Key, work: &mut Work, context: &mut Context) -> Option<Command> {
        let command = match key {
            Key::Tab | Key::Enter | Key::Escape | Key::Char(' ') if self.is_choosing => {
                self.is_choosing = false;
                return None;
            }
            Key::Tab => {
                self.is_choosing = true;
                Command::Choose(self.palette.beside([0, 0]))
            }
            Key::Enter | Key::Escape | Key::Char(' ') if self.tool == Tool::Nudge => {
                Command::Use(Tool::Draw)
            }
            Key::Enter | Key::Escape if self.pen != Pen::Up => {
                self.lift(work);
                return None;
            }
            Key::Enter if matches!(self.tool, Tool::Draw | Tool::Erase) => {
                self.pen = Pen::Locked;
                self.apply(self.tool, work);
                return None;
            }
            Key::Enter | Key::Char(' ') => return self.dab(self.tool, work),
            Key::Delete | Key::Backspace | Key::Char('x') => return self.dab(Tool::Erase, work),
            Key::Char('f') => return self.dab(Tool::Fill, work),
            Key::Char('g') => return self.dab(Tool::Grab, work),
            Key::Char('d') => Command::Use(Tool::Draw),
            Key::Char('e') => Command::Use(Tool::Erase),
            Key::Char('n') => Command::Use(Tool::Nudge),
            Key::Char('b') if self.palette.layer == Layer::Bricks => {
                Command::ShowLayer(Layer::Bonuses)
            }
            Key::Char('b') => Command::ShowLayer(Layer::Bricks),
            Key::Char('m') => Command::Mirror,
            Key::Char('p') => Command::Play,
            Key::Char('t') => Command::Try,
            Key::Char('s') | Key::Ctrl('s') => Command::Save,
            Key::Char('l') => Command::ShowLevels,
            Key::Char('a' | '+') => Command::Add,
            Key::Char('i') => Command::Rename,
            Key::Char('h' | '?') => Command::Help,
            Key::Escape => Command::Back,
            _ => return None,
        };
        context.play_cue(cues::BUTTON);
        Some(command)
    }
}
