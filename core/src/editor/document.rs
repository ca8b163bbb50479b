//! A set of levels, kept as the bytes that will be written.

use std::sync::Arc;

/// The text of one level. It is parsed only while that level is on the screen, so a level that is
/// not edited is saved byte for byte.
pub type Record = Arc<[u8]>;

/// A set of levels. Clones share their text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Document {
    /// What comes before the first level.
    pub head: Arc<[u8]>,
    /// The levels, of which there is at least one.
    pub levels: Vec<Record>,
    /// What comes after the last.
    pub tail: Arc<[u8]>,
}

impl Document {
    /// The whole file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let parts = [&self.head].into_iter().chain(&self.levels).chain([&self.tail]);
        parts.map(|part| &**part).collect::<Vec<&[u8]>>().concat()
    }
}

/// Any change to a document's levels: a run of them is replaced.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Splice {
    /// The index of the run's first level.
    pub at: usize,
    /// The length of the run.
    pub removed: usize,
    /// What takes its place.
    pub inserted: Vec<Record>,
}

impl Splice {
    /// The shortest splice that turns `old` into `new`.
    pub fn between(old: &[Record], new: &[Record]) -> Self {
        let is_same = |(a, b): &(&Record, &Record)| Arc::ptr_eq(a, b) || a == b;
        let at = old.iter().zip(new).take_while(is_same).count();
        let (old, new) = (&old[at..], &new[at..]);
        let kept = old.iter().rev().zip(new.iter().rev()).take_while(is_same).count();
        Self { at, removed: old.len() - kept, inserted: new[..new.len() - kept].to_vec() }
    }

    /// Whether it changes nothing.
    pub fn is_empty(&self) -> bool {
        self.removed == 0 && self.inserted.is_empty()
    }

    /// Applies it and returns its inverse, unless it reaches past the end of `levels`.
    pub fn apply(self, levels: &mut Vec<Record>) -> Option<Self> {
        let Self { at, removed, inserted } = self;
        let end = at.checked_add(removed).filter(|&end| end <= levels.len())?;
        let removed = inserted.len();
        Some(Self { at, removed, inserted: levels.splice(at..end, inserted).collect() })
    }
}
