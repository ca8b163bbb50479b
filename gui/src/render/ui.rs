//! Turns small text and buttons into sprites.

use dotcade_core::geometry::{Rect, Vec2, vec2};
use dotcade_core::scene::{
    Area, Button, ButtonKind, ButtonState, COLUMN_WIDTH, Color, LINE_HEIGHT, Line, Text, TextArea,
    palette,
};
use dotcade_core::text;
use unicode_width::UnicodeWidthChar;

use super::canvas::pixels;
use super::glyphs::{Glyph, SMALL_HEIGHT};
use super::sprite::{Primitive, Sprite};

/// From the edge of a column to the middle of a character's first stem.
const BEARING_PIXELS: i32 = 2;
/// Running text is set closer than the grid, to show more of it.
const PAGE_LINE_HEIGHT: f32 = 20.0;

pub fn place_text(text: &Text, sprites: &mut Vec<Sprite>) {
    let left = text.anchor.x - text.columns_before_anchor() * COLUMN_WIDTH;
    let top = text.anchor.y - text.lines.len() as f32 * LINE_HEIGHT / 2.0;
    for (index, line) in text.lines.iter().enumerate() {
        place_line(line, vec2(left, top + (index as f32 + 0.5) * LINE_HEIGHT), sprites);
    }
}

pub fn place_text_area(page: &TextArea, sprites: &mut Vec<Sprite>) {
    let room = page.area.size() / vec2(COLUMN_WIDTH, PAGE_LINE_HEIGHT);
    for (index, line) in page.lines(room.x as usize, room.y as usize).iter().enumerate() {
        place_line(
            line,
            page.area.min + vec2(0.0, (index as f32 + 0.5) * PAGE_LINE_HEIGHT),
            sprites,
        );
    }
}

/// Places a line by the middle of its left edge.
fn place_line(line: &Line, mut at: Vec2, sprites: &mut Vec<Sprite>) {
    for span in &line.spans {
        let width = text::width(span.text()) as f32 * COLUMN_WIDTH;
        if span.inverse {
            let plate = Rect::new(at.x, at.y - 10.0, width, 21.0);
            sprites.push(Sprite::new(Primitive::Fill(pixels(plate)), span.color, 1.0));
        }
        let foreground = if span.inverse { palette::NIGHT } else { span.color };
        place_characters(span.text(), at, foreground, 1.0, sprites);
        at.x += width;
    }
}

/// Places characters by the middle of their left edge.
pub fn place_characters(
    text: &str,
    at: Vec2,
    color: Color,
    opacity: f32,
    sprites: &mut Vec<Sprite>,
) {
    let (mut next, top) =
        (at.x.round() as i32 + BEARING_PIXELS, at.y.round() as i32 - SMALL_HEIGHT / 2);
    let mut left = next;
    for character in text.chars() {
        // An accent takes no room, and lands on the letter before it.
        let columns = character.width().unwrap_or(0) as i32;
        if columns > 0 {
            left = next;
            next += columns * COLUMN_WIDTH as i32;
        }
        if character != ' ' && (columns > 0 || matches!(character, '\u{300}'..'\u{2000}')) {
            let primitive = Primitive::Glyph { glyph: Glyph::Small(character), left, top };
            sprites.push(Sprite::new(primitive, color, opacity));
        }
    }
}

pub fn place_button(button: &Button, sprites: &mut Vec<Sprite>) {
    if button.kind == ButtonKind::Link {
        return;
    }
    let pressed = button.state == ButtonState::Pressed;
    let lit = button.state != ButtonState::Idle;
    let (area, color) = (pixels(button.rect).expand(-1 - i32::from(pressed)), button.color);
    let mut add = |primitive, color, opacity| sprites.push(Sprite::new(primitive, color, opacity));
    let rim = Primitive::Outline { area, thickness: 2 };
    let foreground = match button.kind {
        _ if lit => {
            add(Primitive::Glow { body: area, reach: if pressed { 6 } else { 12 } }, color, 1.0);
            add(
                Primitive::Fill(area),
                if pressed { color.mix(palette::WHITE, 0.4) } else { color },
                1.0,
            );
            add(
                Primitive::Fill(Area { top: area.top + area.height() / 2, ..area }),
                palette::NIGHT,
                0.12,
            );
            add(rim, color.mix(palette::WHITE, 0.6), 1.0);
            palette::NIGHT
        }
        ButtonKind::Push => {
            add(Primitive::Fill(area), palette::PANEL, 0.92);
            add(rim, palette::PANEL.mix(color, 0.45), 1.0);
            palette::TEXT
        }
        ButtonKind::Tab { selected: true } => {
            add(Primitive::Fill(area), color, 0.16);
            add(Primitive::Fill(Area { top: area.bottom - 2, ..area }), color, 1.0);
            color
        }
        ButtonKind::Tab { selected: false } | ButtonKind::Link => palette::DIM,
        ButtonKind::Subtle | ButtonKind::Overlay => {
            add(Primitive::Fill(area), palette::DIM, 0.14);
            palette::DIM
        }
    };
    let half_width = text::width(&button.label) as f32 * COLUMN_WIDTH / 2.0;
    let start = button.rect.centre() + vec2(-half_width, f32::from(u8::from(pressed)));
    place_characters(&button.label, start, foreground, 1.0, sprites);
}
