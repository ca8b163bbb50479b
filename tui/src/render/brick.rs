//! Places bricks so that each can be counted, keeps its colour and shows its pattern.

use dotcade_core::scene::{Area, Brick, Color, Pattern, palette};

use super::geometry::moving_area;
use super::primitive::Primitive;
use super::viewport::{CELL_HEIGHT, CELL_WIDTH, Viewport, cell_size, cells_of};
use crate::glyphs::Glyphs;
use crate::render_mode::{BlockUse, RenderMode};

/// A label of four columns, and an end on each side.
const MIN_PLATE_COLUMNS: i32 = 6;
const DARK_SQUARE_BRIGHTNESS: f32 = 0.75;
const MINIATURE_DOTS: i32 = 2;
const STRIPE_PITCH_DOTS: usize = 3;

pub fn place(
    brick: &Brick,
    color: Color,
    viewport: &Viewport,
    mode: RenderMode,
    primitives: &mut Vec<Primitive>,
) {
    let body = viewport.area(brick.rect);
    let face = face(body, mode);
    let in_blocks = needs_blocks(brick.pattern, body, mode);
    // Blocks cannot show a gap of one dot, so such rows are told apart by their brightness.
    let is_shaded = in_blocks && body.height() - face.height() == 1 && is_dark_square(brick);
    let color = if is_shaded { color.scaled(DARK_SQUARE_BRIGHTNESS) } else { color };
    let fill = |dots| Primitive::Fill(dots, color);
    let rule = |top| fill(Area { top, bottom: top + 1, ..face });
    let post = |left| fill(Area { left, right: left + 1, ..face });
    let first = primitives.len();
    let sign = sign(brick.pattern, body, face, color);
    match brick.pattern {
        Pattern::Pill | Pattern::Barbed => plate(brick, color, viewport, mode, primitives),
        // A miniature has room for its colour alone.
        _ if body.height() <= MINIATURE_DOTS => {
            primitives.push(fill(Area { bottom: body.bottom.max(face.bottom), ..face }));
        }
        Pattern::Slab => primitives.push(fill(body)),
        Pattern::Outline => {
            primitives.extend([face.top, face.bottom - 1].map(rule));
            primitives.extend([face.left, face.right - 1].map(post));
        }
        Pattern::Courses => primitives.extend((face.top..face.bottom).step_by(2).map(rule)),
        Pattern::Stripes => primitives.extend(stripes(face, color)),
        _ => {
            if !in_blocks {
                tint(brick, body, color, mode, primitives);
            }
            if sign.is_some() || brick.pattern == Pattern::Solid {
                primitives.push(fill(face));
            } else {
                // Rows share lines here, so a notch must stand for the sign.
                let notch = face.left + face.width() / 2;
                primitives.extend(
                    [Area { right: notch, ..face }, Area { left: notch + 1, ..face }].map(fill),
                );
            }
        }
    }
    if in_blocks {
        Primitive::wrap(&mut primitives[first..], |dots| Primitive::Solid(Glyphs::Blocks, dots));
    }
    primitives.extend(sign);
}

/// A brick that is off the grid. It keeps one size, and has no tint to flicker from cell to cell.
pub fn place_moving(
    brick: &Brick,
    color: Color,
    viewport: &Viewport,
    primitives: &mut Vec<Primitive>,
) {
    let body = moving_area(brick.rect, viewport);
    let face = Area {
        right: body.right - 1,
        bottom: body.bottom - i32::from(body.height() > MINIATURE_DOTS),
        ..body
    };
    match brick.pattern {
        Pattern::Slab => {
            primitives.push(Primitive::Fill(Area { right: body.right + 1, ..body }, color))
        }
        Pattern::Stripes => primitives.extend(stripes(face, color)),
        _ => primitives.push(Primitive::Fill(face, color)),
    }
    primitives.extend(sign(brick.pattern, body, face, color));
}

/// Whether a brick is drawn in blocks: if its row shares a line with another, so that it cannot be
/// tinted, or if the terminal's dots are too faint even on a tint.
fn needs_blocks(pattern: Pattern, body: Area, mode: RenderMode) -> bool {
    use Pattern::{Barbed, Courses, Outline, Pill, Stripes};
    let is_filled = !matches!(pattern, Pill | Barbed | Outline | Courses | Stripes);
    let fits = body.height() >= CELL_HEIGHT && body.height() % 2 == 0 && body.top % 2 == 0;
    is_filled && fits && prefers_blocks(body, mode)
}

