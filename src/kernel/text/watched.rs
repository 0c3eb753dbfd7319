//! Which files some work has read, so that it can be done again when one of them is saved.

use std::cell::RefCell;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// When a file was last written and how long it is, if it is there.
type Stamp = Option<(SystemTime, u64)>;

thread_local! {
    static READ: RefCell<Option<Vec<(PathBuf, Stamp)>>> = const { RefCell::new(None) };
}

fn stamp(path: &Path) -> Stamp {
    fs::metadata(path).and_then(|file| Ok((file.modified()?, file.len()))).ok()
}

/// Records that a file is about to be read.
pub fn note(path: &Path) {
    READ.with_borrow_mut(|read| read.as_mut().map(|read| read.push((path.into(), stamp(path)))));
}

/// Some files, each with its time and length from just before it was read.
pub struct Watched(Vec<(PathBuf, Stamp)>);

impl Watched {
    /// Does `work`, and returns the files that it read or tried to.
    pub fn by<T>(work: impl FnOnce() -> T) -> (T, Self) {
        READ.set(Some(Vec::new()));
        (work(), Self(READ.take().unwrap_or_default()))
    }

    /// Whether there is no file.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// A file that has been changed, created or removed since then.
    pub fn changed(&self) -> Option<&Path> {
        self.0.iter().find(|(path, then)| stamp(path) != *then).map(|(path, _)| path.as_path())
    }
}
