//! Places small text and buttons on cells, as real characters.

use dotcade_core::geometry::vec2;
use dotcade_core::scene::{Area, Button, ButtonState, ButtonStyle, Line, Page, Text, palette};
use dotcade_core::words;

use super::mark::Mark;
use super::viewport::{NUDGE, Viewport, cell_size};
use crate::look::Look;
use crate::size::Size;

pub fn place_text(text: &Text, viewport: &Viewport, size: Size, marks: &mut Vec<Mark>) {
    let anchor = viewport.to_cells_evenly(text.anchor);
    let width = text.lines.iter().map(Line::width).max().unwrap_or(0) as i32;
    let left = (anchor.x - text.columns_before_anchor() - NUDGE).round() as i32;
    let left = left.min(i32::from(size.columns) - width).max(0);
    let top = (anchor.y - text.lines.len() as f32 / 2.0 - NUDGE).round() as i32;
    for (line, content) in (top..).zip(&text.lines) {
        place_line(content, left, line, marks);
    }
}

pub fn place_page(page: &Page, viewport: &Viewport, marks: &mut Vec<Mark>) {
    let [min, max] = [page.area.min, page.area.max]
        .map(|corner| (viewport.to_cells_evenly(corner) - NUDGE).round());
    let lines = page.lines((max.x - min.x) as usize, (max.y - min.y) as usize);
    for (line, content) in (min.y as i32..).zip(&lines) {
        place_line(content, min.x as i32, line, marks);
    }
}

pub fn place_line(content: &Line, mut column: i32, line: i32, marks: &mut Vec<Mark>) {
    for span in &content.spans {
        let (text, color, inverse) = (span.text().to_owned(), span.color, span.inverse);
        marks.push(Mark::Write { column, line, text, color, inverse });
        column += words::width(span.text()) as i32;
    }
}

pub fn place_button(button: &Button, viewport: &Viewport, look: Look, marks: &mut Vec<Mark>) {
    let cells = button_cells(button, viewport);
    let lit = button.state != ButtonState::Idle;
    let (color, inverse) = match (button.state, button.style) {
        (ButtonState::Pressed, _) => (palette::TEXT, true),
        (ButtonState::Focused, _) => (button.color, true),
        (_, ButtonStyle::Tab { chosen: true }) => (button.color, false),
        (_, ButtonStyle::Plate) => (palette::TEXT, false),
        (_, ButtonStyle::Tab { chosen: false } | ButtonStyle::Ghost) => (palette::DIM, false),
    };
    let plated = matches!(button.style, ButtonStyle::Plate | ButtonStyle::Tab { chosen: true });
    if plated && !lit && look.is_rich() {
        marks.push(Mark::Clear(cells, palette::PANEL));
    }

    let columns = cells.width().max(0) as usize;
    let label = words::clipped(&button.label, columns);
    let spare = columns - words::width(label);
    // With few colours, brackets are the plate.
    let bracketed = plated && spare >= 2 && !look.is_rich();
    let (open, close, spare) = if bracketed { ("[", "]", spare - 2) } else { ("", "", spare) };
    let (before, after) = (" ".repeat(spare / 2), " ".repeat(spare - spare / 2));
    for line in cells.top..cells.bottom {
        let text = if line == cells.top + cells.height() / 2 {
            format!("{open}{before}{label}{after}{close}")
        } else {
            " ".repeat(columns)
        };
        marks.push(Mark::Write { column: cells.left, line, text, color, inverse });
    }
}

/// The cells to draw a button on. Their centres are all within it, and they make an odd number of
/// lines, so that the label has a middle one.
fn button_cells(button: &Button, viewport: &Viewport) -> Area {
    let edge = |place| (viewport.to_dots(place) / cell_size() - 0.5).ceil();
    let (min, max) = (edge(button.rect.min), edge(button.rect.max));
    let room = button.rect.size().y * viewport.scale().y / cell_size().y;
    let lines = (((room - 1.0) / 2.0).max(0.0) as i32 * 2 + 1).min((max.y - min.y) as i32).max(1);
    let middle = viewport.to_cells_evenly(button.rect.centre()) - vec2(0.0, NUDGE);
    let top = (middle.y as i32 - lines / 2).min(max.y as i32 - lines).max(min.y as i32);
    Area::new(min.x as i32, top, (max.x - min.x) as i32, lines)
}
