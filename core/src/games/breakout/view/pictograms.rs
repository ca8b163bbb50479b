//! A small line drawing for each bonus.

use crate::games::breakout::rules::bonus::{Bonus, Effect};
use crate::geometry::{Vec2, vec2};
use crate::scene::{Color, Scene, font};

/// The side of a pictogram, in units.
pub const SIZE: f32 = 16.0;
const GRID_STEPS: f32 = 8.0;
const LINE_WIDTH: f32 = 1.6;

pub fn draw(bonus: Bonus, centre: Vec2, color: Color, scene: &mut Scene) {
    draw_sized(bonus, centre, SIZE, color, scene);
}

pub fn draw_sized(bonus: Bonus, centre: Vec2, size: f32, color: Color, scene: &mut Scene) {
    let corner = centre.round() - size / 2.0;
    for ends in font::segments(polylines(bonus)) {
        let [from, to] = ends.map(|[x, y]| corner + vec2(x as f32, y as f32) * size / GRID_STEPS);
        scene.line(from, to, LINE_WIDTH * size / SIZE, color).decorative();
    }
}

/// In the typeface's notation, on a grid from 0 to 8 each way.
fn polylines(bonus: Bonus) -> &'static str {
    match bonus {
        Bonus::Points(_) => "21618348 480321 0383",
        Bonus::Wider => "0484 220426 628466",
        Bonus::Narrower => "0434 123416 8454 725476",
        Bonus::Life => "4804021131425171828448",
        Bonus::Ball => "133344463717060413 6064 4282",
        Bonus::Random => "222130506163444546 4848",
        Bonus::Joker => "4078038318 1840",
        Bonus::Stop => "206082866828060220 2464",
        Bonus::Time => "1070187810",
        Bonus::Timed(effect) => match effect {
            Effect::GoldShower => "07012440648187 8707",
            Effect::Sticky => "4015173858777540",
            Effect::Energy => "50144438734350",
            Effect::Net => "0080854805 0500",
            Effect::Gun => "2822 0422 2244 6862 6284 4462",
            Effect::Slow => "104370 144774",
            Effect::Explosive => "2343656748280705 0523 5472 7080",
            Effect::HelpfulMagnet => "000528688580606556362520 2000 0222 6282",
            Effect::Frozen => "4048 0286 0682",
            Effect::Fast => "014407 418447",
            Effect::Darkness => "602002062868 68463442 4260",
            Effect::Chaos => "4454554535335265573715144070",
            Effect::Ghost => "0802206082886648 482608 3333 5353",
            Effect::HarmfulMagnet => "080320608388686352322328 2808 0626 6686",
            Effect::Weak => "206082866828060220 40335548",
        },
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::games::breakout::rules::bonus::ALL;

    #[test]
    fn each_bonus_has_its_own_pictogram_but_for_the_sums_of_points() {
        let others = ALL.iter().filter(|(_, bonus)| !matches!(bonus, Bonus::Points(_))).count();
        assert_eq!(BTreeSet::from(ALL.map(|(_, bonus)| polylines(bonus))).len(), others + 1);
    }
}
