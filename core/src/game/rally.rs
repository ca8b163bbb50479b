//! What lag compensation needs to know of a game that is played with a paddle.

/// Where a rally stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RallyStage {
    /// No ball is in flight: it waits for the serve, or the life, level or game has ended.
    #[default]
    Stopped,
    /// A ball is in flight, and has not passed the top of the paddle.
    Flying,
    /// The last ball has passed it, and is lost unless it is saved at once.
    Slipping,
}

/// The state of a rally. A game that leaves it at its default gets no lag compensation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rally {
    /// Where it stands.
    pub stage: RallyStage,
    /// How many balls and helpful things the paddle has caught in this game.
    pub catches: u32,
    /// Whether the paddle's place may affect anything but the paddle, in this tick or the next.
    pub paddle_matters: bool,
}
