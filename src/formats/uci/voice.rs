//! The engine's output.

use std::fmt::Display;
use std::io::Write;
use std::sync::{Mutex, PoisonError};

use kernel::{Error, text};

/// Where the reader and the search both write their lines.
pub(super) struct Voice<'a>(pub Mutex<&'a mut (dyn Write + Send)>);

impl Voice<'_> {
    pub fn say(&self, line: impl Display) {
        let mut out = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        // If the other program has gone, its input ends too.
        let _ = writeln!(out, "{line}").and_then(|()| out.flush());
    }

    pub fn complain(&self, outcome: Result<(), Error>) {
        if let Err(error) = outcome {
            self.say(format_args!(
                "info string error: {}",
                text::printable(&error.to_string()).replace('\n', " ")
            ));
        }
    }
}
