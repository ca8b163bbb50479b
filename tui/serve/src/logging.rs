//! The log, and the limit on lines that anyone could cause without playing.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::Write;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use dotcade_core::text;
use log::Level;

use crate::sync::lock;

/// russh's own lines are left out, since nothing limits them.
const DEFAULT_FILTER: &str = "dotcade_serve=info";
const WINDOW: Duration = Duration::from_secs(60);
const MAX_LINES_PER_WINDOW: usize = 60;
const MAX_LINE_CHARACTERS: usize = 1000;

/// Sends the log to standard error. Whatever a message holds, it is one line with no control codes.
pub fn init() {
    let _ = env_logger::Builder::from_env(env_logger::Env::new().default_filter_or(DEFAULT_FILTER))
        .format(|out, record| {
            let message = record.args().to_string().replace('\n', "; ");
            let message: String = message.chars().take(MAX_LINE_CHARACTERS).collect();
            let (time, level) = (out.timestamp_seconds(), record.level());
            writeln!(out, "{time} {level:<5} {}", text::escape(&message))
        })
        .try_init();
}

/// Logs only so many lines a minute on each topic, so that a flood of one hides no other.
#[derive(Clone, Default)]
pub struct ThrottledLog {
    /// The lines of each topic since its window began, logged or not.
    counts: Arc<Mutex<BTreeMap<&'static str, usize>>>,
}

impl ThrottledLog {
    /// Logs `line`, or only counts it. It must be called within the runtime.
    pub fn log(&self, level: Level, topic: &'static str, line: impl Display) {
        let count = *self.counts().entry(topic).and_modify(|count| *count += 1).or_insert(1);
        if count == 1 {
            let log = self.clone();
            tokio::spawn(async move {
                tokio::time::sleep(WINDOW).await;
                let count = log.counts().remove(topic);
                report_omitted(topic, count.unwrap_or_default());
            });
        }
        if count <= MAX_LINES_PER_WINDOW {
            log::log!(level, "{line}");
        }
    }

    /// Logs that `who` was refused, and why.
    pub fn refusal(&self, who: impl Display, reason: &'static str) {
        self.log(Level::Warn, reason, format_args!("{who} refused: {reason}"));
    }

    /// Says how many lines have been left out, without waiting for their windows to end.
    pub fn flush(&self) {
        for (topic, count) in std::mem::take(&mut *self.counts()) {
            report_omitted(topic, count);
        }
    }

    fn counts(&self) -> MutexGuard<'_, BTreeMap<&'static str, usize>> {
        lock(&self.counts)
    }
}

fn report_omitted(topic: &str, count: usize) {
    if count > MAX_LINES_PER_WINDOW {
        log::warn!("Left out {} more of this kind: {topic}", count - MAX_LINES_PER_WINDOW);
    }
}
