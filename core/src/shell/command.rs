//! What buttons do.

/// What a button does. Indices are into the list that the button's row shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Game(usize),
    Mode(usize),
    Play,
    Resume,
    Unfinished(usize),
    Listing(usize),
    Pick,
    Difficulty(usize),
    Scores,
    Help,
    Turn(isize),
    Back,
    ToggleSound,
    ToggleMusic,
    ToggleFollow,
    Pause,
    Continue,
    Retry,
    Rename,
    Menu,
    Quit,
}
