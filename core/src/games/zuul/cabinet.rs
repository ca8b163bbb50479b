//! Zuul as the arcade sees it.

use super::session::Session;
use super::{art, sounds};
use crate::game::{Cabinet, ContentKind, GuidePage, Leaving, Mode};
use crate::input::{Action, Control, Key};
use crate::scene::palette;

const WORLD_FILE: ContentKind = ContentKind {
    option: "world",
    help: "Play Zuul in the world that this file describes",
    library: None,
};

/// Keys reach the game as typing, so these serve only the help screen.
const CONTROLS: &[Control] = &[
    Control::press(Action("enter"), "Send a command", &[Key::Enter]),
    Control::press(Action("complete"), "Complete a word", &[Key::Tab]),
    Control::press(Action("recall"), "Earlier commands", &[Key::Up, Key::Down]),
    Control::press(
        Action("caret"),
        "Move the caret",
        &[Key::Left, Key::Right, Key::Home, Key::End],
    ),
    Control::press(Action("erase"), "Erase word, line", &[Key::Ctrl('w'), Key::Ctrl('u')]),
    Control::press(Action("scroll"), "Scroll the story", &[Key::PageUp, Key::PageDown]),
];

/// Zuul's entry in the list of games.
pub static CABINET: Cabinet = Cabinet {
    id: "zuul",
    name: "Zuul",
    color: palette::VIOLET,
    rules: 1,
    modes: &[Mode {
        content: Some(&WORLD_FILE),
        leaving: Leaving::Suspend,
        ..Mode::new("adventure", "Adventure", "A text adventure. Type what you want to do.")
    }],
    controls: CONTROLS,
    pointer_help: "Mouse: the wheel scrolls. Click the next room to go there.",
    guide: &[
        GuidePage { heading: "WHAT TO TYPE", draw: art::commands },
        GuidePage { heading: "THE MAP", draw: art::legend },
    ],
    poster: art::poster,
    music: &sounds::MUSIC,
    line_by_line: true,
    start: |setup| Ok(Box::new(Session::start(setup)?)),
};
