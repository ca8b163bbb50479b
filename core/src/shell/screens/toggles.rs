//! The row of settings that the menu and the pause screen share.

use super::help::HelpScreen;
use crate::profile::ProfileChange;
use crate::shell::context::Context;
use crate::shell::screen::Transition;
use crate::ui::ButtonSpec;

/// A setting that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Toggle {
    Sound,
    Music,
    FollowPointer,
}

impl Toggle {
    pub fn flip(self, context: &mut Context) {
        let on = !self.is_on(context);
        context.update_profile(match self {
            Self::Sound => ProfileChange::Sound(on),
            Self::Music => ProfileChange::Music(on),
            Self::FollowPointer => ProfileChange::FollowPointer(on),
        });
    }

    fn is_on(self, context: &Context) -> bool {
        match self {
            Self::Sound => context.profile.sound,
            Self::Music => context.profile.music,
            Self::FollowPointer => context.profile.follow_pointer,
        }
    }

    fn label(self, context: &Context) -> String {
        let name = match self {
            Self::Sound => "Sound",
            Self::Music => "Music",
            Self::FollowPointer => "Follow mouse",
        };
        format!("{name} {}", if self.is_on(context) { "on " } else { "off" })
    }
}

/// A button of the row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Footer {
    Help,
    Toggle(Toggle),
}

impl Footer {
    /// The row's buttons, with each command wrapped in the screen's own.
    pub fn buttons<C>(context: &Context, wrap: fn(Self) -> C) -> Vec<ButtonSpec<C>> {
        let toggles: &[Toggle] = if context.config.has_speaker {
            &[Toggle::Sound, Toggle::Music, Toggle::FollowPointer]
        } else {
            &[Toggle::FollowPointer]
        };
        let button = |&toggle: &Toggle| {
            ButtonSpec::subtle(wrap(Self::Toggle(toggle)), &toggle.label(context))
        };
        let help = ButtonSpec::subtle(wrap(Self::Help), "? Help");
        [help].into_iter().chain(toggles.iter().map(button)).collect()
    }

    pub fn execute(self, context: &mut Context) -> Transition {
        match self {
            Self::Help => Transition::push(HelpScreen::new()),
            Self::Toggle(toggle) => {
                toggle.flip(context);
                Transition::Stay
            }
        }
    }
}
