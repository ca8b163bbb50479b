//! Working buttons with the keyboard and the pointer.

use super::buttons::Buttons;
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

    fn pressed(index: usize, buttons: &Buttons<C>) -> Self {
        Self {
            command: Some(buttons.commands[index]),
            sound: buttons.layout.properties(index).sound,
        }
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
                let target = match key {
                    Key::Enter => self.position(buttons),
                    _ => buttons.layout.with_shortcut(key),
                };
                target.map_or(Response::NONE, |index| Response::pressed(index, buttons))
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
        self.position(buttons).is_some_and(|index| buttons.layout.beside(index, 1) != index)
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
        match (phase, buttons.layout.at(point)) {
            (PointerPhase::Press, under) => {
                self.pressed = under.map(|index| buttons.commands[index])
            }
            // A focused tab is a selected one, and hovering must not select.
            (PointerPhase::Move, Some(index)) if !is_tab(index, buttons) => {
                self.focused = buttons.commands[index]
            }
            (PointerPhase::Move, _) => {}
            (PointerPhase::Release, under) => {
                if let (Some(pressed), Some(index)) = (self.pressed.take(), under)
                    && pressed == buttons.commands[index]
                {
                    return Response::pressed(index, buttons);
                }
            }
        }
        Response::NONE
    }

    fn move_vertically(&mut self, step: isize, buttons: &Buttons<C>) -> Response<C> {
        let from = self.position(buttons).unwrap_or_default();
        let Some(target) = buttons.layout.below(from, step) else { return Response::NONE };
        self.focused = buttons.commands[target];
        Response::MOVED
    }

    fn move_horizontally(&mut self, step: isize, buttons: &Buttons<C>) -> Response<C> {
        let Some(from) = self.position(buttons) else { return Response::NONE };
        let target = buttons.layout.beside(from, step);
        if std::mem::replace(&mut self.focused, buttons.commands[target]) == self.focused {
            Response::NONE
        } else if is_tab(target, buttons) {
            Response::pressed(target, buttons)
        } else {
            Response::MOVED
        }
    }

    fn position(&self, buttons: &Buttons<C>) -> Option<usize> {
        buttons.commands.iter().position(|&command| command == self.focused)
    }
}

fn is_tab<C>(index: usize, buttons: &Buttons<C>) -> bool {
    matches!(buttons.layout.properties(index).kind, ButtonKind::Tab { .. })
}
