//! The drawn map: the rooms that have been visited, and the ways on from them.

use crate::games::zuul::rules::state::State;
use crate::games::zuul::rules::world::{self, Exit, MapCell, RoomId, World};
use crate::geometry::{Rect, Vec2, vec2};
use crate::scene::{COLUMN_WIDTH, Color, Geometry, Scene, palette};
use crate::text;

/// Sizes are multiples of a cell at 80x24, which is 8 by 20 units, so that boxes are crisp there.
const SMALL_PITCH: Vec2 = vec2(72.0, 80.0);
/// For a frame that has at least `ROOMY_COLUMNS` of them.
const MEDIUM_PITCH: Vec2 = vec2(120.0, 80.0);
const ROOMY_COLUMNS: i32 = 5;
/// With room for a whole heading.
const LARGE_PITCH: Vec2 = vec2(208.0, 100.0);
const SMALL_GAP: f32 = 16.0;
const LARGE_GAP: f32 = 24.0;
const ROOM_HEIGHT: f32 = 40.0;
const HALF_LINE: f32 = 10.0;
/// More exits than this from one room would only be a tangle.
const MAX_EXITS_DRAWN: usize = 12;
const ARROW_SIZE: f32 = 8.0;

/// The part of the map that fits in a frame.
pub struct Map<'a> {
    world: &'a World,
    state: &'a State,
    frame: Rect,
    pitch: Vec2,
    /// The spot at the top left, and how many columns and rows there are.
    corner: MapCell,
    size: MapCell,
}

impl<'a> Map<'a> {
    pub fn new(world: &'a World, state: &'a State, frame: Rect) -> Self {
        let cells = |pitch: Vec2| (frame.size() / pitch).to_array().map(|count| count as i32);
        let here = state.chart.spot(state.room()).unwrap_or_default();
        let pitch =
            if cells(MEDIUM_PITCH)[0] >= ROOMY_COLUMNS { MEDIUM_PITCH } else { SMALL_PITCH };
        let mut map = Self { world, state, frame, pitch, corner: here, size: cells(pitch) };

        // Whatever could come into view decides where the view lies.
        let around = [0, 1].map(|axis| here[axis] - map.size[axis]..=here[axis] + map.size[axis]);
        let spots = around[0].clone().flat_map(|x| around[1].clone().map(move |y| [x, y]));
        let rooms = spots.filter_map(|spot| Some((state.chart.room_at(spot)?, spot)));
        let known: Vec<MapCell> = rooms
            .flat_map(|(room, spot)| map.ways_on(room, spot).map(|(_, to)| to).chain([spot]))
            .collect();
        let extent = [0, 1].map(|axis| {
            let along = known.iter().map(|spot| spot[axis]);
            along.fold([here[axis]; 2], |[low, high], at| [low.min(at), high.max(at)])
        });
        if (0..2).all(|axis| extent[axis][1] - extent[axis][0] < cells(LARGE_PITCH)[axis]) {
            (map.pitch, map.size) = (LARGE_PITCH, cells(LARGE_PITCH));
        }
        map.corner = [0, 1].map(|axis| {
            let ([low, high], size) = (extent[axis], map.size[axis]);
            match size - (high - low + 1) {
                spare @ 0.. => low - spare / 2,
                _ => (here[axis] - size / 2).clamp(low, high - size + 1),
            }
        });
        map
    }

