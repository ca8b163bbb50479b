//! The story, the map and the prompt.

use super::map::Map;
use super::{View, hud};
use crate::games::zuul::rules::state::Ending;
use crate::geometry::Rect;
use crate::scene::{Backdrop, Fit, Line, Scene, TextArea, palette};

const PAGE: Rect = Rect::new(8.0, 4.0, 402.0, 444.0);
/// The ending has the whole width, so that all of it fits on the smallest screen.
const LAST_PAGE: Rect = Rect::new(8.0, 4.0, 624.0, 444.0);
/// The prompt alone, under the wide map.
const PROMPT: Rect = Rect::new(8.0, 432.0, 624.0, 24.0);
pub const SIDE_MAP: Rect = Rect::new(424.0, -20.0, 216.0, 320.0);
pub const WIDE_MAP: Rect = Rect::new(8.0, 0.0, 624.0, 400.0);
const MAP_HINT_LINE: usize = 17;
const RULE_X: f32 = 418.0;

pub fn draw(view: View, scene: &mut Scene) {
    let View { world, state, prompt, scrollback, map_is_open } = view;
    (scene.backdrop, scene.fit) = (Backdrop::Plain, Fit::Wide);
    let mut paragraphs = scrollback.shown();
    paragraphs.push(Line::default());
    let area = if let Some(ending) = state.vitals.ending {
        let undo = if ending == Ending::Won { "" } else { ", or type UNDO or RESTORE" };
        paragraphs.push(Line::new(format!("Press Enter{undo}."), palette::DIM));
        LAST_PAGE
    } else if map_is_open {
        Map::new(world, state, WIDE_MAP).draw(scene);
        scene.centred_text(
            MAP_HINT_LINE,
            Line::new("Enter, or any command, closes the map", palette::DIM),
        );
        PROMPT
    } else {
        scene.rect(Rect::new(RULE_X, PAGE.min.y, 2.0, PAGE.size().y), palette::FAINT);
        Map::new(world, state, SIDE_MAP).draw(scene);
        hud::draw_inventory(world, state, scene);
        PAGE
    };
    paragraphs.push(if scrollback.is_scrolled() {
        Line::default().and_inverse(" More below: PgDn ", palette::DIM)
    } else {
        prompt.line()
    });
    scene.text_area = Some(TextArea { area, paragraphs });
}
