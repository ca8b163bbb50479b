//! The rasteriser, as a ratatui widget.

use dotcade_core::geometry::Vec2;
use dotcade_core::scene::{Area, Backdrop, ButtonKind, Fit, Line, Scene, palette};
use ratatui_core::buffer::Buffer;
use ratatui_core::layout::Rect;
use ratatui_core::widgets::Widget;

use super::paint::RowPainter;
use super::primitive::Primitive;
use super::viewport::Viewport;
use super::{backdrop, shapes, ui};
use crate::render_mode::RenderMode;
use crate::size::Size;

/// Draws a [`Scene`] in any part of a ratatui buffer that is at least [`Size::MIN`].
///
/// Keep it between frames: it caches the backdrop, and maps the mouse back into the world.
/// `examples/embedded.rs` plays Breakout with it.
#[derive(Debug)]
pub struct SceneWidget {
    mode: RenderMode,
    with_detail: bool,
    /// What the viewport and the backdrop were laid out for.
    key: Option<(Size, Backdrop, Fit)>,
    viewport: Viewport,
    /// Each with the lines that it touches. The backdrop's come first.
    primitives: Vec<(Area, Primitive)>,
    backdrop_length: usize,
}

impl SceneWidget {
    /// A widget that draws nothing until it is [laid out](Self::layout).
    pub fn new(mode: RenderMode) -> Self {
        let viewport = Viewport::new(Size::DEFAULT, Fit::Text);
        Self {
            mode,
            with_detail: true,
            key: None,
            viewport,
            primitives: Vec::new(),
            backdrop_length: 0,
        }
    }

    /// Sets whether later layouts include the shapes that are only detail, as they do at first.
    pub fn set_detail(&mut self, with_detail: bool) {
        self.with_detail = with_detail;
    }

    /// Lays `scene` out for an area of `size`.
    pub fn layout(&mut self, scene: &Scene, size: Size) {
        let size = size.usable();
        let key = Some((size, scene.backdrop, scene.fit));
        if self.key != key {
            self.key = key;
            self.viewport = Viewport::new(size, scene.fit);
            self.primitives.clear();
            self.extend(backdrop::place(
                scene.backdrop,
                scene.fit,
                &self.viewport,
                size,
                self.mode,
            ));
            self.backdrop_length = self.primitives.len();
        }
        self.primitives.truncate(self.backdrop_length);
        self.extend(if size.contains(Size::MIN) {
            self.place(scene, size)
        } else {
            too_small(size)
        });
    }

    /// The point in the world at this many cells from the widget's top left corner. The middle of
    /// that corner's cell is at (0.5, 0.5).
    pub fn to_world(&self, cells: Vec2) -> Vec2 {
        self.viewport.cells_to_world(cells)
    }

    pub(super) fn mode(&self) -> RenderMode {
        self.mode
    }

    pub(super) fn primitives(&self) -> &[(Area, Primitive)] {
        &self.primitives
    }

    fn extend(&mut self, primitives: Vec<Primitive>) {
        let with_lines = |primitive: Primitive| (primitive.lines(), primitive);
        self.primitives.extend(primitives.into_iter().map(with_lines));
    }

    fn place(&self, scene: &Scene, size: Size) -> Vec<Primitive> {
        let mut primitives = Vec::with_capacity(2 * scene.shapes.len() + 16);
        self.place_ui(scene, size, true, &mut primitives);
        shapes::place(&scene.shapes, &self.viewport, self.mode, self.with_detail, &mut primitives);
        if let Some(text_area) = &scene.text_area {
            ui::place_text_area(text_area, &self.viewport, &mut primitives);
        }
        self.place_ui(scene, size, false, &mut primitives);
        primitives
    }

    /// Places the text and buttons that lie `behind` the shapes, or else the rest.
    fn place_ui(&self, scene: &Scene, size: Size, behind: bool, primitives: &mut Vec<Primitive>) {
        for text in scene.texts.iter().filter(|text| text.behind == behind) {
            ui::place_text(text, &self.viewport, size, primitives);
        }
        for button in &scene.buttons {
            // A cell cannot be translucent, so play is drawn over a button that must not hide it.
            if (button.kind == ButtonKind::Overlay) == behind {
                ui::place_button(button, &self.viewport, self.mode, primitives);
            }
        }
    }
}

/// Only the lines of `area` that lie in the buffer are painted.
impl Widget for &SceneWidget {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let visible = area.intersection(buffer.area);
        if visible.is_empty() {
            return;
        }
        for row in visible.rows() {
            let line = i32::from(row.y - area.y);
            let mut painter = RowPainter::new(buffer, row, line, self.mode);
            for (lines, primitive) in &self.primitives {
                if (lines.top..lines.bottom).contains(&line) {
                    painter.paint(primitive);
                }
            }
            painter.finish();
        }
    }
}

fn too_small(size: Size) -> Vec<Primitive> {
    let (columns, lines) = (i32::from(size.columns), i32::from(size.lines));
    let mut primitives = vec![Primitive::Clear(Area::new(0, 0, columns, lines), palette::NIGHT)];
    let message = [
        Line::new(format!("Needs {}", Size::MIN), palette::YELLOW),
        Line::new(format!("This is {size}"), palette::TEXT),
    ];
    for (line, text) in ((lines - 1) / 2..).zip(&message) {
        ui::place_line(text, (columns - text.width() as i32).max(0) / 2, line, &mut primitives);
    }
    primitives
}
