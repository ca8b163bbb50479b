//! The control sequences that set a terminal up and restore it.

/// Sets the terminal up, and queries its capabilities without waiting for the replies.
pub const ENTER: &str = concat!(
    "\x1b[?1049h", // the alternate screen
    "\x1b[?25l",   // no cursor
    "\x1b[?7l",    // no wrapping, so that the last cell cannot scroll
    "\x1b[?1002h", // presses and drags
    "\x1b[?1006h", // in decimal
    "\x1b[?1004h", // focus
    "\x1b[?2004h", // bracketed paste
);

/// Enables key releases, and queries support for them, pixel mouse positions and synchronized
/// output.
///
/// It sets all five flags of the kitty keyboard protocol. Unless every key is an escape sequence,
/// kitty 0.26 and foot 1.13 send the release of Enter, Tab or Backspace as a second press.
pub const ENABLE_EXTENSIONS: &str = concat!("\x1b[>31u", "\x1b[?u", "\x1b[?2026$p", "\x1b[?1016$p");

/// Stops the terminal sending anything but keys.
const DISABLE_REPORTING: &str =
    "\x1b[?1016l\x1b[?1003l\x1b[?1002l\x1b[?1006l\x1b[?1004l\x1b[?2004l";

/// Undoes [`ENABLE_EXTENSIONS`].
const DISABLE_EXTENSIONS: &str = "\x1b[<u";

/// Leaves the alternate screen. It is cleared first, for terminals that have only one screen.
const LEAVE: &str = "\x1b[0m\x1b[2J\x1b[H\x1b[?7h\x1b[?25h\x1b[?1049l";

/// A cursor-position query, which nearly every terminal answers.
pub const CURSOR_QUERY: &str = "\x1b[6n";

/// Asks for the size of the text area in pixels and in cells, and of a cell in pixels.
pub const SIZE_QUERIES: &str = "\x1b[14t\x1b[18t\x1b[16t";

/// Erases the cursor's line.
pub const ERASE_LINE: &str = "\r\x1b[K";

/// Turns pixel positions on. The reply to its query marks where in the input they begin.
pub const PIXEL_MOUSE: &str = "\x1b[?1016h\x1b[?1016$p";
pub const PIXEL_MOUSE_MODE: u32 = 1016;

/// Reports the pointer with no button held as well.
pub const ALL_MOTION: &str = "\x1b[?1003h";
/// Goes back to presses and drags.
pub const DRAGS_ONLY: &str = "\x1b[?1003l\x1b[?1002h";

pub const BEGIN_FRAME: &str = "\x1b[?2026h";
pub const END_FRAME: &str = "\x1b[?2026l";
pub const SYNCHRONIZED_MODE: u32 = 2026;

/// Undoes everything that a session has set, on a terminal that was sent the `extensions` or not.
pub fn restore(extensions: bool) -> String {
    [DISABLE_REPORTING, if extensions { DISABLE_EXTENSIONS } else { "" }, LEAVE].concat()
}
