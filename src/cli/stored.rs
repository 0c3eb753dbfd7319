//! Reading and replacing the files that the command keeps.

use std::fs::{self, File, TryLockError};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use crate::output;
use kernel::Error;
use kernel::lines;

/// What a shell reports for a program that Ctrl-C has stopped.
const INTERRUPTED: i32 = 130;
const MAX_LINKS: usize = 40;
const LONGEST_WAIT: Duration = Duration::from_secs(5);

/// Held while a half-written file exists.
static WRITING: Mutex<()> = Mutex::new(());

/// From now on, Ctrl-C lets any write finish, says `farewell`, and stops the program.
pub fn stop_cleanly_on_interrupt(farewell: String) {
    let _ = ctrlc::set_handler(move || {
        let _no_more_writing = WRITING.lock();
        output::remark(format_args!("\nInterrupted. {farewell}"));
        std::process::exit(INTERRUPTED);
    });
}

/// A file's text, which is empty if there is no file.
pub fn read_if_there(path: &Path) -> Result<String, Error> {
    match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(String::new()),
        Ok(found) if !found.is_file() => {
            Err(Error::Io("this is not a plain file".into()).at(path.display()))
        }
        _ => lines::read_file(path),
    }
}

/// Replaces the file, provided that it still holds `expected`. Returns whether it did.
pub fn replace_if_unchanged(path: &Path, expected: &str, contents: &str) -> Result<bool, Error> {
    // A lock on the file would be lost when it is replaced. Locking its folder leaves no lock file.
    let target = target(path)?;
    let _lock = lock_folder(target.parent().unwrap_or(&target))?;
    let is_unchanged = read_if_there(path)? == expected;
    if is_unchanged {
        replace(path, contents)?;
    }
    Ok(is_unchanged)
}

/// Waits for any other writer. Where folders cannot be locked, there is no lock to hold.
fn lock_folder(folder: &Path) -> Result<Option<File>, Error> {
    let (Ok(folder), began) = (File::open(folder), Instant::now()) else { return Ok(None) };
    while began.elapsed() < LONGEST_WAIT {
        match folder.try_lock() {
            Ok(()) => return Ok(Some(folder)),
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(1)),
            Err(TryLockError::Error(_)) => return Ok(None),
        }
    }
    Err(Error::Io("another program keeps its folder locked".into()))
}

/// Replaces a file atomically: writes a temporary file beside it, and then renames that.
pub fn replace(path: &Path, contents: &str) -> Result<(), Error> {
    let path = target(path)?;
    let _writing = WRITING.lock().unwrap_or_else(PoisonError::into_inner);
    // A file that is created in the usual way has the usual permissions.
    let create = |path: &Path| File::create_new(path);
    let folder = path.parent().unwrap_or(&path);
    let mut file = tempfile::Builder::new().prefix(".houserules-").make_in(folder, create)?;
    if let Ok(old) = fs::metadata(&path) {
        if old.permissions().readonly() {
            return Err(Error::Io("the file is read-only".into()));
        }
        file.as_file().set_permissions(old.permissions())?;
    }
    file.write_all(contents.as_bytes())?;
    file.as_file().sync_data()?;
    file.persist(&path).map_err(|failure| failure.error)?;
    Ok(())
}

/// Follows symbolic links, so that a link's target is replaced and not the link. The target need
/// not exist.
fn target(path: &Path) -> Result<PathBuf, Error> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        let Ok(next) = fs::read_link(&path) else { return Ok(path) };
        path = path.with_file_name("").join(next);
    }
    Err(Error::Io("its symbolic links form a loop".into()))
}
