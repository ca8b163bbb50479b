//! The score file.

use std::path::Path;
use std::sync::Arc;

use super::json_file::{JsonFile, StoreError};
use super::storage::Storage;
use crate::scores::{Score, Scores};

/// The names of the main file and the spare.
pub(super) const FILES: [&str; 2] = ["scores.json", "scores-spare.json"];
/// Version 2 has the layout of version 1. A program of that version would cut each table to 100
/// scores, so it must be kept from writing: it uses the spare instead.
const VERSION: u32 = 2;
const MAX_MEBIBYTES: u64 = 64;

/// The scores of one data directory.
///
/// While `scores.json` cannot be written, scores go to `scores-spare.json` beside it. Both are
/// always read, so nothing is lost by mending the first.
#[derive(Debug)]
pub struct ScoreStore {
    main: JsonFile<Scores>,
    spare: JsonFile<Scores>,
    /// This run's scores that no file has taken yet.
    unsaved: Vec<Score>,
    scores: Arc<Scores>,
}

impl ScoreStore {
    /// The store in `directory`, not yet read.
    pub fn new(storage: &Arc<dyn Storage>, directory: &Path) -> Self {
        let [main, spare] =
            FILES.map(|name| JsonFile::new(Arc::clone(storage), directory.join(name)));
        Self {
            main: main.with_format(VERSION, MAX_MEBIBYTES),
            spare: spare.with_format(1, MAX_MEBIBYTES),
            unsaved: Vec::new(),
            scores: Arc::default(),
        }
    }

    /// The tables as they were last read or saved.
    pub fn scores(&self) -> Arc<Scores> {
        Arc::clone(&self.scores)
    }

    /// Reads the files again. Whatever can be read is kept, even when there is an error.
    pub fn load(&mut self) -> Result<(), StoreError> {
        let (mut found, mut scores) = (Vec::new(), Scores::default());
        let [spare, main] = [&self.spare, &self.main].map(|file| {
            file.read().map(|stored| {
                let count = stored.all().len();
                found.extend(stored.into_all());
                count
            })
        });
        if spare.as_ref().is_ok_and(|&count| count > 0) {
            // A run that was resumed may be in both files. Its later entry must come last, to be kept.
            found.sort_by_key(|score| score.seconds);
        }
        scores.insert(found.into_iter().chain(self.unsaved.iter().cloned()));
        // The players of a server all share one copy.
        if *self.scores != scores {
            self.scores = Arc::new(scores);
        }
        main.and(spare).map(drop)
    }

    /// Adds a score. It is in this run's tables from the next [`load`](Self::load), saved or not.
    pub fn add(&mut self, score: Score) {
        self.unsaved.push(score);
    }

    /// Writes the scores that have been added. If that fails, they are kept for the next time.
    pub fn save(&mut self) -> Result<(), StoreError> {
        if !self.unsaved.is_empty() {
            let insert = |scores: &mut Scores| scores.insert(self.unsaved.iter().cloned());
            self.main.update(insert).or_else(|_| self.spare.update(insert))?;
            self.unsaved.clear();
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::host::DiskStorage;
    use crate::scores::tests::score;

    fn on_disk(directory: &Path) -> ScoreStore {
        ScoreStore::new(&(Arc::new(DiskStorage) as _), directory)
    }

    fn save(store: &mut ScoreStore, score: Score) -> Result<(), StoreError> {
        store.add(score);
        let saved = store.save();
        saved.and(store.load())
    }

    fn stored(directory: &Path) -> usize {
        let mut store = on_disk(directory);
        let _ = store.load();
        store.scores().all().len()
    }

    #[test]
    fn nothing_is_lost_when_twenty_games_end_at_once() {
        let directory = tempfile::tempdir().unwrap();
        let start = std::sync::Barrier::new(20);
        std::thread::scope(|scope| {
            for game in 0..20 {
                let (start, mut store) = (&start, on_disk(directory.path()));
                scope.spawn(move || {
                    start.wait();
                    save(&mut store, score(&game.to_string(), game)).unwrap();
                });
            }
        });
        assert_eq!(stored(directory.path()), 20);
    }

    #[test]
    fn half_a_write_from_a_killed_program_does_no_harm() {
        let directory = tempfile::tempdir().unwrap();
        save(&mut on_disk(directory.path()), score("a", 1)).unwrap();
        fs::write(directory.path().join(".scores.json.1.draft"), r#"{"version": 1, "da"#).unwrap();
        save(&mut on_disk(directory.path()), score("b", 2)).unwrap();
        assert_eq!(stored(directory.path()), 2);
    }

    #[test]
    fn a_damaged_or_newer_file_is_kept_and_new_scores_still_last() {
        let cases =
            [("{\n\"version\": 1,\n\"data\": [7]}", "line 3"), (r#"{"version": 3}"#, "newer")];
        for (text, cause) in cases {
            let directory = tempfile::tempdir().unwrap();
            let path = directory.path().join("scores.json");
            fs::write(&path, text).unwrap();
            let error = save(&mut on_disk(directory.path()), score("a", 1)).unwrap_err();
            assert!(error.to_string().contains(cause), "{error}");
            assert_eq!(fs::read_to_string(&path).unwrap(), text);
            assert_eq!(stored(directory.path()), 1);

            fs::remove_file(&path).unwrap();
            save(&mut on_disk(directory.path()), score("b", 2)).unwrap();
            assert_eq!(stored(directory.path()), 2);
        }
    }

    #[test]
    fn of_one_run_in_both_files_the_later_entry_counts() {
        let entry = |points| Score { score: points, seconds: points, ..score("a", 1) };
        for (main, spare) in [(100, 5000), (5000, 100)] {
            let directory = tempfile::tempdir().unwrap();
            let mut store = on_disk(directory.path());
            store.main.update(|scores| scores.insert([entry(main)])).unwrap();
            store.spare.update(|scores| scores.insert([entry(spare)])).unwrap();
            store.load().unwrap();
            assert_eq!(store.scores().all(), [entry(5000)]);
        }
    }

    #[test]
    fn a_file_over_its_limit_is_kept_and_new_scores_still_last() {
        let directory = tempfile::tempdir().unwrap();
        let main = fs::File::create(directory.path().join("scores.json")).unwrap();
        main.set_len((MAX_MEBIBYTES << 20) + 1).unwrap();
        let error = save(&mut on_disk(directory.path()), score("a", 1)).unwrap_err();
        assert!(error.to_string().contains("larger than the limit"), "{error}");
        assert_eq!(stored(directory.path()), 1);
    }

    #[test]
    fn an_unwritable_directory_keeps_this_runs_scores() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let mut store = on_disk(&file.path().join("under a file"));
        assert!(save(&mut store, score("a", 1)).is_err());
        assert!(save(&mut store, score("b", 2)).is_err());
        assert_eq!(store.scores().all().len(), 2);
    }

    #[test]
    fn a_file_saved_on_windows_reads_the_same() {
        let directory = tempfile::tempdir().unwrap();
        save(&mut on_disk(directory.path()), score("a", 1)).unwrap();
        let path = directory.path().join("scores.json");
        let text = fs::read_to_string(&path).unwrap().replace('\n', " \r\n");
        fs::write(&path, format!("\u{feff}{text}")).unwrap();
        let mut store = on_disk(directory.path());
        store.load().unwrap();
        assert_eq!(store.scores().all(), [score("a", 1)]);
    }
}
