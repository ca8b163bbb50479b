//! Drawing on a level, with the pointer or with keys.

use super::canvas_view::{self, FIELD};
use super::command::{Command, Tool};
use super::palette::Palette;
use super::work::Work;
use crate::editor::{Cell, EMPTY, Layer, LevelFormat, Mirror};
use crate::geometry::Vec2;
use crate::input::PointerPhase;
use crate::scene::{Line, palette};
use crate::shell::context::Context;
use crate::ui::{Focus, UiEvent};

/// No button has this command, so with it none is lit.
pub const NO_BUTTON: Command = Command::ShowCanvas;
const FIRST_CURSOR: Cell = Cell { row: 4, column: 6 };

/// What is holding the tool down, so that it acts wherever the cursor goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pen {
    Up,
    Dragged,
    Locked,
}

pub struct Canvas {
    pub cursor: Cell,
    pub tool: Tool,
    pub pen: Pen,
    pub mirror: Mirror,
    pub palette: Palette,
    /// Whether the arrow keys move in the palette.
    pub is_choosing: bool,
    /// What the autopilot complained of.
    pub marked: Vec<Cell>,
    pub focus: Focus<Command>,
}

impl Canvas {
    pub fn new(format: &LevelFormat) -> Self {
        Self {
            cursor: FIRST_CURSOR,
            tool: Tool::Draw,
            pen: Pen::Up,
            mirror: Mirror::Off,
            palette: Palette::new(format),
            is_choosing: false,
            marked: Vec::new(),
            focus: Focus::new(NO_BUTTON),
        }
    }

    /// Returns any command that `event` gave.
    pub fn handle(
        &mut self,
        event: UiEvent,
        work: &mut Work,
        context: &mut Context,
    ) -> Option<Command> {
        match event {
            UiEvent::Pointer(phase, point) => self.on_pointer(phase, point, work, context),
            UiEvent::Key(key, kind) => self.on_key(key, kind, work, context),
            UiEvent::FocusLost | UiEvent::Text(_) => {
                self.lift(work);
                None
            }
        }
    }

    /// Ends any stroke.
    pub fn lift(&mut self, work: &mut Work) {
        self.pen = Pen::Up;
        work.history.end_stroke();
    }

    pub fn take_tool(&mut self, tool: Tool, work: &mut Work) {
        (self.tool, self.is_choosing) = (tool, false);
        let hint = match tool {
            Tool::Draw => "DRAW: drag, or press Space. Enter holds the pen down.",
            Tool::Erase => "ERASE: drag, or press Space. Enter holds it down.",
            Tool::Fill => "FILL: click the area to fill.",
            Tool::Grab => "GRAB: click the kind to draw with.",
            Tool::Nudge => "NUDGE: drag the picture, or use the arrows and then Enter.",
        };
        work.say(hint, palette::TEXT);
    }

    /// Takes a brush of the palette, and says what it is.
    pub fn choose(&mut self, index: usize, work: &mut Work) {
        self.palette.choose(index);
        if self.tool != Tool::Fill {
            self.tool = Tool::Draw;
        }
        let brush = self.palette.brush();
        let name = Line::new(format!("{}: ", brush.name), palette::YELLOW);
        work.message = Some(name.and(brush.meaning, palette::TEXT));
    }

    pub fn next_mirror(&mut self, work: &mut Work) {
        let (mirror, message) = match self.mirror {
            Mirror::Off => (Mirror::Across, "MIRROR: left and right."),
            Mirror::Across => (Mirror::Both, "MIRROR: all four quarters."),
            Mirror::Both => (Mirror::Off, "MIRROR: off."),
        };
        self.mirror = mirror;
        work.say(message, palette::TEXT);
    }

    fn on_pointer(
        &mut self,
        phase: PointerPhase,
        point: Vec2,
        work: &mut Work,
        context: &mut Context,
    ) -> Option<Command> {
        let cell = canvas_view::nearest_cell(point);
        match phase {
            PointerPhase::Press if FIELD.contains(point) => {
                self.lift(work);
                (self.cursor, self.pen, self.is_choosing) = (cell, Pen::Dragged, false);
                self.apply(self.tool, work);
            }
            PointerPhase::Move if self.pen == Pen::Dragged => self.move_to(cell, work),
            PointerPhase::Release if self.pen == Pen::Dragged => self.lift(work),
            PointerPhase::Move if self.pen == Pen::Up && FIELD.contains(point) => {
                self.cursor = cell
            }
            _ => {}
        }
        self.focus.focused = NO_BUTTON;
        if self.pen == Pen::Dragged {
            return None;
        }
        let buttons = canvas_view::buttons(self, work, context);
        context.pressed_button(UiEvent::Pointer(phase, point), &mut self.focus, &buttons)
    }

    /// Uses `tool` once at the cursor, as a step of its own.
    pub fn dab(&mut self, tool: Tool, work: &mut Work) -> Option<Command> {
        self.lift(work);
        self.apply(tool, work);
        self.lift(work);
        None
    }

    pub fn move_to(&mut self, cell: Cell, work: &mut Work) {
        let from = std::mem::replace(&mut self.cursor, cell);
        match self.tool {
            _ if self.pen == Pen::Up || from == cell => {}
            Tool::Draw | Tool::Erase => {
                self.paint(self.tool, &Vec::from_iter(from.line_to(cell)), work)
            }
            Tool::Nudge => work.edit(&mut |sheet| sheet.shift(from.offset_to(cell))),
            Tool::Fill | Tool::Grab => {}
        }
    }

    pub fn apply(&mut self, tool: Tool, work: &mut Work) {
        let (sheet, layer) = (work.history.sheet(), self.palette.layer);
        match tool {
            Tool::Draw | Tool::Fill
                if layer == Layer::Bonuses && sheet.get(Layer::Bricks, self.cursor) == EMPTY =>
            {
                work.say("A bonus goes on a brick.", palette::TEXT);
            }
            Tool::Draw | Tool::Erase => self.paint(tool, &[self.cursor], work),
            Tool::Fill => self.paint(tool, &sheet.region(layer, self.cursor), work),
            Tool::Grab => match self.palette.find(layer, sheet.get(layer, self.cursor)) {
                Some((index, _)) => {
                    self.lift(work);
                    self.choose(index, work);
                }
                None => work.say("Nothing of this palette is there.", palette::TEXT),
            },
            Tool::Nudge => {}
        }
    }

    fn paint(&self, tool: Tool, cells: &[Cell], work: &mut Work) {
        let letter = if tool == Tool::Erase { EMPTY } else { self.palette.brush().letter };
        work.edit(&mut |sheet| {
            for cell in cells.iter().flat_map(|&cell| self.mirror.images(cell)) {
                sheet.paint(self.palette.layer, cell, letter);
            }
        });
    }
}
