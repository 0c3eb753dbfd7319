//! Files and standard input.

use std::fs::File;
use std::io::{self, BufRead, Read};
use std::path::Path;

use kernel::Error;
use kernel::lines::Lines;

/// The file at `path`, or standard input for `-`.
pub fn open(path: &Path) -> Result<Box<dyn Read>, Error> {
    if path == Path::new("-") { Ok(Box::new(io::stdin())) } else { Ok(Box::new(File::open(path)?)) }
}

pub fn name(path: &Path) -> String {
    if path == Path::new("-") { "standard input".into() } else { path.display().to_string() }
}

/// Adds a hint to an error about `typed`, if that is the name of a file.
pub fn meant_a_file(error: Error, typed: &str) -> Error {
    if Path::new(typed).is_file() {
        Error::Input(format!("to read the file {typed}, put --file before it"))
    } else {
        error
    }
}

/// Standard input's lines, each as soon as it is typed. It waits for the first.
pub fn typed_lines() -> Result<Lines<'static>, Error> {
    let mut stdin = io::stdin().lock();
    // The decoder reads ahead, and so would keep a short typed line waiting.
    let is_utf_16 = stdin.fill_buf()?.first().is_some_and(|&byte| byte >= 0xfe);
    Ok(if is_utf_16 { Lines::new(stdin) } else { Lines::typed(stdin) })
}
