//! What a game tells a battle about one player's field.

/// How a field stands. Rivals' attacks come back to it as [`Press::Attack`](crate::input::Press).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Field {
    /// How long it has been played. Time in which it waited does not count.
    pub ticks: u32,
    /// How near it is to being lost, from 0 to [`MAX_DANGER`](Self::MAX_DANGER).
    pub danger: u8,
    /// The strength of all the attacks that it has sent.
    pub sent: u32,
    /// Whether it is paused or stalled. A game does not know, and leaves this false.
    pub is_waiting: bool,
    /// Whether it has been lost.
    pub is_lost: bool,
}

impl Field {
    /// The danger of a field that can take no more.
    pub const MAX_DANGER: u8 = 18;
}

/// How well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BotSkill {
    /// Like someone who has just begun.
    Easy,
    /// Like a regular player.
    Medium,
    /// Better than most people.
    Hard,
}

impl BotSkill {
    /// Every skill, the weakest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// Its display name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
        }
    }
}
