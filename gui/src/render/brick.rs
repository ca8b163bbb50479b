//! Bevelled bricks, the patterns on them, and plates for labels.

use dotcade_core::scene::{Area, Brick, Color, Geometry, Pattern, Shape, palette};

use super::canvas::{Canvas, blend, pixels};

const BEVEL_PIXELS: i32 = 2;
const RIM_PIXELS: i32 = 2;
const STRIPE_PIXELS: i32 = 6;
/// How far apart the emblems of a count stand.
const BADGE_PITCH_PIXELS: i32 = 12;

/// A one-bit image, with one entry for each row.
struct Bitmap {
    width: i32,
    rows: &'static [u32],
}

const STUD: Bitmap = Bitmap { width: 8, rows: &[0x3c, 0x7e, 0xff, 0xff, 0xff, 0xff, 0x7e, 0x3c] };
const CROSS: Bitmap =
    Bitmap { width: 9, rows: &[0x038, 0x038, 0x038, 0x1ff, 0x1ff, 0x1ff, 0x038, 0x038, 0x038] };
const STAR: Bitmap = Bitmap {
    width: 19,
    rows: &[
        0b0000000001000000000,
        0b0001100011100011000,
        0b0000111011101110000,
        0b0000011111111100000,
        0b0001111111111111000,
        0b1111111111111111111,
        0b0001111111111111000,
        0b0000011111111100000,
        0b0000111011101110000,
        0b0001100011100011000,
        0b0000000001000000000,
    ],
};
const ARROWS: Bitmap = Bitmap {
    width: 27,
    rows: &[
        0b000011000000000000000110000,
        0b000111000000111000000111000,
        0b001110000001111100000011100,
        0b011100000011111110000001110,
        0b111000000011111110000000111,
        0b011100000011111110000001110,
        0b001110000001111100000011100,
        0b000111000000111000000111000,
        0b000011000000000000000110000,
    ],
};

/// A brick on pixels.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tile {
    pub area: Area,
    pattern: Pattern,
}

impl Tile {
    pub fn new(brick: &Brick) -> Self {
        Self { area: pixels(brick.rect), pattern: brick.pattern }
    }
}

/// The bricks of `run` whose light can be seen. A plate has none, and a brick with eight neighbours
/// lights only what they cover.
pub fn glowing(run: &[Shape]) -> impl Iterator<Item = (&Shape, &Brick)> {
    let bricks = run.iter().filter_map(|shape| match &shape.geometry {
        Geometry::Brick(Brick { pattern: Pattern::Pill | Pattern::Barbed, .. }) => None,
        Geometry::Brick(brick) => Some((shape, brick)),
        _ => None,
    });
    let place = |brick: &Brick| {
        let cell = (brick.rect.min / brick.rect.size() + 0.25).floor();
        [cell.y, cell.x].map(|along| i32::from(along as i16))
    };
    let opaque = bricks.clone().filter(|(_, brick)| brick.pattern != Pattern::Outline);
    let mut taken: Vec<[i32; 2]> = opaque.map(|(_, brick)| place(brick)).collect();
    taken.sort_unstable();
    bricks.filter(move |(_, brick)| {
        let [row, column] = place(brick);
        (row - 1..=row + 1).any(|row| {
            let three = [column - 1, column, column + 1].map(|column| [row, column]);
            !taken[taken.partition_point(|cell| *cell < three[0])..].starts_with(&three)
        })
    })
}

pub fn paint(tile: &Tile, color: Color, opacity: u32, canvas: &mut Canvas) {
    let mut brush = Brush { area: tile.area, color, opacity, canvas };
    let (dark, light) = (color.scaled(0.3), color.mix(palette::WHITE, 0.8));
    match tile.pattern {
        Pattern::Solid => drop(brush.block()),
        Pattern::Studs(count) => brush.badge(&STUD, count, [dark, light]),
        Pattern::Crosses(count) => brush.badge(&CROSS, count, [dark, light]),
        Pattern::Star => brush.badge(&STAR, 1, [palette::YELLOW, dark]),
        Pattern::Arrows => brush.badge(&ARROWS, 1, [dark, light]),
        Pattern::Slab => brush.slab(),
        Pattern::Courses => brush.courses(),
        Pattern::Stripes => brush.stripes(),
        Pattern::Outline => brush.outline(),
        Pattern::Pill => brush.plate(|rise, half| half - (half * half - rise * rise).sqrt()),
        Pattern::Barbed => brush.plate(|rise, half| (half - rise) * 0.55),
    }
}

struct Brush<'a, 'b> {
    area: Area,
    color: Color,
    opacity: u32,
    canvas: &'a mut Canvas<'b>,
}

impl Brush<'_, '_> {
    fn fill(&mut self, area: Area, color: Color) {
        self.canvas.fill(area, color, self.opacity);
    }

