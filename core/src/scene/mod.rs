//! A picture as a plain value, which each front end renders in its own way.

mod area;
mod backdrop;
mod brick;
mod button;
mod color;

mod face;
pub mod font;
mod miniature;
pub mod palette;
mod picture;
mod shape;
mod status;
mod text;
mod text_area;
mod topics;

pub use area::Area;
pub use backdrop::{Backdrop, Landscape};
pub use brick::{Brick, Pattern};
pub use button::{Button, ButtonKind, ButtonState};
pub use color::Color;
pub use face::Face;
pub use miniature::{MarginPanel, Miniature};
pub use picture::{Fit, Grid, Scene};
pub use shape::{Geometry, Role, Shape, Subject};
pub use status::Best;
pub use text::{
    Align, COLUMN_WIDTH, COLUMNS, LINE_HEIGHT, LINES, Line, STATUS_LINE, Span, Text, TextRole,
    column_x, line_y,
};
pub use text_area::TextArea;
pub use topics::topic_lines;
