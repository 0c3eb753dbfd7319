//! What a player types, a line at a time.

use std::io::IsTerminal;

use crate::input;
use crate::output::Output;
use kernel::Error;
use kernel::lines::Lines;
use kernel::text;

/// Standard input is not touched until a person must move, so computers can play without it.
#[derive(Default)]
pub struct Prompt(Option<Lines<'static>>);

impl Prompt {
    /// The next line that is not blank or a comment, unless the input has ended.
    pub fn ask(&mut self, question: &str, out: &mut Output) -> Result<Option<String>, Error> {
        let is_typed = std::io::stdin().is_terminal();
        loop {
            if is_typed && !out.is_json {
                out.part(format_args!("{question}> "))?;
            }
            out.flush()?;
            let lines = match &mut self.0 {
                Some(lines) => lines,
                unread => unread.insert(input::typed_lines()?),
            };
            match lines.next().transpose()?.map(|(_, line)| text::bare(&line)) {
                Some(line)
                    if line.is_empty() || line.starts_with('#') || line.starts_with("//") => {}
                line => return Ok(line),
            }
        }
    }
}
