//! The table in which a game binds keys to its actions.

use std::time::Duration;

use super::event::Key;

/// Something that a player can do in a game. The name is one lower-case word, and appears in replays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action(pub &'static str);

/// How a control responds to its keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TriggerMode {
    /// One press each time that a key goes down.
    Press,
    /// A press each time that a key goes down or repeats.
    Repeat,
    /// A strength for as long as a key is held.
    Hold {
        /// What a tap does, in a terminal that reports no releases.
        tap: Tap,
    },
}

/// How a held control responds to a key whose release is not reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tap {
    /// Full strength for this long, and then a creep until the key would have repeated.
    Burst(Duration),
    /// A slow, steady glide, which quick taps and repeats speed up. It suits what must be aimed.
    Glide,
}

/// One row of a game's controls, and of its help screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Control<'keys> {
    /// What the game is told.
    pub action: Action,
    /// What the help screen calls it, in at most 20 columns.
    pub help: &'static str,
    /// How it responds.
    pub trigger: TriggerMode,
    /// The keys for it, or for its positive direction.
    pub keys: &'keys [Key],
    /// The keys for its negative direction, paired by index with `keys`.
    pub opposite_keys: &'keys [Key],
    /// What the negative and positive sides of an axis are called, where keys are rebound.
    pub sides: Option<[&'static str; 2]>,
}

impl Control<'_> {
    /// A control that acts once when one of `keys` goes down.
    pub const fn press(action: Action, help: &'static str, keys: &'static [Key]) -> Self {
        Self { action, help, trigger: TriggerMode::Press, keys, opposite_keys: &[], sides: None }
    }

    /// A control that acts when one of `keys` goes down, and again as it repeats.
    pub const fn repeat(action: Action, help: &'static str, keys: &'static [Key]) -> Self {
        Self { trigger: TriggerMode::Repeat, ..Self::press(action, help, keys) }
    }

    /// A control that is held one way or the other. `negative` may be empty.
    pub const fn axis(
        action: Action,
        help: &'static str,
        negative: &'static [Key],
        positive: &'static [Key],
        tap: Tap,
    ) -> Self {
        Self {
            action,
            help,
            trigger: TriggerMode::Hold { tap },
            keys: positive,
            opposite_keys: negative,
            sides: None,
        }
    }

    /// This axis, with a name for each of its sides.
    pub const fn with_sides(self, negative: &'static str, positive: &'static str) -> Self {
        Self { sides: Some([negative, positive]), ..self }
    }

    /// The names of its negative and positive sides.
    pub(super) fn slot_labels(&self) -> [String; 2] {
        match self.sides {
            Some(sides) => sides.map(str::to_owned),
            None if self.opposite_keys.is_empty() => [String::new(), self.help.to_owned()],
            None => ["-", "+"].map(|sign| format!("{} {sign}", self.help)),
        }
    }

    /// Whether `key` is bound to this control.
    pub fn binds(&self, key: Key) -> bool {
        self.keys.contains(&key) || self.opposite_keys.contains(&key)
    }
}
