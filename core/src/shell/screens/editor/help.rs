//! The editor's keys.

use crate::scene::Scene;
use crate::shell::context::Context;
use crate::shell::screen::{Screen, Transition};
use crate::shell::screens::page;
use crate::ui::{Buttons, Focus, UiEvent};

const FIRST_LINE: usize = 3;
const TOPICS: &[(&str, &str)] = &[
    ("Arrows, Space", "Move the cursor, and draw. Or drag."),
    ("Enter", "Hold the pen down, or lift it."),
    ("D, E, Del", "Draw. Erase. Erase this cell."),
    ("F, G", "Fill from here. Grab this kind."),
    ("N", "Nudge the whole picture with the arrows."),
    ("M", "Mirror: two ways, four ways, off."),
    ("Tab  , .", "Choose from the palette. Or the wheel."),
    ("B", "Bricks, or the bonuses on them."),
    ("U, R", "Undo and redo. Or Ctrl-Z and Ctrl-Y."),
    ("P, T", "Play the level. Let the autopilot try."),
    ("I", "Give it a title and an author."),
    ("A, PgUp, PgDn", "Add a level, and go between levels."),
    ("L", "Copy, order and delete levels. Share."),
    ("S", "Save. Unsaved work is kept for you too."),
];

pub struct EditorHelpScreen {
    focus: Focus<()>,
}

impl EditorHelpScreen {
    pub fn new() -> Self {
        Self { focus: Focus::new(()) }
    }
}

fn buttons(context: &Context) -> Buttons<()> {
    let mut buttons = context.buttons();
    page::add_footer((), None, &mut buttons);
    buttons
}

impl Screen for EditorHelpScreen {
    fn handle(&mut self, event: UiEvent, context: &mut Context) -> Transition {
        let buttons = buttons(context);
        let pressed = context.pressed_button(event, &mut self.focus, &buttons);
        pressed.map_or(Transition::Stay, |()| Transition::Pop)
    }

    fn draw(&self, context: &Context, scene: &mut Scene) {
        page::draw_frame("EDITOR", context, scene);
        scene.topics(FIRST_LINE, TOPICS);
        self.focus.draw(&buttons(context), scene);
    }
}
