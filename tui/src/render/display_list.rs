//! Primitives in the order that they are painted in, and the lines on which they have changed.

use std::ops::Range;

use super::primitive::Primitive;

/// Whether each line must be painted again.
#[derive(Debug)]
pub struct DirtyLines(Vec<bool>);

impl DirtyLines {
    pub fn all(lines: u16) -> Self {
        Self(vec![true; lines.into()])
    }

    /// The dirty lines, each of which is clean once it has been yielded.
    pub fn drain(&mut self) -> impl Iterator<Item = u16> {
        (0..).zip(&mut self.0).filter_map(|(line, dirty)| std::mem::take(dirty).then_some(line))
    }

    fn mark(&mut self, lines: &Range<i32>) {
        let end = (lines.end.max(0) as usize).min(self.0.len());
        self.0[(lines.start.max(0) as usize).min(end)..end].fill(true);
    }
}

#[derive(Debug, Default)]
pub struct DisplayList {
    primitives: Vec<Primitive>,
    /// The lines of each primitive. They are apart, so that a search reads little memory.
    lines: Vec<Range<i32>>,
}

impl DisplayList {
    pub fn len(&self) -> usize {
        self.primitives.len()
    }

    /// Keeps the first `kept` primitives, and lets `place` add others after them.
    pub fn replace_after(
        &mut self,
        kept: usize,
        dirty: &mut DirtyLines,
        place: impl FnOnce(&mut Vec<Primitive>),
    ) {
        let old = self.primitives.split_off(kept);
        place(&mut self.primitives);
        for lines in self.lines.drain(self.lines.len().min(self.primitives.len())..) {
            dirty.mark(&lines);
        }
        self.lines.resize(self.primitives.len(), 0..0);
        let new = self.primitives[kept..].iter().zip(&mut self.lines[kept..]);
        for (index, (primitive, lines)) in new.enumerate() {
            if old.get(index) != Some(primitive) {
                dirty.mark(&std::mem::replace(lines, primitive.lines()));
                dirty.mark(lines);
            }
        }
    }

    pub fn on_line(&self, line: i32) -> impl Iterator<Item = &Primitive> {
        let indexed = self.lines.iter().zip(&self.primitives);
        indexed.filter(move |(lines, _)| lines.contains(&line)).map(|(_, primitive)| primitive)
    }
}
