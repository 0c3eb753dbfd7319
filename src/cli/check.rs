//! `check`: case files. Failures are written as they are found, so memory stays flat.

use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;

use super::flags::Rules;
use super::output::{self, Output, Status};
use super::watch::Watch;
use super::{check_script, input};
use kernel::case_file::{Entries, Entry};
use kernel::{Case, Error, Game, Unexercised, Verdict};
use kernel::{scripts, text, watched};

#[derive(Args)]
pub struct Check {
    #[command(flatten)]
    rules: Rules,
    /// Files of `moves;expected;comment`; `-` is standard input. A script is checked by itself,
    /// in place of SET: `check all_even.rhai`
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Write the cases out, each with the result that its moves lead to
    #[arg(long, conflicts_with = "json")]
    fill: bool,
    /// Name the rules and error codes that no case exercises
    #[arg(long)]
    coverage: bool,
    #[command(flatten)]
    watch: Watch,
}

struct Tally {
    passed: u64,
    failed: u64,
    unexercised: Option<Unexercised>,
}

impl Check {
    pub fn run(self, out: &mut Output) -> Result<(), Error> {
        let is_script = |file: &PathBuf| scripts::is_script(&file.to_string_lossy());
        if scripts::is_script(&self.rules.name) {
            self.watch.run(out, |out| self.check_scripts(out))
        } else if self.files.is_empty() || self.files.iter().any(is_script) {
            Err(Error::Input(
                "give a set and case files, as in `check SET FILE`, or only scripts, as in \
                 `check FILE.rhai`"
                    .into(),
            ))
        } else {
            self.watch.run(out, |out| self.check_cases(out))
        }
    }

    fn check_scripts(&self, out: &mut Output) -> Result<(), Error> {
        if self.fill || self.coverage || !self.rules.changes.is_empty() {
            return Err(Error::Input(
                "a script is checked in the set that its `within` and `assuming` give, with no \
                 flag but --watch and --json"
                    .into(),
            ));
        }
        let others = self.files.iter().map(|file| file.to_string_lossy());
        for file in [self.rules.name.as_str().into()].into_iter().chain(others) {
            check_script::run(&file, out).unwrap_or_else(|error| out.complain(&error));
        }
        Ok(())
    }

    fn check_cases(&self, out: &mut Output) -> Result<(), Error> {
        self.files
            .iter()
            .filter(|file| file.as_os_str() != "-")
            .for_each(|file| watched::note(file));
        let game = self.rules.game()?;
        let mut tally = Tally {
            passed: 0,
            failed: 0,
            unexercised: self.coverage.then(|| Unexercised::new(&game)),
        };
        if out.is_json {
            out.part("{\"failures\":[")?;
        }
        let mut errors = Vec::new();
        for file in &self.files {
            if let Err(error) = self.check_file(&game, file, &mut tally, out) {
                out.flush()?;
                let error = error.at(input::name(file));
                out.complain(&error);
                errors.push(error.to_string());
            }
        }
        let Tally { passed, failed, unexercised } = tally;
        if out.is_json {
            let rest = json!({ "passed": passed, "failed": failed, "errors": errors, "unexercised": unexercised });
            return out.line(format_args!("],{}", &output::to_json(&rest)[1..]));
        }
        let mut lines =
            Vec::from_iter((!self.fill).then(|| format!("{passed} passed, {failed} failed")));
        for (what, names) in unexercised
            .iter()
            .flat_map(|left| [("Rules", &left.rules), ("Error codes", &left.codes)])
        {
            let names = if names.is_empty() { "none".into() } else { text::joined(names, ", ") };
            lines.push(format!(
                "{}{what} never exercised: {names}",
                if self.fill { "# " } else { "" }
            ));
        }
        lines.into_iter().try_for_each(|line| out.line(line))
    }

    fn check_file(
        &self,
        game: &Game,
        file: &Path,
        tally: &mut Tally,
        out: &mut Output,
    ) -> Result<(), Error> {
        let cases_before = tally.passed + tally.failed;
        for entry in Entries::new(input::open(file)?)? {
            let case = match entry? {
                Entry::Case(case) => case,
                Entry::Title(line, title) => {
                    let (file, title) = (input::name(file), text::one_line(&title));
                    let shown = text::excerpt(&title);
                    output::remark(format_args!(
                        "note: {file}:{line}: `{shown}` is read as a title"
                    ));
                    self.keep(&format!("# {title}"), out)?;
                    continue;
                }
                Entry::Comment(comment) => {
                    self.keep(&comment, out)?;
                    continue;
                }
            };
            let verdict = case.run(game)?;
            if let Some(unexercised) = &mut tally.unexercised {
                unexercised.note(game, &case)?;
            }
            if self.fill {
                // What a case already expects is its author's word, and stays.
                let expected =
                    if case.expected.is_empty() { &verdict.actual } else { &case.expected };
                out.line(format_args!("{};{expected};{}", case.moves, as_a_field(&case.comment)))?;
            }
            if verdict.passed || self.fill && case.expected.is_empty() {
                tally.passed += 1;
            } else {
                out.fail(Status::RulesSayNo);
                self.report_failure(&input::name(file), &case, &verdict, tally.failed == 0, out)?;
                tally.failed += 1;
            }
        }
        if tally.passed + tally.failed == cases_before {
            return Err(Error::Input("the file holds no cases".into()));
        }
        Ok(())
    }

    /// `--fill` writes the whole file out again, and not only its cases.
    fn keep(&self, line: &str, out: &mut Output) -> Result<(), Error> {
        if self.fill { out.line(line) } else { Ok(()) }
    }

    fn report_failure(
        &self,
        file: &str,
        case: &Case,
        verdict: &Verdict,
        is_first: bool,
        out: &mut Output,
    ) -> Result<(), Error> {
        let (Case { line, expected, comment, .. }, Verdict { actual, reason, .. }) =
            (case, verdict);
        if out.is_json {
            let failure = json!({
                "file": file, "line": line, "expected": expected, "actual": actual, "reason": reason, "comment": comment,
            });
            return out.part(format_args!("{}{failure}", if is_first { "" } else { "," }));
        }
        let mut message = match expected.as_str() {
            "" => format!(
                "{file}:{line}: the line is not `moves;expected;comment`: it expects nothing"
            ),
            _ => format!("{file}:{line}: expected {}, got {actual}", text::excerpt(expected)),
        };
        for note in reason.iter().chain([comment]).filter(|note| !note.is_empty()) {
            message += &format!("\n    {}", note.replace('\n', "\n    "));
        }
        if self.fill {
            output::remark(message);
            return Ok(());
        }
        out.line(message)
    }
}

/// A comment, in quotes if it would not be read back without them.
fn as_a_field(comment: &str) -> String {
    if comment.contains('\n') || comment.starts_with('"') {
        format!("\"{}\"", comment.replace('"', "\"\""))
    } else {
        comment.into()
    }
}
