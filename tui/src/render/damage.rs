//! The cells that must be painted again.

use dotcade_core::scene::Area;

use crate::size::Size;

/// For each line, the one run of cells that covers all its changes.
#[derive(Debug, Default)]
pub struct Damage {
    runs: Vec<Option<Area>>,
}

impl Damage {
    pub fn whole(size: Size) -> Self {
        let run = |line: u16| Some(Area::new(0, line.into(), size.columns.into(), 1));
        Self { runs: (0..size.lines).map(run).collect() }
    }

    pub fn add(&mut self, cells: Area) {
        for line in cells.top.max(0)..cells.bottom.min(self.runs.len() as i32) {
            let (run, part) =
                (&mut self.runs[line as usize], Area { top: line, bottom: line + 1, ..cells });
            *run = Some(run.map_or(part, |run| run.union(part)));
        }
    }

    /// Takes the damage of `line`, which is then clean.
    pub fn take(&mut self, line: u16) -> Option<Area> {
        self.runs.get_mut(usize::from(line))?.take()
    }
}
