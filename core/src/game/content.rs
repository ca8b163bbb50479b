//! Files that other people write for a game, such as level sets and worlds.

use std::any::Any;
use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use crate::diagnostic::Diagnostic;
use crate::editor::LevelFormat;
use crate::geometry::Rect;
use crate::scene::Scene;

/// One such file. Clones share its text, and whatever has been parsed from that.
#[derive(Clone, Debug)]
pub struct Content {
    /// Its file name, in printable characters.
    pub name: String,
    /// Its contents.
    pub text: Arc<str>,
    parsed: Arc<OnceLock<Box<dyn Any + Send + Sync>>>,
}

impl Content {
    /// A file that has not been parsed yet.
    pub fn new(name: impl Into<String>, text: impl Into<Arc<str>>) -> Self {
        Self { name: name.into(), text: text.into(), parsed: Arc::default() }
    }

    /// The result of `parse`, which is cached so that it runs once for all clones.
    pub fn parsed<T: Any + Clone + Send + Sync>(&self, parse: fn(&Arc<str>) -> T) -> T {
        let cached = self.parsed.get_or_init(|| Box::new(parse(&self.text)));
        cached.downcast_ref().cloned().unwrap_or_else(|| parse(&self.text))
    }

    /// Whether it has any clone.
    pub fn is_shared(&self) -> bool {
        Arc::strong_count(&self.parsed) > 1
    }
}

impl PartialEq for Content {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name && self.text == other.text
    }
}

impl Eq for Content {}

/// A kind of file that a mode is played on.
#[derive(Debug)]
pub struct ContentKind {
    /// The command-line option that gives one, without its dashes.
    pub option: &'static str,
    /// What `--help` says of that option.
    pub help: &'static str,
    /// Where to find such files. With a library, the player must pick one to play the mode.
    pub library: Option<Library>,
}

/// Installed files of one kind. They are listed by the command that is named like their option,
/// and the player's own go in a folder of that name in the data directory.
#[derive(Debug)]
pub struct Library {
    /// The heading of the picker.
    pub heading: &'static str,
    /// The picker opens on the first of these names that is installed.
    pub defaults: &'static [&'static str],
    /// What `--help` says of the command that lists them.
    pub help: &'static str,
    /// Where other programs put them, relative to the system's data directories.
    pub system_folders: &'static [&'static str],
    /// Where other programs put them, relative to the home directory.
    pub home_folders: &'static [&'static str],
    /// What the picker says when there are none, in lines of up to 60 columns.
    pub install_hint: &'static [&'static str],
    /// Parses a file, and returns its number of levels.
    pub count: fn(&Content) -> Result<usize, Vec<Diagnostic>>,
    /// Draws a preview of a file that `count` accepted.
    pub preview: fn(text: &str, frame: Rect, scene: &mut Scene),
    /// What is dropped in reading a file that `count` accepted.
    pub warnings: fn(text: &str) -> Vec<Diagnostic>,
    /// The fingerprint of a file that `count` accepts. It is asked for often, and must be cached.
    pub fingerprint: fn(&Content) -> Option<Fingerprint>,
    /// How the editor works on such files.
    pub format: &'static LevelFormat,
}

/// Identifies how a file plays, whatever its titles, authors and line ends. It is stored with
/// scores and progress, so the way that it is computed must never change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fingerprint {
    /// Of all its levels, in order.
    pub edition: u32,
    /// Of each level. No two are the same.
    pub levels: Arc<[u32]>,
}

impl Fingerprint {
    /// The fingerprint of the levels with these hashes.
    pub fn new(mut hashes: Vec<u32>) -> Self {
        let bytes: Vec<u8> = hashes.iter().flat_map(|hash| hash.to_le_bytes()).collect();
        let mut seen = HashMap::new();
        for hash in &mut hashes {
            let repeats: &mut u32 = seen.entry(*hash).or_default();
            *hash = hash.wrapping_add(*repeats);
            *repeats += 1;
        }
        Self { edition: crc32fast::hash(&bytes), levels: hashes.into() }
    }
}

/// Whose a file of a library is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The player's, in their own folder.
    Own,
    /// The player's, on a server, and not published as it stands. It has no score table, which
    /// would show it to everyone.
    Private,
    /// Published on this server by the player with this name.
    Published(String),
    /// Another program's, or the server's.
    Installed,
}

/// A file of a library.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LibraryEntry {
    /// The file.
    pub content: Content,
    /// How many levels it has.
    pub count: usize,
    /// Whose it is.
    pub origin: Origin,
}
