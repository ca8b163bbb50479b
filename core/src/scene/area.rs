//! Rectangles in a front end's own coordinates.

/// A rectangle of whole pixels or cells. `right` and `bottom` are just outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the four edges")]
pub struct Area {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Area {
    /// The area with this top left corner and size.
    #[inline]
    pub const fn new(left: i32, top: i32, width: i32, height: i32) -> Self {
        Self { left, top, right: left + width, bottom: top + height }
    }

    /// How wide it is.
    #[inline]
    pub const fn width(self) -> i32 {
        self.right - self.left
    }

    /// How high it is.
    #[inline]
    pub const fn height(self) -> i32 {
        self.bottom - self.top
    }

    /// This area with each side moved outward by `margin`.
    #[inline]
    pub const fn expand(self, margin: i32) -> Self {
        let Self { left, top, right, bottom } = self;
        Self::new(left - margin, top - margin, right - left + 2 * margin, bottom - top + 2 * margin)
    }

    /// The part that is also in `other`, if there is any.
    #[inline]
    pub fn intersection(self, other: Self) -> Option<Self> {
        let shared = Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        };
        (shared.width() > 0 && shared.height() > 0).then_some(shared)
    }

    /// Whether each reaches into the other.
    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        self.top < other.bottom
            && other.top < self.bottom
            && self.left < other.right
            && other.left < self.right
    }

    /// The smallest area that holds both.
    #[inline]
    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }
}