    /// Paints a dark seam, a bevel lit from the top left and a glossy face. Returns the face's
    /// area.
    fn block(&mut self) -> Area {
        let color = self.color;
        self.canvas.outline(self.area, 1, color.scaled(0.22), self.opacity);
        let body = self.area.expand(-1);
        let face = body.expand(-BEVEL_PIXELS.min(body.height() / 4));
        self.fill(Area { bottom: face.top, ..body }, color.mix(palette::WHITE, 0.6));
        self.fill(Area { top: face.bottom, ..body }, color.scaled(0.42));
        self.fill(
            Area { left: body.left, right: face.left, ..face },
            color.mix(palette::WHITE, 0.25),
        );
        self.fill(Area { left: face.right, right: body.right, ..face }, color.scaled(0.55));
        for y in face.top.max(self.canvas.clip.top)..face.bottom.min(self.canvas.clip.bottom) {
            let down = (y - face.top) as f32 / face.height() as f32;
            let shade = if down < 0.4 { 1.0 - 0.15 * down } else { 0.9 - 0.22 * down };
            self.fill(Area { top: y, bottom: y + 1, ..face }, color.scaled(shade));
        }
        face
    }

    /// A block with `count` emblems on it if they fit, each over a relief one pixel lower.
    fn badge(&mut self, bitmap: &Bitmap, count: u8, [foreground, relief]: [Color; 2]) {
        let face = self.block();
        let width = bitmap.width + (i32::from(count) - 1) * BADGE_PITCH_PIXELS;
        let height = bitmap.rows.len() as i32;
        if width > face.width() || height >= face.height() {
            return;
        }
        let (left, top) =
            (face.left + (face.width() - width) / 2, face.top + (face.height() - height) / 2);
        for left in (left..).step_by(BADGE_PITCH_PIXELS as usize).take(count.into()) {
            self.stamp(bitmap, left, top + 1, relief);
            self.stamp(bitmap, left, top, foreground);
        }
    }

    fn stamp(&mut self, bitmap: &Bitmap, left: i32, top: i32, color: Color) {
        let area = Area::new(left, top, bitmap.width, bitmap.rows.len() as i32);
        let opacity = self.opacity;
        self.canvas.rows(area, |y, first, row| {
            let bits = bitmap.rows[(y - top) as usize];
            for (pixel, x) in row.iter_mut().zip(first..) {
                if bits >> (area.right - 1 - x) & 1 == 1 {
                    *pixel = blend(*pixel, color.to_hex(), opacity);
                }
            }
        });
    }

    /// Flat metal with a rivet in each corner.
    fn slab(&mut self) {
        let (area, color) = (self.area, self.color);
        self.fill(area, color.scaled(0.52));
        self.fill(Area { bottom: area.top + 1, ..area }, color);
        self.fill(Area { right: area.left + 1, ..area }, color.scaled(0.85));
        self.fill(Area { top: area.bottom - 1, ..area }, color.scaled(0.35));
        self.fill(Area { left: area.right - 1, ..area }, color.scaled(0.4));
        for x in [area.left + 3, area.right - 6] {
            for y in [area.top + 3, area.bottom - 6] {
                self.fill(Area::new(x + 1, y + 1, 2, 2), color.scaled(0.3));
                self.fill(Area::new(x, y, 2, 2), color.mix(palette::WHITE, 0.5));
            }
        }
    }

    /// Two courses of stones, whose joints are staggered.
    fn courses(&mut self) {
        let (area, color) = (self.area, self.color);
        let (middle, quarter) = (area.top + area.height() / 2, area.width() / 4);
        self.fill(area, color.scaled(0.25));
        for (top, bottom, joint) in
            [(area.top, middle, area.left + quarter), (middle, area.bottom, area.right - quarter)]
        {
            for (left, right) in [(area.left, joint - 1), (joint, area.right)] {
                self.fill(Area { left, right, top, bottom: bottom - 1 }, color.scaled(0.56));
                self.fill(Area { left, right, top, bottom: top + 1 }, color.scaled(0.85));
            }
        }
    }

    fn stripes(&mut self) {
        let (face, dark, opacity) = (self.block(), self.color.scaled(0.28).to_hex(), self.opacity);
        self.canvas.rows(face, |y, first, row| {
            for (pixel, x) in row.iter_mut().zip(first..) {
                if (x + y) / STRIPE_PIXELS % 2 == 0 {
                    *pixel = blend(*pixel, dark, opacity);
                }
            }
        });
    }

    fn outline(&mut self) {
        self.canvas.fill(self.area, self.color, self.opacity / 6);
        self.canvas.outline(self.area.expand(-1), 1, self.color, self.opacity);
    }

    /// A dark plate with a bright rim. `inset` says how far in a row starts, given its distance
    /// from the middle and half the plate's height.
    fn plate(&mut self, inset: impl Fn(f32, f32) -> f32) {
        let (area, half) = (self.area, self.area.height() as f32 / 2.0);
        for y in area.top.max(self.canvas.clip.top)..area.bottom.min(self.canvas.clip.bottom) {
            let rise = ((y - area.top) as f32 + 0.5 - half).abs();
            let row = |inset: i32| Area {
                left: area.left + inset,
                right: area.right - inset,
                top: y,
                bottom: y + 1,
            };
            self.fill(row(inset(rise, half).round() as i32), self.color);
            let inner = half - RIM_PIXELS as f32;
            if rise < inner {
                let inside = row(inset(rise, inner).round() as i32 + RIM_PIXELS);
                self.fill(inside, self.color.scaled(0.22));
            }
        }
    }
}
