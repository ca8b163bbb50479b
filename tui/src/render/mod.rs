//! From a scene to cells.
//!
//! [`SceneWidget`] lays a scene out as primitives in whole dots and cells. [`Screen`] has it paint
//! only the lines whose primitives have changed, and reports only the cells that differ.

mod backdrop;
mod brick;
mod damage;
mod display_list;
mod geometry;
mod margins;
mod paint;
mod primitive;
mod screen;
mod shapes;
mod ui;
mod viewport;
mod widget;

pub use screen::Screen;
pub use widget::SceneWidget;
