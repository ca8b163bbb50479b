//! The ways in which a session or a command ends.

/// Why a session or a command ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DisconnectReason {
    Quit,
    Closed,
    Idle,
    Flooded,
    Backlog,
    Shutdown,
    Crashed,
    /// With the ban's message.
    Banned(&'static str),
    Answered,
    OutputUnread,
}

impl DisconnectReason {
    /// What the player and the log are told.
    pub fn message(self) -> &'static str {
        match self {
            Self::Quit => "Thanks for playing.",
            Self::Closed => "The connection closed.",
            Self::Idle => "You were idle for too long.",
            Self::Flooded => "Your terminal sent more than this arcade allows.",
            Self::Backlog => "There is more to send than this arcade allows. Try a smaller window.",
            Self::Shutdown => "The arcade is closing.",
            Self::Crashed => "The game ran into a fault. Sorry.",
            Self::Banned(message) => message,
            Self::Answered => "The command was answered.",
            Self::OutputUnread => "The command's output was not read in time.",
        }
    }
}
