//! Which key each name belongs to.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;

use dotcade_core::host::{JsonFile, Storage, StoreError};
use dotcade_core::scores;

use crate::keys::KeyId;

/// A name stays with its key for good, since old scores bear it. So a key may take only so many.
const MAX_NAMES_PER_KEY: usize = 16;
const TAKEN: &str = "That name belongs to another player.";
const TOO_MANY: &str = "You have used all your names. Choose an earlier one.";
const FULL: &str = "This arcade can store no more players. You are a guest.";
const UNSAVED: &str = "The arcade cannot store that name just now.";

/// Each name in its [normal form](normalize), and the key that holds it.
type Names = BTreeMap<String, String>;

#[derive(Debug)]
pub struct NameRegistry {
    file: JsonFile<Names>,
    names: Names,
    max_players: usize,
}

impl NameRegistry {
    pub fn open(
        storage: Arc<dyn Storage>,
        directory: &Path,
        max_players: usize,
    ) -> Result<Self, StoreError> {
        let file = JsonFile::new(storage, directory.join("names.json"));
        Ok(Self { names: file.read()?, file, max_players })
    }

    /// Reserves `name` for `key`. A guest, who has no key, may use any name that nobody holds.
    pub fn claim(&mut self, key: Option<&KeyId>, name: &str) -> Result<(), &'static str> {
        let name = normalize(name);
        let key = match (self.names.get(&name), key) {
            (Some(holder), Some(KeyId(key))) if holder == key => return Ok(()),
            (Some(_), _) => return Err(TAKEN),
            (None, None) => return Ok(()),
            (None, Some(KeyId(key))) => key,
        };
        match self.names.values().filter(|holder| *holder == key).count() {
            0 if self.names.values().collect::<BTreeSet<_>>().len() >= self.max_players => {
                return Err(FULL);
            }
            MAX_NAMES_PER_KEY.. => return Err(TOO_MANY),
            _ => {}
        }
        let stored = self.file.update(|names| _ = names.entry(name.clone()).or_insert(key.clone()));
        self.names = stored.map_err(|_| UNSAVED)?;
        if self.names.get(&name) == Some(key) { Ok(()) } else { Err(TAKEN) }
    }

    /// Claims the name that is most like `wanted`: itself, or itself with a number.
    pub fn claim_similar(
        &mut self,
        key: Option<&KeyId>,
        wanted: &str,
    ) -> Result<String, &'static str> {
        let wanted = scores::fit_name(wanted.trim());
        let wanted = if normalize(&wanted).is_empty() { "player" } else { &wanted };
        let stem = dotcade_core::text::truncate(wanted, scores::NAME_COLUMNS - "99999".len());
        let mut names =
            [wanted.to_owned()].into_iter().chain((2..).map(|number| format!("{stem}{number}")));
        let claimed = names.find_map(|name| match self.claim(key, &name) {
            Err(TAKEN) => None,
            outcome => Some(outcome.map(|()| name)),
        });
        claimed.unwrap_or(Err(TAKEN))
    }
}

/// What is left of a name without case, spacing, punctuation and look-alike letters.
fn normalize(name: &str) -> String {
    // A capital I looks like a small L, and is also a small i, so all three count as one.
    let lower = unicode_security::skeleton(name).collect::<String>().to_lowercase();
    let skeleton =
        unicode_security::skeleton(&lower).map(|letter| if letter == 'i' { 'l' } else { letter });
    let letters: String = skeleton.filter(|letter| letter.is_alphanumeric()).collect();
    if letters.is_empty() { name.split_whitespace().collect() } else { letters }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(id: &str) -> KeyId {
        KeyId(id.into())
    }

    #[test]
    fn nobody_else_can_take_a_name_or_its_look_alikes_even_after_a_restart() {
        let storage = Arc::new(dotcade_core::host::MemoryStorage::default());
        let open = || NameRegistry::open(storage.clone(), Path::new(""), 10).unwrap();
        assert_eq!(open().claim(Some(&key("a")), "Alice"), Ok(()));
        for name in ["Alice", "ALICE", "A lice.", "\u{410}lice", "AIice", "Ali\u{200b}ce"] {
            assert_eq!(open().claim(Some(&key("b")), name), Err(TAKEN), "{name}");
            assert_eq!(open().claim(None, name), Err(TAKEN), "{name}");
            assert_eq!(open().claim(Some(&key("a")), name), Ok(()));
        }
        assert_eq!(open().claim_similar(Some(&key("b")), "alice").unwrap(), "alice2");
        assert_eq!(open().claim_similar(None, "\x1b").unwrap(), "player");
    }

    #[test]
    fn players_and_their_names_are_limited() {
        let storage = Arc::new(dotcade_core::host::MemoryStorage::default());
        let mut names = NameRegistry::open(storage.clone(), Path::new(""), 1).unwrap();
        let claims: Vec<_> =
            (20..40).map(|number| names.claim(Some(&key("a")), &format!("n{number}"))).collect();
        assert_eq!(claims[MAX_NAMES_PER_KEY - 1..][..2], [Ok(()), Err(TOO_MANY)]);
        assert_eq!(names.claim_similar(Some(&key("b")), "bo"), Err(FULL));
    }
}
