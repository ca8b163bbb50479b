//! What the rules report to the sounds.

/// Something notable that a command did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    NotUnderstood,
    Walked,
    /// Through a trap door.
    Fell,
    Teleported,
    Took,
    Dropped,
    UsedLock,
    /// The beamer was charged.
    Charged,
    Saved,
    /// A move was undone, or a save restored.
    Undid,
    /// The world had something to announce on this move.
    TimedMessage,
    Scored,
}
