//! Finds the files that other people have written for a game.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::{env, fs};

use super::error::Error;
use super::files;
use crate::game::{Content, ContentKind, Library, Listing};
use crate::words;

/// Fifty times the largest level set known, and room for a world of 50,000 rooms.
const MAX_MEBIBYTES: u64 = 8;
const MAX_TYPOS: usize = 2;
const DEFAULT_SYSTEM_DIRECTORIES: &str = "/usr/local/share:/usr/share";

/// The installed files of every kind.
#[derive(Debug)]
pub struct Libraries {
    data_directory: PathBuf,
    /// The last listing of each kind, by its option, for as long as any player is looking at it.
    in_use: Mutex<BTreeMap<&'static str, std::sync::Weak<[Listing]>>>,
}

impl Libraries {
    /// The libraries of a player with this data directory.
    pub fn new(data_directory: &Path) -> Self {
        Self { data_directory: data_directory.to_owned(), in_use: Mutex::default() }
    }

    /// Where the player's own files of this kind go.
    pub(super) fn own_folder(&self, kind: &ContentKind) -> PathBuf {
        self.data_directory.join(kind.option)
    }

    /// Every installed file of this kind, by name. Of two with one name, the player's own wins.
    pub(super) fn paths(&self, kind: &ContentKind) -> Vec<PathBuf> {
        let Some(library) = &kind.library else { return Vec::new() };
        let system = env::var_os("XDG_DATA_DIRS").filter(|list| !list.is_empty());
        let system = system.unwrap_or_else(|| DEFAULT_SYSTEM_DIRECTORIES.into());
        let under =
            |root: PathBuf, folders: &'static [&str]| folders.iter().map(move |f| root.join(f));
        let folders = [self.own_folder(kind)]
            .into_iter()
            .chain(env::home_dir().into_iter().flat_map(|home| under(home, library.home_folders)))
            .chain(env::split_paths(&system).flat_map(|root| under(root, library.system_folders)));

        let mut by_name = BTreeMap::new();
        for entry in folders.flat_map(fs::read_dir).flatten().flatten() {
            let name = name_of(&entry.path());
            if !name.starts_with('.') && entry.path().is_file() {
                by_name.entry((name.to_lowercase(), name)).or_insert(entry.path());
            }
        }
        by_name.into_values().collect()
    }

    /// Every installed file of this kind that can be played, and what is wrong with the others.
    pub(super) fn list(&self, kind: &'static ContentKind) -> (Arc<[Listing]>, Vec<Error>) {
        let mut in_use = self.in_use.lock().unwrap_or_else(PoisonError::into_inner);
        let mut errors = Vec::new();
        let shared = in_use.get(kind.option).and_then(std::sync::Weak::upgrade);
        let listings = shared.unwrap_or_else(|| {
            let paths = self.paths(kind);
            let read =
                kind.library.iter().flat_map(|library| paths.iter().map(|p| listing(library, p)));
            read.filter_map(|listing| listing.map_err(|error| errors.push(error)).ok()).collect()
        });
        in_use.insert(kind.option, Arc::downgrade(&listings));
        (listings, errors)
    }

    /// The file that `given` means: a path if there is such a file, or else an installed name.
    pub(super) fn find(&self, kind: &ContentKind, given: &Path) -> Result<PathBuf, Error> {
        if kind.library.is_none() || (given.exists() && !given.is_dir()) {
            return Ok(given.to_owned());
        }
        let wanted = given.to_string_lossy();
        let distance = |path: &PathBuf| {
            strsim::osa_distance(&name_of(path).to_lowercase(), &wanted.trim().to_lowercase())
        };
        let nearest = self
            .paths(kind)
            .into_iter()
            .min_by_key(|path| (distance(path), name_of(path) != wanted));
        let advice = match nearest {
            Some(path) if distance(&path) == 0 => return Ok(path),
            Some(path) if distance(&path) <= MAX_TYPOS => {
                format!("Did you mean {}?", name_of(&path))
            }
            _ => format!("`dotcade {}` lists the installed ones.", kind.option),
        };
        Err(Error::Refused(format!("{wanted} is neither a file nor installed. {advice}")))
    }
}

/// Reads a player's file.
pub(super) fn content(path: &Path) -> Result<Content, Error> {
    Ok(Content { name: name_of(path), text: files::read_text(path, MAX_MEBIBYTES)?.into() })
}

/// Reads a file of a library, and counts what is in it.
pub(super) fn listing(library: &Library, path: &Path) -> Result<Listing, Error> {
    let content = content(path)?;
    let count = (library.count)(&content.text)
        .map_err(|problems| Error::Content { path: path.to_owned(), problems })?;
    Ok(Listing { content, count })
}

fn name_of(path: &Path) -> String {
    words::printable(&path.file_name().unwrap_or_default().to_string_lossy())
}
