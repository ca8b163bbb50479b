//! The row of settings that the menu and the pause screen share.

use super::help::HelpScreen;
use crate::profile::ProfileChange;
use crate::settings::SettingsChange;
use crate::shell::context::Context;
use crate::shell::screen::Transition;
use crate::ui::ButtonSpec;

/// A setting that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Toggle {
    Sound,
    Music,
    FollowPointer,
    Watchers,
}

impl Toggle {
    /// Its button, with the command wrapped in the screen's own.
    pub fn button<C>(self, context: &Context, wrap: fn(Footer) -> C) -> ButtonSpec<C> {
        ButtonSpec::subtle(wrap(Footer::Toggle(self)), &self.label(context))
    }

    pub fn flip(self, context: &mut Context) {
        let on = !self.is_on(context);
        match self {
            Self::Sound => context.update_profile(ProfileChange::Sound(on)),
            Self::Music => context.update_profile(ProfileChange::Music(on)),
            Self::FollowPointer => context.update_profile(ProfileChange::FollowPointer(on)),
            Self::Watchers => context.update_settings(SettingsChange::RefusesWatchers(!on)),
        }
    }

    fn is_on(self, context: &Context) -> bool {
        match self {
            Self::Sound => context.profile.sound,
            Self::Music => context.profile.music,
            Self::FollowPointer => context.profile.follow_pointer,
            Self::Watchers => !context.settings.refuses_watchers,
        }
    }

    fn label(self, context: &Context) -> String {
        let name = match self {
            Self::Sound => "Sound",
            Self::Music => "Music",
            Self::FollowPointer => "Follow mouse",
            Self::Watchers => "Watchers",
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
        let button = |toggle: &Toggle| toggle.button(context, wrap);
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
