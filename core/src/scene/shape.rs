//! What a scene is drawn with. All measures are in world units.

use super::brick::Brick;
use super::color::Color;
use super::face::Face;
use crate::geometry::{Rect, Vec2};

/// The geometry of a shape.
#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    /// A brick.
    Brick(Brick),
    /// A filled rectangle.
    Bar(Rect),
    /// A filled circle. However small, it is at least one dot.
    Disc {
        /// Its centre.
        centre: Vec2,
        /// Its radius.
        radius: f32,
    },
    /// The outline of a circle.
    Ring {
        /// Its centre.
        centre: Vec2,
        /// Its radius.
        radius: f32,
    },
    /// A straight stroke, at least one dot wide.
    Line {
        /// One end.
        from: Vec2,
        /// The other end.
        to: Vec2,
        /// Its thickness.
        width: f32,
    },
    /// A flat side of a solid thing. The window draws its outline too if it glows.
    Face(Face),
    /// A dark, framed plate that hides what is behind it.
    Panel(Rect),
    /// A few characters that sit on a shape and move with it.
    Label {
        /// The middle of the text.
        centre: Vec2,
        /// The characters.
        text: String,
    },
    /// Large neon lettering.
    Title {
        /// The middle of the text.
        centre: Vec2,
        /// The height of a capital. Each letter also takes this much width.
        height: f32,
        /// The letters.
        text: String,
        /// The colour of the last letter. The shape's own is that of the first.
        fade_to: Color,
    },
    /// Dims every earlier shape.
    Veil,
}

/// A form and how it is painted.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    /// Its geometry.
    pub form: Form,
    /// Its colour.
    pub color: Color,
    /// From 0 to 1. A terminal draws the shape whole or not at all, so fading costs it no bytes.
    pub opacity: f32,
    /// How far light spreads outside the body. Only the window shows it.
    pub glow: f32,
    /// Which front ends draw it.
    pub role: Role,
}

/// What a shape is there for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The player must see it.
    Essential,
    /// A front end that must stay lean leaves it out.
    Decoration,
    /// It takes the place of decoration, so only a lean front end draws it.
    StandIn,
}

impl Shape {
    /// Makes light spread `reach` units outside the body.
    pub fn glowing(&mut self, reach: f32) -> &mut Self {
        self.glow = reach;
        self
    }

    /// Sets the opacity.
    pub fn faded(&mut self, opacity: f32) -> &mut Self {
        self.opacity = opacity;
        self
    }

    /// Marks it as decoration.
    pub fn decorative(&mut self) -> &mut Self {
        self.role = Role::Decoration;
        self
    }

    /// Marks it as a stand-in for decoration.
    pub fn standing_in(&mut self) -> &mut Self {
        self.role = Role::StandIn;
        self
    }
}
