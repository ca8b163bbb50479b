//! Places bricks so that each can be counted, keeps its colour and shows its pattern.

use dotcade_core::scene::{Area, Brick, Color, Pattern, palette};

use super::mark::Mark;
use super::viewport::{CELL_HEIGHT, CELL_WIDTH, Viewport, cell_size, cells_of};
use crate::look::{Glyphs, Look};

/// A label of four columns, and an end on each side.
const MIN_PLATE_COLUMNS: i32 = 6;
const MINIATURE_DOTS: i32 = 2;
const STRIPE_PITCH_DOTS: usize = 3;

pub fn place(brick: &Brick, color: Color, viewport: &Viewport, look: Look, marks: &mut Vec<Mark>) {
    let body = viewport.area(brick.rect);
    let face = face(body, look);
    let fill = |dots| Mark::Fill(dots, color);
    let rule = |top| fill(Area { top, bottom: top + 1, ..face });
    let post = |left| fill(Area { left, right: left + 1, ..face });
    let sign = sign(brick.pattern, body, face, color);
    match brick.pattern {
        Pattern::Pill => plate(brick, ['(', ')'], color, viewport, look, marks),
        Pattern::Barbed => plate(brick, ['!', '!'], color, viewport, look, marks),
        // A miniature has room for its colour alone.
        _ if body.height() <= MINIATURE_DOTS => {
            marks.push(fill(Area { bottom: body.bottom.max(face.bottom), ..face }));
        }
        Pattern::Slab => marks.push(fill(body)),
        Pattern::Outline => {
            marks.extend([face.top, face.bottom - 1].map(rule));
            marks.extend([face.left, face.right - 1].map(post));
        }
        Pattern::Courses => marks.extend((face.top..face.bottom).step_by(2).map(rule)),
        Pattern::Stripes => marks.extend(stripes(face, color)),
        _ => {
            tint(brick, body, color, look, marks);
            if sign.is_some() || brick.pattern == Pattern::Solid {
                marks.push(fill(face));
            } else {
                // Rows share lines here, so a notch must stand for the sign.
                let notch = face.left + face.width() / 2;
                marks.extend(
                    [Area { right: notch, ..face }, Area { left: notch + 1, ..face }].map(fill),
                );
            }
        }
    }
    marks.extend(sign);
}

/// The characters in the middle of a brick, if its pattern has any and they fit.
fn sign(pattern: Pattern, body: Area, face: Area, color: Color) -> Option<Mark> {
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
    (body.height() >= CELL_HEIGHT && spare > 0).then(|| Mark::Write {
        column: cells.left + spare / 2,
        line: cells.top + (cells.height() - 1) / 2,
        text: text.to_owned(),
        color,
        inverse: pattern == Pattern::Star,
    })
}

fn stripes(face: Area, color: Color) -> impl Iterator<Item = Mark> {
    let lean = face.height().min(face.width()) - 1;
    let pitch = STRIPE_PITCH_DOTS.min(face.height() as usize);
    (face.left..face.right - lean).step_by(pitch).map(move |x| Mark::Stroke {
        ends: [[x, face.bottom - 1], [x + lean, face.top]],
        brush: 1,
        color,
    })
}

/// The dots of a brick, less the gaps to its neighbours.
fn face(body: Area, look: Look) -> Area {
    let braille = look.glyphs == Glyphs::Braille;
    // A gap of two dots keeps rows that do not fill whole lines out of each other's cells, and is
    // the least that blocks can show.
    let gap = if body.height() % 2 == 0 && (body.height() % CELL_HEIGHT != 0 || !braille) {
        2
    } else {
        1
    };
    let side_gap = if look.glyphs == Glyphs::Halves { CELL_WIDTH } else { 1 };
    let (width, height) = ((body.width() - side_gap).max(1), (body.height() - gap).max(1));
    Area::new(body.left, body.top, width, height)
}

fn tint(brick: &Brick, body: Area, color: Color, look: Look, marks: &mut Vec<Mark>) {
    let whole_cells = [body.left, body.right].iter().all(|x| x % CELL_WIDTH == 0)
        && [body.top, body.bottom].iter().all(|y| y % CELL_HEIGHT == 0);
    if whole_cells && look.glyphs == Glyphs::Braille {
        let square = (brick.rect.min / brick.rect.size() + 0.25).floor().element_sum() as i32;
        let tint = look.tint(color, square % 2 == 0);
        marks.extend(tint.map(|tint| Mark::Tint(cells_of(body), tint)));
    }
}

/// Clears the one line that a label in the middle of `brick` falls on, and marks its ends.
fn plate(
    brick: &Brick,
    [open, close]: [char; 2],
    color: Color,
    viewport: &Viewport,
    look: Look,
    marks: &mut Vec<Mark>,
) {
    let centre = viewport.to_dots(brick.rect.centre()) / cell_size();
    let half = (brick.rect.size().x * viewport.scale().x / cell_size().x / 2.0).round() as i32;
    let columns = (2 * half).max(MIN_PLATE_COLUMNS);
    let (left, line) =
        (centre.x.round() as i32 - columns / 2, viewport.line_of(brick.rect.centre()));
    let paper = look.tint(color, true).unwrap_or(palette::NIGHT);
    marks.push(Mark::Clear(Area::new(left, line, columns, 1), paper));
    for (column, end) in [(left, open), (left + columns - 1, close)] {
        marks.push(Mark::Write { column, line, text: end.into(), color, inverse: true });
    }
}
