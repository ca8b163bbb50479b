//! Samples, and the table of their medians.

use std::fmt;

/// Samples by row and column, each in the order that it first came.
#[derive(Default)]
pub struct Table {
    rows: Vec<String>,
    columns: Vec<String>,
    samples: Vec<(usize, usize, f64)>,
}

impl Table {
    pub fn add(&mut self, row: &str, column: &str, sample: f64) {
        self.samples.push((place(&mut self.rows, row), place(&mut self.columns, column), sample));
    }
}

fn place(names: &mut Vec<String>, name: &str) -> usize {
    names.iter().position(|known| known == name).unwrap_or_else(|| {
        names.push(name.to_owned());
        names.len() - 1
    })
}

pub fn median(samples: impl IntoIterator<Item = f64>) -> Option<f64> {
    let mut samples: Vec<f64> = samples.into_iter().collect();
    samples.sort_by(f64::total_cmp);
    samples.get(samples.len() / 2).copied()
}

impl fmt::Display for Table {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            out,
            "| | {} |\n|---|{}",
            self.columns.join(" | "),
            "--:|".repeat(self.columns.len())
        )?;
        for (row, name) in self.rows.iter().enumerate() {
            write!(out, "| {name} |")?;
            for column in 0..self.columns.len() {
                let here =
                    self.samples.iter().filter(|sample| (sample.0, sample.1) == (row, column));
                match median(here.map(|sample| sample.2)) {
                    None => write!(out, " |")?,
                    Some(value) if value == 0.0 || value >= 100.0 => write!(out, " {value:.0} |")?,
                    Some(value) if value >= 10.0 => write!(out, " {value:.1} |")?,
                    Some(value) => write!(out, " {value:.2} |")?,
                }
            }
            writeln!(out)?;
        }
        Ok(())
    }
}
