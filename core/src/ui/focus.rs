//! Working buttons with the keyboard and the pointer.

use super::buttons::{ButtonSpec, Buttons, Placed};
use super::event::{Direction, UiEvent};
use crate::geometry::Vec2;
use crate::input::{Key, PointerPhase};
use crate::scene::{ButtonKind, ButtonState, Scene};
use crate::sound::{Cue, cues};

/// Which button Enter would press, and which one the pointer is holding down.
#[derive(Clone, Copy, Debug)]
pub struct Focus<C> {
    /// The focused button's command.
    pub focused: C,
    pressed: Option<C>,
}

/// The result of an event.
#[derive(Clone, Copy, Debug)]
pub struct Response<C> {
    /// The command of the button that was pressed.
    pub command: Option<C>,
    /// The sound to play.
    pub sound: Option<Cue>,
}

impl<C: Copy> Response<C> {
    const NONE: Self = Self { command: None, sound: None };
    const MOVED: Self = Self { command: None, sound: Some(cues::FOCUS) };

    fn pressed(spec: &ButtonSpec<C>) -> Self {
        Self { command: Some(spec.command), sound: spec.sound }
    }
}

impl<C: Copy + PartialEq> Focus<C> {
    /// Focuses the button with this command.
    pub fn new(focused: C) -> Self {
        Self { focused, pressed: None }
    }

    /// Moves the focus or presses a button, as `event` says.
    pub fn handle(&mut self, event: UiEvent, buttons: &Buttons<C>) -> Response<C> {
        match (event, event.direction(), event.pressed_key()) {
            (UiEvent::Pointer(phase, point), ..) => self.handle_pointer(phase, point, buttons),
            (_, Some(Direction::Vertical(step)), _) => self.move_vertically(step, buttons),
            (_, Some(Direction::Horizontal(step)), _) => self.move_horizontally(step, buttons),
            (.., Some(key)) => {
                let is_target = |spec: &&ButtonSpec<C>| match key {
                    Key::Enter => spec.command == self.focused,
                    _ => spec.shortcuts.contains(&key),
                };
                buttons.specs().find(is_target).map_or(Response::NONE, Response::pressed)
            }
            _ => Response::NONE,
        }
    }

    /// Whether one of `buttons` has the focus.
    pub fn is_on(&self, buttons: &Buttons<C>) -> bool {
        self.position(buttons).is_some()
    }

    /// Whether Left and Right have another button to move to.
    pub fn has_neighbours(&self, buttons: &Buttons<C>) -> bool {
        self.position(buttons).is_some_and(|(row, _)| buttons.rows[row].len() > 1)
    }

    /// Lets go of the button that the pointer went down on. Returns whether there was one.
    pub fn cancel_press(&mut self) -> bool {
        self.pressed.take().is_some()
    }

    /// Adds `buttons` to `scene`, with the focused and pressed ones lit.
    pub fn draw(&self, buttons: &Buttons<C>, scene: &mut Scene) {
        buttons.draw_with(scene, |command| {
            if self.pressed == Some(command) {
                ButtonState::Pressed
            } else if self.focused == command {
                ButtonState::Focused
            } else {
                ButtonState::Idle
            }
        });
    }

    fn handle_pointer(
        &mut self,
        phase: PointerPhase,
        point: Vec2,
        buttons: &Buttons<C>,
    ) -> Response<C> {
        match (phase, buttons.spec_at(point)) {
            (PointerPhase::Press, under) => self.pressed = under.map(|spec| spec.command),
            // A focused tab is a selected one, and hovering must not select.
            (PointerPhase::Move, Some(spec)) if !is_tab(spec) => self.focused = spec.command,
            (PointerPhase::Move, _) => {}
            (PointerPhase::Release, under) => {
                if let (Some(pressed), Some(spec)) = (self.pressed.take(), under)
                    && pressed == spec.command
                {
                    return Response::pressed(spec);
                }
            }
        }
        Response::NONE
    }

    fn move_vertically(&mut self, step: isize, buttons: &Buttons<C>) -> Response<C> {
        let (current, column) = self.position(buttons).unwrap_or_default();
        let Some(row) = wrapping_get(&buttons.rows, current, step) else { return Response::NONE };
        let is_selected =
            |placed: &&Placed<C>| placed.spec.kind == ButtonKind::Tab { selected: true };
        // In a table, whose rows line up, the focus keeps its column.
        let left = buttons.rows[current].get(column).map(|placed| placed.rect.min.x);
        let in_line = row.iter().find(|placed| Some(placed.rect.min.x) == left);
        // The arrows beside BACK have keys of their own.
        let is_main = |placed: &&Placed<C>| !placed.spec.shortcuts.contains(&Key::PageUp);
        if let Some(target) = row.iter().find(is_selected).or(in_line).or(row.iter().find(is_main))
        {
            self.focused = target.spec.command;
        }
        Response::MOVED
    }

    fn move_horizontally(&mut self, step: isize, buttons: &Buttons<C>) -> Response<C> {
        let Some((row, column)) = self.position(buttons) else { return Response::NONE };
        match wrapping_get(&buttons.rows[row], column, step) {
            Some(Placed { spec, .. }) if spec.command != self.focused => {
                self.focused = spec.command;
                if is_tab(spec) { Response::pressed(spec) } else { Response::MOVED }
            }
            _ => Response::NONE,
        }
    }

    /// The focused button's row, and its index in that row.
    fn position(&self, buttons: &Buttons<C>) -> Option<(usize, usize)> {
        buttons.rows.iter().enumerate().find_map(|(row, placed)| {
            Some((row, placed.iter().position(|placed| placed.spec.command == self.focused)?))
        })
    }
}

fn is_tab<C>(spec: &ButtonSpec<C>) -> bool {
    matches!(spec.kind, ButtonKind::Tab { .. })
}

fn wrapping_get<T>(items: &[T], index: usize, step: isize) -> Option<&T> {
    items.get((index as isize + step).checked_rem_euclid(items.len() as isize)? as usize)
}
