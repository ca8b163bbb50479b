//! Places small text and buttons on cells, as real characters.

use dotcade_core::geometry::vec2;
use dotcade_core::scene::{Area, Button, ButtonKind, ButtonState, Line, Text, TextArea, palette};
use dotcade_core::text;

use super::primitive::Primitive;
use super::viewport::{ROUNDING_BIAS, Viewport, cell_size};
use crate::render_mode::RenderMode;
use crate::size::Size;

pub fn place_text(text: &Text, viewport: &Viewport, size: Size, primitives: &mut Vec<Primitive>) {
    let anchor = viewport.to_cells_evenly(text.anchor);
    let width = text.lines.iter().map(Line::width).max().unwrap_or(0) as i32;
    let left = (anchor.x - text.columns_before_anchor() - ROUNDING_BIAS).round() as i32;
    let left = left.min(i32::from(size.columns) - width).max(0);
    let top = (anchor.y - text.lines.len() as f32 / 2.0 - ROUNDING_BIAS).round() as i32;
    for (line, content) in (top..).zip(&text.lines) {
        place_line(content, left, line, primitives);
    }
}

pub fn place_text_area(page: &TextArea, viewport: &Viewport, primitives: &mut Vec<Primitive>) {
    let [min, max] = [page.area.min, page.area.max]
        .map(|corner| (viewport.to_cells_evenly(corner) - ROUNDING_BIAS).round());
    let lines = page.lines((max.x - min.x) as usize, (max.y - min.y) as usize);
    for (line, content) in (min.y as i32..).zip(&lines) {
        place_line(content, min.x as i32, line, primitives);
    }
}

pub fn place_line(content: &Line, mut column: i32, line: i32, primitives: &mut Vec<Primitive>) {
    for span in &content.spans {
        let (text, color, inverse) = (span.text().to_owned(), span.color, span.inverse);
        primitives.push(Primitive::Text { column, line, text, color, inverse });
        column += text::width(span.text()) as i32;
    }
}

pub fn place_button(
    button: &Button,
    viewport: &Viewport,
    mode: RenderMode,
    primitives: &mut Vec<Primitive>,
) {
    if button.kind == ButtonKind::Link {
        return;
    }
    let cells = button_cells(button, viewport);
    let lit = button.state != ButtonState::Idle;
    let (color, inverse) = match (button.state, button.kind) {
        (ButtonState::Pressed, _) => (palette::TEXT, true),
        (ButtonState::Focused, _) => (button.color, true),
        (_, ButtonKind::Tab { selected: true }) => (button.color, false),
        (_, ButtonKind::Push) => (palette::TEXT, false),
        _ => (palette::DIM, false),
    };
    let has_background =
        matches!(button.kind, ButtonKind::Push | ButtonKind::Tab { selected: true });
    if has_background && !lit && mode.has_256_colors() {
        primitives.push(Primitive::Clear(cells, palette::PANEL));
    }

    let columns = cells.width().max(0) as usize;
    let label = text::truncate(&button.label, columns);
    let spare = columns - text::width(label);
    // With few colours, brackets take the place of the background.
    let bracketed = has_background && spare >= 2 && !mode.has_256_colors();
    let (open, close, spare) = if bracketed { ("[", "]", spare - 2) } else { ("", "", spare) };
    let (before, after) = (" ".repeat(spare / 2), " ".repeat(spare - spare / 2));
    for line in cells.top..cells.bottom {
        let text = if line == cells.top + cells.height() / 2 {
            format!("{open}{before}{label}{after}{close}")
        } else {
            " ".repeat(columns)
        };
        primitives.push(Primitive::Text { column: cells.left, line, text, color, inverse });
    }
}

/// The cells to draw a button on. Their centres are all within it, and they make an odd number of
/// lines, so that the label has a middle one.
fn button_cells(button: &Button, viewport: &Viewport) -> Area {
    let edge = |place| (viewport.to_dots(place) / cell_size() - 0.5).ceil();
    let (min, max) = (edge(button.rect.min), edge(button.rect.max));
    let room = button.rect.size().y * viewport.scale().y / cell_size().y;
    let lines = (((room - 1.0) / 2.0).max(0.0) as i32 * 2 + 1).min((max.y - min.y) as i32).max(1);
    let middle = viewport.to_cells_evenly(button.rect.centre()) - vec2(0.0, ROUNDING_BIAS);
    let top = (middle.y as i32 - lines / 2).min(max.y as i32 - lines).max(min.y as i32);
    Area::new(min.x as i32, top, (max.x - min.x) as i32, lines)
}