/// Whether the rows of a wall are drawn in blocks, though the rest of the picture is in braille.
fn prefers_blocks(body: Area, mode: RenderMode) -> bool {
    mode.glyphs == Glyphs::Braille
        && match mode.blocks {
            BlockUse::Never => false,
            BlockUse::ForSharedLines => body.height() % CELL_HEIGHT != 0,
            BlockUse::ForSolidShapes => body.height() > CELL_HEIGHT || mode.has_256_colors(),
        }
}

/// Whether a brick is on a dark square, if the wall is taken as a chessboard.
fn is_dark_square(brick: &Brick) -> bool {
    (brick.rect.min / brick.rect.size() + 0.25).floor().element_sum() as i32 % 2 == 0
}

/// The characters in the middle of a brick, if its pattern has any and they fit.
fn sign(pattern: Pattern, body: Area, face: Area, color: Color) -> Option<Primitive> {
    let text = match pattern {
        Pattern::Studs(..2) => "1",
        Pattern::Studs(2) => "2",
        Pattern::Studs(_) => "3",
        Pattern::Crosses(count) => &"+++"[..usize::from(count.min(3))],
        Pattern::Star => ">*<",
        Pattern::Arrows => "<o>",
        Pattern::Outline => "?",
        _ => return None,
    };
    let cells = cells_of(face);
    let spare = cells.width() - text.len() as i32;
    (body.height() >= CELL_HEIGHT && spare > 0).then(|| Primitive::Text {
        column: cells.left + spare / 2,
        line: cells.top + (cells.height() - 1) / 2,
        text: text.to_owned(),
        color,
        inverse: pattern == Pattern::Star,
    })
}

fn stripes(face: Area, color: Color) -> impl Iterator<Item = Primitive> {
    let lean = face.height().min(face.width()) - 1;
    let pitch = STRIPE_PITCH_DOTS.min(face.height() as usize);
    (face.left..face.right - lean).step_by(pitch).map(move |x| Primitive::Stroke {
        ends: [[x, face.bottom - 1], [x + lean, face.top]],
        brush: 1,
        color,
    })
}

/// The dots of a brick, less the gaps to its neighbours.
fn face(body: Area, mode: RenderMode) -> Area {
    let shows_single_dots = match mode.glyphs {
        Glyphs::Braille => !prefers_blocks(body, mode) || body.height() == CELL_HEIGHT,
        Glyphs::Octants | Glyphs::Sextants => true,
        Glyphs::Blocks | Glyphs::Halves => false,
    };
    // A gap of two dots keeps rows that do not fill whole lines out of each other's cells, and is
    // the least that blocks can show.
    let gap = if body.height() % 2 == 0 && (body.height() % CELL_HEIGHT != 0 || !shows_single_dots)
    {
        2
    } else {
        1
    };
    let side_gap = if mode.glyphs == Glyphs::Halves { CELL_WIDTH } else { 1 };
    let (width, height) = ((body.width() - side_gap).max(1), (body.height() - gap).max(1));
    Area::new(body.left, body.top, width, height)
}

fn tint(
    brick: &Brick,
    body: Area,
    color: Color,
    mode: RenderMode,
    primitives: &mut Vec<Primitive>,
) {
    let whole_cells = [body.left, body.right].iter().all(|x| x % CELL_WIDTH == 0)
        && [body.top, body.bottom].iter().all(|y| y % CELL_HEIGHT == 0);
    if whole_cells && mode.glyphs == Glyphs::Braille {
        let tint = mode.tint(color, is_dark_square(brick));
        primitives.extend(tint.map(|tint| Primitive::Tint(cells_of(body), tint)));
    }
}

/// Clears the one line that a label in the middle of `brick` falls on, and marks its ends. A harmful
/// capsule is a solid bar, which no colour is needed to tell.
fn plate(
    brick: &Brick,
    color: Color,
    viewport: &Viewport,
    mode: RenderMode,
    primitives: &mut Vec<Primitive>,
) {
    let centre = viewport.to_dots(brick.rect.centre()) / cell_size();
    let half = (brick.rect.size().x * viewport.scale().x / cell_size().x / 2.0).round() as i32;
    let columns = (2 * half).max(MIN_PLATE_COLUMNS);
    let (left, line) =
        (centre.x.round() as i32 - columns / 2, viewport.line_of(brick.rect.centre()));
    let background = mode.tint(color, true).unwrap_or(palette::NIGHT);
    primitives.push(Primitive::Clear(Area::new(left, line, columns, 1), background));
    let mut write = |column, text: String, inverse| {
        primitives.push(Primitive::Text { column, line, text, color, inverse })
    };
    if brick.pattern == Pattern::Barbed {
        write(left, format!("!{}!", " ".repeat(columns as usize - 2)), true);
    } else {
        write(left, "(".to_owned(), false);
        write(left + columns - 1, ")".to_owned(), false);
    }
}
