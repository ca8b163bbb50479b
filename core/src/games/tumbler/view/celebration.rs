//! The effects for a big payout: a fountain of coins and a sign.

use super::hud::counted;
use super::pieces::GOLD;
use crate::games::tumbler::rules::timeline::Impact;
use crate::games::tumbler::rules::{Stage, State};
use crate::geometry::{Rect, vec2};
use crate::rng::Rng;
use crate::scene::{Color, Geometry, Scene, palette};

const SIGN: Rect = Rect::new(116.0, 108.0, 408.0, 200.0);
const LETTER_HEIGHT: f32 = 48.0;
const LETTERS_LIT_PER_SECOND: f32 = 28.0;
const BULBS_ACROSS: usize = 16;
const BULB_STEPS_PER_SECOND: f32 = 9.0;
const ROWS_LIT_PER_SECOND: f32 = 6.0;

const COIN_RADIUS: f32 = 5.0;
const COIN_GRAVITY: f32 = 900.0;
const COIN_DRIFT_PER_SECOND: std::ops::Range<f32> = -110.0..110.0;
const COIN_RISE_PER_SECOND: std::ops::Range<f32> = 380.0..780.0;
const COINS_PER_BALL_PER_SECOND: f32 = 3.0;
/// One coin in this many is drawn where decoration is left out.
const COINS_PER_ESSENTIAL_COIN: usize = 3;

/// The headline, the points and the colours of the sign that is up, if one is.
fn message(game: &State) -> Option<(&'static str, u32, [Color; 2])> {
    match (game.stage, game.payout.as_ref()?) {
        (Stage::Paying, payout) if payout.is_jackpot() => {
            Some(("JACKPOT", payout.points(), [palette::YELLOW, palette::PINK]))
        }
        (Stage::Paying, payout) if payout.is_spill() => {
            Some(("SPILL", payout.points(), [palette::CYAN, palette::VIOLET]))
        }
        (Stage::Clearing, _) => {
            Some(("CLEARED", game.table.bonus(), [palette::GREEN, palette::CYAN]))
        }
        _ => None,
    }
}

/// Whether the wave of gold that climbs the board in a jackpot has reached this row of levers.
pub fn is_row_gold(game: &State, row: usize) -> bool {
    let jackpot = game.payout.as_ref().is_some_and(|payout| payout.is_jackpot());
    let step = (game.clock * ROWS_LIT_PER_SECOND) as usize;
    jackpot && game.stage == Stage::Paying && (row + step).is_multiple_of(3)
}

pub fn draw(game: &State, scene: &mut Scene) {
    let Some((headline, points, colors)) = message(game) else { return };
    coins(game, scene);
    scene.add(Geometry::Panel(SIGN), colors[0]);
    scene.rect(SIGN.expand(-2.0), palette::NIGHT).faded(0.7).decorative();
    let (lit, letters) = ((game.clock * LETTERS_LIT_PER_SECOND) as usize, headline.len());
    let headline = format!("{headline:letters$.lit$}");
    scene.title(SIGN.at(0.5, 0.32), LETTER_HEIGHT, &headline, colors);
    let points = format!("+{}", counted(game, points));
    scene.title(SIGN.at(0.5, 0.68), LETTER_HEIGHT, &points, [GOLD; 2]);

    let chase = if scene.less_motion { 0 } else { (game.clock * BULB_STEPS_PER_SECOND) as usize };
    for bulb in 0..BULBS_ACROSS {
        let across = (bulb as f32 + 0.5) / BULBS_ACROSS as f32;
        let opacity = if bulb % 3 == chase % 3 { 1.0 } else { 0.2 };
        for at in [SIGN.at(across, 0.06), SIGN.at(1.0 - across, 0.94)] {
            scene.disc(at, 4.0, GOLD).glowing(7.0).faded(opacity);
        }
    }
}

/// Each ball in a bin throws coins, all of which are down again by the end of the stage.
fn coins(game: &State, scene: &mut Scene) {
    let (mut rng, seconds) = (Rng::for_cosmetics(game.table.score.into()), game.stage_seconds());
    for impact in game.timeline.impacts(0.0..f32::MAX) {
        let Impact::Lands { at, .. } = impact else { continue };
        for coin in 0..(seconds * COINS_PER_BALL_PER_SECOND) as usize {
            let rise = rng.between(COIN_RISE_PER_SECOND).min(COIN_GRAVITY * seconds / 2.0);
            let velocity = vec2(rng.between(COIN_DRIFT_PER_SECOND), -rise);
            let flight = 2.0 * rise / COIN_GRAVITY;
            let age = game.clock - rng.between(0.0..seconds - flight);
            if (0.0..flight).contains(&age) {
                let place = at + velocity * age + vec2(0.0, COIN_GRAVITY * age * age / 2.0);
                let shape = scene.disc(place, COIN_RADIUS, GOLD).glowing(5.0);
                if !coin.is_multiple_of(COINS_PER_ESSENTIAL_COIN) {
                    shape.decorative();
                }
            }
        }
    }
}
