//! What a process costs, as Linux counts it.

use std::fs;
use std::time::{Duration, Instant};

use dotcade_tests::Child;

/// What a process cost over some time.
pub struct Cost {
    /// In percent of one core.
    pub cpu: f64,
    pub wakes_per_second: f64,
    pub seconds: f64,
}

/// Counts what a process costs from now on.
pub struct Meter {
    id: u32,
    start: Instant,
    before: [f64; 2],
}

impl Meter {
    pub fn start(process: &Child) -> Self {
        Self { id: process.0.id(), before: scheduled(process.0.id()), start: Instant::now() }
    }

    pub fn read(&self) -> Cost {
        let (after, seconds) = (scheduled(self.id), self.start.elapsed().as_secs_f64());
        let [nanoseconds, wakes] =
            [0, 1].map(|field| (after[field] - self.before[field]) / seconds);
        Cost { cpu: nanoseconds / 1e7, wakes_per_second: wakes, seconds }
    }
}

/// CPU nanoseconds and context switches, over all threads.
fn scheduled(id: u32) -> [f64; 2] {
    let threads = fs::read_dir(format!("/proc/{id}/task")).unwrap().flatten();
    threads.flat_map(|thread| fs::read_to_string(thread.path().join("schedstat"))).fold(
        [0.0; 2],
        |sum, text| {
            let fields: Vec<f64> = text.split_whitespace().flat_map(str::parse).collect();
            [sum[0] + fields[0], sum[1] + fields[2]]
        },
    )
}

/// The most memory that a process has had resident, in MiB.
pub fn peak_memory(process: &Child) -> f64 {
    memory(process.0.id(), "VmHWM:")
}

/// The memory that this process has resident now, in MiB.
pub fn own_memory() -> f64 {
    memory(std::process::id(), "VmRSS:")
}

fn memory(id: u32, field: &str) -> f64 {
    let status = fs::read_to_string(format!("/proc/{id}/status")).unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix(field)).unwrap();
    line.trim_end_matches("kB").trim().parse::<f64>().unwrap() / 1024.0
}

pub fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}
