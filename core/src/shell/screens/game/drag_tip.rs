//! Tells a new player, once, that the mouse steers only while its button is held.

use std::time::Duration;

use crate::geometry::Vec2;
use crate::input::PointerPhase;
use crate::matches::Match;
use crate::scene::{Line, Scene, Text, palette};
use crate::settings::SettingsChange;
use crate::shell::context::Context;

const TIP: &str = "Hold the button to steer, or turn on Follow mouse";
const LINE: usize = 14;
const SHOWN_FOR: Duration = Duration::from_secs(6);
/// A pointer that moves this far was meant to steer.
const STEERING_DISTANCE: f32 = 40.0;

#[derive(Clone, Copy, Debug, Default)]
pub enum DragTip {
    #[default]
    Idle,
    Pressed(Vec2),
    /// The player clicked here, and did not drag.
    Clicked(Vec2),
    Shown {
        until: Duration,
    },
}

impl DragTip {
    pub fn on_pointer(
        &mut self,
        phase: PointerPhase,
        point: Vec2,
        game_match: &Match,
        context: &mut Context,
    ) {
        if context.settings.has_seen_drag_tip || context.profile.follow_pointer {
            return;
        }
        let is_far = |from: Vec2| (point.x - from.x).abs() > STEERING_DISTANCE;
        *self = match (*self, phase) {
            (_, PointerPhase::Press) => Self::Pressed(point),
            (Self::Pressed(from), _) if is_far(from) => Self::Idle,
            (Self::Pressed(from), PointerPhase::Release) => Self::Clicked(from),
            (Self::Clicked(from), _) if is_far(from) && game_match.game().needs_drag() => {
                context.update_settings(SettingsChange::SawDragTip);
                Self::Shown { until: context.now + SHOWN_FOR }
            }
            (unchanged, _) => unchanged,
        };
    }

    /// Whether it needs to hear of motion with no button held.
    pub fn wants_motion(&self, game_match: &Match) -> bool {
        matches!(self, Self::Clicked(_)) && game_match.game().needs_drag()
    }

    pub fn draw(&self, game_match: &Match, context: &Context, scene: &mut Scene) {
        if matches!(self, Self::Shown { until } if context.now < *until)
            && game_match.game().needs_drag()
        {
            scene.texts.push(Text::centred(LINE, Line::new(TIP, palette::YELLOW)).behind());
        }
    }
}
