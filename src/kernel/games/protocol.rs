//! Protocols, by which another program drives a game through standard input and output.

use std::io::{BufRead, Write};

use crate::{Effort, Error};

/// A protocol, which becomes a command of its own. Register it with `inventory::submit!`.
pub struct Protocol {
    /// The command's name.
    pub name: &'static str,
    /// Its line in `--help`.
    pub about: &'static str,
    /// Answers what it reads, until the other program has finished. The effort is for any long
    /// job, such as learning.
    pub speak: fn(&mut dyn BufRead, &mut (dyn Write + Send), &Effort) -> Result<(), Error>,
}

inventory::collect!(Protocol);

impl Protocol {
    /// Every registered protocol.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        inventory::iter::<Self>()
    }
}
