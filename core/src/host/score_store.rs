//! The score file.

use std::path::Path;
use std::sync::Arc;

use super::json_file::{JsonFile, StoreError};
use super::storage::Storage;
use crate::scores::{Score, Scores};

/// The scores of one data directory.
///
/// While `scores.json` is damaged or newer, scores go to `scores-spare.json` beside it. Both are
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
        Self {
            main: JsonFile::new(Arc::clone(storage), directory.join("scores.json")),
            spare: JsonFile::new(Arc::clone(storage), directory.join("scores-spare.json")),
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
        let [spare, main] = [&self.spare, &self.main]
            .map(|document| document.read().map(|stored| found.extend(stored.into_all())));
        scores.insert(found.into_iter().chain(self.unsaved.iter().cloned()));
        // The players of a server all share one copy.
        if *self.scores != scores {
            self.scores = Arc::new(scores);
        }
        main.and(spare)
    }

    /// Stores a score. Even when there is an error it stays in this run's tables.
    pub fn save(&mut self, score: Score) -> Result<(), StoreError> {
        self.unsaved.push(score);
        let insert = |scores: &mut Scores| scores.insert(self.unsaved.iter().cloned());
        let saved = match self.main.update(insert) {
            Err(StoreError::Damaged { .. } | StoreError::Newer { .. }) => self.spare.update(insert),
            saved => saved,
        };
        if saved.is_ok() {
            self.unsaved.clear();
        }
        let loaded = self.load();
        saved.and(loaded)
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
                    store.save(score(&game.to_string(), game)).unwrap();
                });
            }
        });
        assert_eq!(stored(directory.path()), 20);
    }

    #[test]
    fn half_a_write_from_a_killed_program_does_no_harm() {
        let directory = tempfile::tempdir().unwrap();
        on_disk(directory.path()).save(score("a", 1)).unwrap();
        fs::write(directory.path().join(".scores.json.draft"), r#"{"version": 1, "da"#).unwrap();
        on_disk(directory.path()).save(score("b", 2)).unwrap();
        assert_eq!(stored(directory.path()), 2);
    }

    #[test]
    fn a_damaged_or_newer_file_is_kept_and_new_scores_still_last() {
        let cases =
            [("{\n\"version\": 1,\n\"data\": [7]}", "line 3"), (r#"{"version": 2}"#, "newer")];
        for (text, error_for) in cases {
            let directory = tempfile::tempdir().unwrap();
            let path = directory.path().join("scores.json");
            fs::write(&path, text).unwrap();
            let error = on_disk(directory.path()).save(score("a", 1)).unwrap_err();
            assert!(error.to_string().contains(error_for), "{error}");
            assert_eq!(fs::read_to_string(&path).unwrap(), text);
            assert_eq!(stored(directory.path()), 1);

            fs::remove_file(&path).unwrap();
            on_disk(directory.path()).save(score("b", 2)).unwrap();
            assert_eq!(stored(directory.path()), 2);
        }
    }

    #[test]
    fn an_unwritable_directory_keeps_this_runs_scores() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let mut store = on_disk(&file.path().join("under a file"));
        assert!(store.save(score("a", 1)).unwrap_err().notice("scores").contains("will not last"));
        assert!(store.save(score("b", 2)).is_err());
        assert_eq!(store.scores().all().len(), 2);
    }

    #[test]
    fn a_file_saved_on_windows_reads_the_same() {
        let directory = tempfile::tempdir().unwrap();
        on_disk(directory.path()).save(score("a", 1)).unwrap();
        let path = directory.path().join("scores.json");
        let text = fs::read_to_string(&path).unwrap().replace('\n', " \r\n");
        fs::write(&path, format!("\u{feff}{text}")).unwrap();
        let mut store = on_disk(directory.path());
        store.load().unwrap();
        assert_eq!(store.scores().all(), [score("a", 1)]);
    }
}
