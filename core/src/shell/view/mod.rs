//! Draws each screen. Buttons derive from state, and are laid out apart from the rest so that an
//! event can be hit-tested without drawing a game.

mod choosing;
mod help;
mod layout;
mod menu;
mod overlay;
mod scores;

pub(super) use layout::Layout;

use super::state::{Screen, Shell};
use crate::scene::{ButtonState, Scene};

impl Shell {
    /// The picture to show now.
    pub fn scene(&self) -> Scene {
        let Layout { mut scene, commands, .. } = self.layout();
        for (button, command) in scene.buttons.iter_mut().zip(commands) {
            if self.pressed == Some(command) {
                button.state = ButtonState::Pressed;
            } else if self.focus == command {
                button.state = ButtonState::Focused;
            }
        }
        match &self.screen {
            Screen::Menu => menu::draw(self, &mut scene),
            Screen::Picker(picker) => choosing::draw_picker(self, picker, &mut scene),
            Screen::Difficulty => choosing::draw_difficulties(self, &mut scene),
            Screen::Unfinished => choosing::draw_unfinished(self, &mut scene),
            Screen::Scores { page } => scores::draw(self, *page, &mut scene),
            Screen::Help { page } => help::draw(self, *page, &mut scene),
            Screen::Playing { .. } | Screen::Paused { .. } | Screen::Ended { .. } => {
                overlay::draw(self, &mut scene);
            }
        }
        scene
    }

    /// The buttons of this screen, row by row.
    pub(super) fn layout(&self) -> Layout {
        let mut layout = Layout::new(self.cabinet().color);
        match &self.screen {
            Screen::Menu => menu::buttons(self, &mut layout),
            Screen::Picker(picker) => choosing::picker_buttons(picker, &mut layout),
            Screen::Difficulty => choosing::difficulty_buttons(self, &mut layout),
            Screen::Unfinished => choosing::unfinished_buttons(self, &mut layout),
            Screen::Scores { .. } => layout.pager(self.tables().len()),
            Screen::Help { .. } => layout.pager(1 + self.cabinet().guide.len()),
            Screen::Playing { .. } | Screen::Paused { .. } | Screen::Ended { .. } => {
                overlay::buttons(self, &mut layout);
            }
        }
        layout
    }
}
