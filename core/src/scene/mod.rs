//! A picture as a plain value, which each front end renders in its own way.

mod brick;
mod button;
mod color;
mod damage;
mod face;
pub mod font;
mod page;
pub mod palette;
mod picture;
mod shape;
mod status;
mod text;
mod topics;

pub use brick::{Brick, Pattern};
pub use button::{Button, ButtonState, ButtonStyle};
pub use color::Color;
pub use damage::{Area, Damage};
pub use face::Face;
pub use page::Page;
pub use picture::{Backdrop, Fit, Grid, Scene};
pub use shape::{Form, Role, Shape};
pub use text::{
    Align, COLUMN_WIDTH, COLUMNS, LINE_HEIGHT, LINES, Line, STATUS_LINE, Span, Text, column_x,
    line_y,
};
pub use topics::topic_lines;