    /// The direction of the neighbouring room that is drawn at `place`.
    pub fn way_to(&self, place: Vec2) -> Option<&'a str> {
        let here = self.state.chart.spot(self.state.room())?;
        let mut ways = self.ways_on(self.state.room(), here);
        let (exit, _) = ways.find(|&(_, to)| self.shows(to) && self.rect(to).contains(place))?;
        Some(&self.world[exit.way])
    }

    pub fn draw(&self, scene: &mut Scene) {
        let columns = self.corner[0]..self.corner[0] + self.size[0];
        let spots = columns.flat_map(|x| (0..self.size[1]).map(move |y| [x, self.corner[1] + y]));
        let rooms: Vec<(RoomId, MapCell)> =
            spots.filter_map(|spot| Some((self.state.chart.room_at(spot)?, spot))).collect();
        for &(room, spot) in &rooms {
            draw_room(self.rect(spot), self.color(room), room == self.state.room(), scene);
        }
        let mut unexplored = Vec::new();
        for &(room, from) in &rooms {
            for (exit, to) in self.ways_on(room, from) {
                self.draw_way(exit, from, to, scene);
                if self.state.chart.room_at(to).is_none() && !unexplored.contains(&to) {
                    unexplored.push(to);
                }
            }
        }
        for spot in unexplored.into_iter().filter(|&spot| self.shows(spot)) {
            scene.label(self.rect(spot).centre(), "?", palette::DIM);
        }
        for (id, spot) in rooms {
            let (room, rect) = (&self.world[id], self.rect(spot));
            let name = if self.pitch == LARGE_PITCH { &room.heading } else { &room.name };
            let name = text::truncate(name, (rect.size().x / COLUMN_WIDTH) as usize);
            let color = if id == self.state.room() { palette::CYAN } else { palette::TEXT };
            scene.label(rect.centre(), name, color);
        }
    }

    fn color(&self, room: RoomId) -> Color {
        match self.state.vitals.charge {
            _ if room == self.state.room() => palette::CYAN,
            Some(charged) if charged == room => palette::YELLOW,
            _ if self.world[room].transporter => palette::PINK,
            _ => palette::DIM,
        }
    }

    /// A room's exits, each with the spot that it leads to or probably will.
    fn ways_on(
        &self,
        room: RoomId,
        from: MapCell,
    ) -> impl Iterator<Item = (Exit, MapCell)> + use<'a> {
        let (world, chart) = (self.world, &self.state.chart);
        let exits = if world[room].transporter { &[][..] } else { &world[room].exits };
        exits.iter().take(MAX_EXITS_DRAWN).filter_map(move |&exit| {
            let ahead = world::offset(&world[exit.way]).map(|[x, y]| [from[0] + x, from[1] + y]);
            let likely =
                world[exit.to].spot.or(ahead).filter(|&spot| chart.room_at(spot).is_none());
            Some((exit, chart.spot(exit.to).or(likely).filter(|&to| to != from)?))
        })
    }

    fn draw_way(&self, exit: Exit, from: MapCell, to: MapCell, scene: &mut Scene) {
        let (near, far) = (self.rect(from), self.rect(to));
        let heading = (far.centre() - near.centre()).normalize_or_zero();
        let to_wall = (near.size() / 2.0 / heading.abs()).min_element();
        let start = near.centre() + heading * to_wall;
        let is_next = (0..2).all(|axis| from[axis].abs_diff(to[axis]) <= 1) && self.shows(to);
        let end =
            if is_next { far.centre() - heading * to_wall } else { start + heading * ARROW_SIZE };
        let locked = exit.door.is_some_and(|door| self.state.is_locked(self.world, door));
        let color = if locked {
            palette::RED
        } else if exit.trapdoor {
            palette::ORANGE
        } else {
            palette::DIM
        };
        scene.line(start, end, 2.0, color);
        if locked {
            let (middle, across) = (start.midpoint(end), heading.perp() * ARROW_SIZE);
            scene.line(middle - across, middle + across, 3.0, color).glowing(5.0);
        } else if exit.trapdoor {
            let tip = end - heading * ARROW_SIZE;
            for side in [heading.perp(), -heading.perp()] {
                scene.line(tip, tip + (side - heading) * ARROW_SIZE, 2.0, color);
            }
        }
    }

    fn shows(&self, spot: MapCell) -> bool {
        (0..2).all(|axis| (0..self.size[axis]).contains(&(spot[axis] - self.corner[axis])))
    }

    fn rect(&self, spot: MapCell) -> Rect {
        let (pitch, gap) =
            (self.pitch, if self.pitch == SMALL_PITCH { SMALL_GAP } else { LARGE_GAP });
        let cell = vec2((spot[0] - self.corner[0]) as f32, (spot[1] - self.corner[1]) as f32);
        let centre = self.frame.min + cell * pitch + vec2(pitch.x / 2.0, ROOM_HEIGHT + HALF_LINE);
        Rect::around(centre, vec2(pitch.x - gap, ROOM_HEIGHT))
    }
}

/// Draws a room's box. The player's own has a heavy floor, which shows without colour too.
pub fn draw_room(rect: Rect, color: Color, here: bool, scene: &mut Scene) {
    scene.add(Geometry::Panel(rect), color);
    if here {
        scene.rect(rect, color).faded(0.2).glowing(14.0).decorative();
        scene.rect(Rect { min: rect.max - vec2(rect.size().x, HALF_LINE), ..rect }, color);
    }
}
