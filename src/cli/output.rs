//! Everything that the command prints goes through here, where control characters are escaped. So
//! no input can send commands to the terminal.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, Stdout, Write};
use std::process::ExitCode;

use serde::Serialize;

use kernel::Error;
use kernel::text;

/// What a shell reports for a program that a closed pipe has stopped.
const CLOSED_PIPE: u8 = 141;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Success,
    /// The input was understood, but a move was illegal or a case failed.
    RulesSayNo,
    NotUnderstood,
}

pub struct Output {
    pub is_json: bool,
    stdout: BufWriter<Stdout>,
    /// Output that is being held back, between `hold` and `stop_holding`.
    held: Option<Vec<u8>>,
    status: Status,
    is_closed: bool,
}

/// Prints a line on standard error. A failure is ignored, since there is nowhere left to report it.
pub fn remark(text: impl Display) {
    let _ = writeln!(io::stderr(), "{}", text::printable(&text.to_string()));
}

impl Output {
    pub fn new(is_json: bool) -> Self {
        Self {
            is_json,
            stdout: BufWriter::new(io::stdout()),
            held: None,
            status: Status::Success,
            is_closed: false,
        }
    }

    /// Writes `value` as a line of JSON if that was asked for, and otherwise the text.
    pub fn report<T: Display>(
        &mut self,
        value: &impl Serialize,
        text: impl FnOnce() -> T,
    ) -> Result<(), Error> {
        if self.is_json { self.line(to_json(value)) } else { self.line(text()) }
    }

    pub fn line(&mut self, text: impl Display) -> Result<(), Error> {
        self.part(format_args!("{text}\n"))
    }

    /// Prints `text` with no line break after it.
    pub fn part(&mut self, text: impl Display) -> Result<(), Error> {
        self.verbatim(text::printable(&text.to_string()).as_bytes())
    }

    /// Prints `bytes` without escaping them. They must hold nothing that came from the user.
    pub fn verbatim(&mut self, bytes: &[u8]) -> Result<(), Error> {
        let written = match &mut self.held {
            Some(held) => held.write_all(bytes),
            None => self.stdout.write_all(bytes),
        };
        self.checked(written)
    }

    /// Keeps back all that is written, until [`stop_holding`](Self::stop_holding) returns it.
    pub fn hold(&mut self) {
        self.held.get_or_insert_default();
    }

    pub fn stop_holding(&mut self) -> Vec<u8> {
        self.held.take().unwrap_or_default()
    }

    pub fn flush(&mut self) -> Result<(), Error> {
        let flushed = self.stdout.flush();
        self.checked(flushed)
    }

    fn checked(&mut self, outcome: io::Result<()>) -> Result<(), Error> {
        self.is_closed |=
            outcome.as_ref().is_err_and(|error| error.kind() == ErrorKind::BrokenPipe);
        outcome.map_err(|error| Error::from(error).at("standard output"))
    }

    /// Sets the exit status, unless it is worse already.
    pub fn fail(&mut self, status: Status) {
        self.status = self.status.max(status);
    }

    /// Prints an error and sets the exit status, without stopping the command.
    pub fn complain(&mut self, error: &Error) {
        let is_refusal = matches!(error.cause(), Error::Refused(_));
        self.fail(if is_refusal { Status::RulesSayNo } else { Status::NotUnderstood });
        // What came before the error is shown before it. A failure here comes up again at the end.
        let _ = self.flush();
        if !self.is_closed {
            remark(format_args!("error: {error}"));
        }
    }

    pub fn finish(mut self, outcome: Result<(), Error>) -> ExitCode {
        if let Err(error) = outcome.and_then(|()| self.flush()) {
            self.complain(&error);
        }
        ExitCode::from(if self.is_closed { CLOSED_PIPE } else { self.status as u8 })
    }
}

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is text")
}
