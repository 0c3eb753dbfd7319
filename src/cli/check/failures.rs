//! Prints each failure as it is found, so that memory use does not grow.

use kernel::{Error, text};
use serde::Serialize;
use serde_json::Value;

use crate::output::{self, Output, Status};

#[derive(Serialize)]
pub struct Failure<'a> {
    pub file: &'a str,
    pub line: usize,
    pub expected: &'a str,
    pub actual: &'a str,
    pub reason: Option<&'a str>,
    pub comment: &'a str,
    /// The program that is to blame. Without one, the case itself is wrong.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub program: Option<&'a str>,
    /// The shortest start of the case that the program fails.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shortest: Option<&'a Start>,
}

#[derive(Serialize)]
pub struct Start {
    pub moves: String,
    pub expected: String,
    pub actual: String,
}

pub struct Failures {
    /// Whether standard output is taken by a file, so that they go to standard error.
    are_remarks: bool,
    is_first: bool,
}

impl Failures {
    pub fn begin(are_remarks: bool, out: &mut Output) -> Result<Self, Error> {
        if out.is_json {
            out.part("{\"failures\":[")?;
        }
        Ok(Self { are_remarks, is_first: true })
    }

    pub fn report(&mut self, failure: &Failure, out: &mut Output) -> Result<(), Error> {
        out.fail(Status::RulesSayNo);
        let comma = if std::mem::take(&mut self.is_first) { "" } else { "," };
        if out.is_json {
            out.part(format_args!("{comma}{}", output::to_json(failure)))
        } else if self.are_remarks {
            output::remark(failure.in_words());
            Ok(())
        } else {
            out.line(failure.in_words())
        }
    }

    /// Closes the list, and adds the fields of `rest` to the object that holds it.
    pub fn end_the_json(self, rest: &Value, out: &mut Output) -> Result<(), Error> {
        out.line(format_args!("],{}", &output::to_json(rest)[1..]))
    }
}

impl Failure<'_> {
    fn in_words(&self) -> String {
        let Self { file, line, actual, reason, comment, .. } = self;
        let gave = |actual: &str| {
            if actual.is_empty() { "no result".into() } else { text::excerpt(actual) }
        };
        let expected = text::excerpt(self.expected);
        let mut message = match self.program {
            _ if expected.is_empty() => format!(
                "{file}:{line}: the line is not `moves;expected;comment`: it expects nothing"
            ),
            None => format!("{file}:{line}: expected {expected}, got {actual}"),
            Some(program) => {
                format!("{file}:{line}: expected {expected}, but `{program}` gave {}", gave(actual))
            }
        };
        let start = self.shortest.map(|Start { moves, expected, actual }| {
            format!(
                "The shortest start that fails is `{moves}`: expected {expected}, got {}",
                gave(actual)
            )
        });
        for note in reason
            .iter()
            .copied()
            .chain([*comment])
            .chain(start.as_deref())
            .filter(|note| !note.is_empty())
        {
            message += &format!("\n    {}", note.replace('\n', "\n    "));
        }
        message
    }
}
