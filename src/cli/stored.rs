//! Reading and writing the files that the command keeps. A file is written whole or not at all.

use std::fs::{self, File, TryLockError};
use std::io::{ErrorKind, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use cap_tempfile::cap_std::fs::{Dir, Permissions};
use cap_tempfile::{TempFile, ambient_authority};
use same_file::Handle;

use crate::output;
use kernel::{Error, lines};

/// What a shell reports for a program that Ctrl-C has stopped.
pub const INTERRUPTED: i32 = 130;
const MAX_LINKS: usize = 40;
const LONGEST_WAIT: Duration = Duration::from_secs(5);

/// Held while a half-written file exists.
static WRITING: Mutex<()> = Mutex::new(());

/// From now on, Ctrl-C or `kill` lets any write finish, says `farewell`, and stops the program.
pub fn stop_cleanly_on_interrupt(farewell: String) {
    let _ = ctrlc::set_handler(move || {
        let _no_more_writing = WRITING.lock();
        output::remark(format_args!("\nInterrupted. {farewell}"));
        std::process::exit(INTERRUPTED);
    });
}

/// A file's text, of up to `limit` bytes. It is empty if there is no file.
pub fn read_if_there(path: &Path, limit: usize) -> Result<String, Error> {
    let text = match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(String::new()),
        Ok(found) if !found.is_file() => Err(Error::Io("this is not a plain file".into())),
        _ => File::open(path).map_err(Error::from).and_then(|file| lines::read_up_to(file, limit)),
    };
    text.map_err(|error| error.at(path.display()))
}

/// Replaces the file, provided that it still holds `expected`. Returns whether it did.
pub fn replace_if_unchanged(path: &Path, expected: &str, contents: &str) -> Result<bool, Error> {
    let locked = lock(path)?;
    // Windows lets a locked file be read only through the handle that holds the lock.
    let found = locked.as_ref().map_or(Ok(String::new()), |it| lines::read_all(it.as_file()))?;
    if found == expected {
        replace(path, contents)?;
    }
    Ok(found == expected)
}

/// The file at `path`, if there is one, once no other writer has it.
fn lock(path: &Path) -> Result<Option<Handle>, Error> {
    let began = Instant::now();
    while path.exists() {
        let file = Handle::from_path(path)?;
        let is_busy = matches!(file.as_file().try_lock(), Err(TryLockError::WouldBlock));
        // The last writer may have put another file in its place since it was opened.
        if !is_busy && file == Handle::from_path(path)? {
            return Ok(Some(file));
        } else if began.elapsed() > LONGEST_WAIT {
            return Err(Error::Io("another program keeps it locked".into()));
        }
        std::thread::sleep(Duration::from_millis(1));
    }
    Ok(None)
}

/// Writes a new file, and its folder. It never overwrites a file.
pub fn create(path: &Path, contents: &str) -> Result<(), Error> {
    if path.symlink_metadata().is_ok() {
        return Err(Error::Io("it is there already, and is left as it is".into()));
    }
    fs::create_dir_all(path.with_file_name(""))?;
    replace(path, contents)
}

/// Adds to the end of a file. If that fails, the file is cut back to what it was.
pub fn append(path: &Path, contents: &str) -> Result<(), Error> {
    let _writing = WRITING.lock().unwrap_or_else(PoisonError::into_inner);
    let mut file = File::options().write(true).open(path)?;
    let length = file.seek(SeekFrom::End(0))?;
    Ok(file.write_all(contents.as_bytes()).or_else(|error| file.set_len(length).and(Err(error)))?)
}

/// Writes a file in one step, in place of any that is there.
pub fn replace(path: &Path, contents: &str) -> Result<(), Error> {
    let path = target(path)?;
    let _writing = WRITING.lock().unwrap_or_else(PoisonError::into_inner);
    let folder = Dir::open_ambient_dir(path.parent().unwrap_or(&path), ambient_authority())?;
    // On Linux this file has no name until it is whole, so a crash does not leave it behind.
    let mut file = TempFile::new(&folder)?;
    if let Ok(old) = fs::metadata(&path) {
        if old.permissions().readonly() {
            return Err(Error::Io("the file is read-only".into()));
        }
        file.as_file().set_permissions(Permissions::from_std(old.permissions()))?;
    }
    file.write_all(contents.as_bytes())?;
    file.as_file().sync_data()?;
    Ok(file.replace(path.file_name().unwrap_or_default())?)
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
