//! Reading and replacing the files that the command keeps.

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::Path;

use kernel::Error;
use kernel::lines;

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

/// Writes beside the file and renames, so that at every moment it is the old one or the new, whole.
pub fn replace(path: &Path, contents: &str) -> Result<(), Error> {
    // A link stays a link.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let mut file = tempfile::Builder::new()
        .prefix(".houserules-")
        .tempfile_in(path.parent().unwrap_or(&path))?;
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
