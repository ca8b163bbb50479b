//! The colours of a neon arcade at night.
//!
//! The bright ones are all in the 256-colour palette, so they look the same over SSH and take
//! fewer bytes to send.

use super::color::Color;

/// The sky behind every field.
pub const NIGHT: Color = Color::hex(0x0d0a24);
/// What lies outside the field.
pub const VOID: Color = Color::hex(0x000000);
/// Panels and idle buttons.
pub const PANEL: Color = Color::hex(0x262050);
/// Rules, frames and whatever should barely be noticed.
pub const FAINT: Color = Color::hex(0x5f5f87);
/// Secondary text.
pub const DIM: Color = Color::hex(0x8787d7);
/// Ordinary text.
pub const TEXT: Color = Color::hex(0xd7d7ff);
/// The ball, and nothing else on the field.
pub const WHITE: Color = Color::hex(0xffffff);
/// Danger.
pub const RED: Color = Color::hex(0xff5f5f);
/// The first of the arcade's two neon signs.
pub const PINK: Color = Color::hex(0xff5faf);
/// Fire.
pub const ORANGE: Color = Color::hex(0xffaf5f);
/// Points and records.
pub const YELLOW: Color = Color::hex(0xffff5f);
/// Success.
pub const GREEN: Color = Color::hex(0x5fff87);
/// The player, and the second neon sign.
pub const CYAN: Color = Color::hex(0x5fffff);
/// Cool scenery.
pub const BLUE: Color = Color::hex(0x5fafff);
/// Quiet accents.
pub const VIOLET: Color = Color::hex(0xaf87ff);
