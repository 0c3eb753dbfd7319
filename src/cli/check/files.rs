//! Runs each file's cases on the right rules.

use std::path::Path;

use kernel::case_file::{Entries, Entry};
use kernel::mutation::{Grade, Mutants};
use kernel::{Case, Error, Game, text};
use serde::Serialize;

use super::failures::{Failure, Failures};
use crate::input;
use crate::output::{self, Output};

const WRONG_LINES: u64 = 10;

/// How one file has done.
#[derive(Default, Serialize)]
pub struct Checked {
    #[serde(rename = "file")]
    pub name: String,
    pub passed: u64,
    pub failed: u64,
    /// How many of its cases expect what the rules give, and how many do not.
    pub right: u64,
    pub wrong: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    /// What `--mutants` and `--program` add.
    #[serde(flatten)]
    pub more: serde_json::Map<String, serde_json::Value>,
    /// The lines of the first few of those.
    #[serde(skip)]
    pub wrong_lines: Vec<usize>,
    #[serde(skip)]
    pub grade: Grade,
    /// Its right cases, if they are to be run on programs.
    #[serde(skip)]
    pub cases: Vec<Case>,
}

pub struct Reader<'a> {
    pub game: &'a Game,
    /// Whether to print the file again, with its missing results.
    pub fills: bool,
    pub mutants: Option<&'a Mutants>,
    pub keeps_cases: bool,
}

impl Reader<'_> {
    /// A file that cannot be read is reported, and does not stop the others.
    pub fn check(&self, file: &Path, failures: &mut Failures, out: &mut Output) -> Checked {
        let mut checked = Checked { name: input::name(file), ..Checked::default() };
        if let Err(error) = self.read(file, &mut checked, failures, out) {
            let error = error.at(&checked.name);
            out.complain(&error);
            checked.error = Some(error.to_string());
        }
        checked
    }

    fn read(
        &self,
        file: &Path,
        checked: &mut Checked,
        failures: &mut Failures,
        out: &mut Output,
    ) -> Result<(), Error> {
        for entry in Entries::new(input::open(file)?) {
            let other = match entry? {
                Entry::Case(case) => {
                    self.run(case, checked, failures, out)?;
                    continue;
                }
                Entry::Title(line, title) => {
                    let (file, title) = (&checked.name, text::one_line(&title));
                    let shown = text::excerpt(&title);
                    output::remark(format_args!(
                        "note: {file}:{line}: `{shown}` is read as a title"
                    ));
                    format!("# {title}")
                }
                Entry::Header(line) | Entry::Comment(line) => line,
            };
            if self.fills {
                out.line(other)?;
            }
        }
        if checked.passed + checked.failed == 0 {
            return Err(Error::Input("the file holds no cases".into()));
        }
        Ok(())
    }

    fn run(
        &self,
        mut case: Case,
        checked: &mut Checked,
        failures: &mut Failures,
        out: &mut Output,
    ) -> Result<(), Error> {
        let verdict = case.run(self.game)?;
        // A result that the author wrote is never replaced.
        let is_filled_in = self.fills && case.expected.is_empty();
        if is_filled_in {
            case.expected.clone_from(&verdict.actual);
        }
        if self.fills {
            out.line(as_a_line(&case))?;
        }
        if !verdict.passed && !is_filled_in {
            (checked.failed, checked.wrong) = (checked.failed + 1, checked.wrong + 1);
            checked.wrong_lines.extend((checked.wrong <= WRONG_LINES).then_some(case.line));
            let reason = match verdict.reason.as_deref() {
                None if self.keeps_cases => Some(
                    "that is by the rules, so the file is wrong, and no program is given this case",
                ),
                reason => reason,
            };
            let Case { line, expected, comment, .. } = &case;
            let (file, actual) = (&checked.name, &verdict.actual);
            let failure = Failure {
                file,
                line: *line,
                expected,
                actual,
                reason,
                comment,
                program: None,
                shortest: None,
            };
            return failures.report(&failure, out);
        }
        (checked.passed, checked.right) = (checked.passed + 1, checked.right + 1);
        if let Some(mutants) = self.mutants {
            mutants.try_case(&case, &mut checked.grade)?;
        }
        if self.keeps_cases {
            case.moves = self.game.plain_moves(&case)?;
            checked.cases.push(case);
        }
        Ok(())
    }
}

/// A case as a file has it. The comment is in quotes if it would not be read back without them.
pub fn as_a_line(Case { moves, expected, comment, .. }: &Case) -> String {
    if comment.contains('\n') || comment.starts_with('"') {
        format!("{moves};{expected};\"{}\"", comment.replace('"', "\"\""))
    } else {
        format!("{moves};{expected};{comment}")
    }
}
