//! `check`: runs case files. Failures are printed as they are found, so memory use does not grow.

use std::path::{Path, PathBuf};

use clap::Args;
use kernel::case_file::{Entries, Entry};
use kernel::{Case, Error, Game, RuleSet, SetFormat, Unexercised, Verdict, scripts, text, watched};
use serde_json::json;

use super::flags::Rules;
use super::output::{self, Output, Status};
use super::watch::Watch;
use super::{check_rule, input};

#[derive(Args)]
pub struct Check {
    #[command(flatten)]
    rules: Rules,
    /// Case files, with a case on each line: `moves;expected;comment`. `-` is standard input. To
    /// test one rule, give its id or its script in place of SET: `check all_even.rhai`
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print the cases, filling in each missing result with what the moves lead to
    #[arg(long, conflicts_with = "json")]
    fill: bool,
    /// List the rules and the error codes that no case exercises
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
        let name = &self.rules.name;
        let names_a_set = || {
            RuleSet::built_in(name).is_ok()
                || Path::new(name).is_file()
                || SetFormat::split(name).is_some()
        };
        if scripts::is_script(name) {
            self.watch.run(out, |out| self.check_scripts(out))
        } else if self.files.is_empty() && !names_a_set() {
            self.refuse_flags_for_cases()?;
            self.watch.run(out, |out| check_rule::registered(name, out))
        } else if self.files.is_empty() || self.files.iter().any(is_script) {
            Err(Error::Input(
                "give a set and case files, as in `check SET FILE`, or one rule's id, or only \
                 scripts, as in `check FILE.rhai`"
                    .into(),
            ))
        } else {
            self.watch.run(out, |out| self.check_cases(out))
        }
    }

    fn refuse_flags_for_cases(&self) -> Result<(), Error> {
        if self.fill || self.coverage || !self.rules.changes.is_empty() {
            return Err(Error::Input(
                "only --watch and --json can be used to check a rule; its own `within` and \
                 `assuming` choose the set that it is checked in"
                    .into(),
            ));
        }
        Ok(())
    }

    fn check_scripts(&self, out: &mut Output) -> Result<(), Error> {
        self.refuse_flags_for_cases()?;
        let others = self.files.iter().map(|file| file.to_string_lossy());
        for file in [self.rules.name.as_str().into()].into_iter().chain(others) {
            check_rule::script(&file, out).unwrap_or_else(|error| out.complain(&error));
        }
        Ok(())
    }

    fn check_cases(&self, out: &mut Output) -> Result<(), Error> {
        for file in self.files.iter().filter(|file| file.as_os_str() != "-") {
            watched::note(file);
        }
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
            // The object was opened above, so its other fields are written without their `{`.
            return out.line(format_args!("],{}", &output::to_json(&rest)[1..]));
        }
        if !self.fill {
            out.line(format_args!("{passed} passed, {failed} failed"))?;
        }
        let Some(unexercised) = unexercised else { return Ok(()) };
        // The output of `--fill` is a case file, so these lines must be comments there.
        let prefix = if self.fill { "# " } else { "" };
        for (what, names) in [("Rules", &unexercised.rules), ("Error codes", &unexercised.codes)] {
            let names = if names.is_empty() { "none".into() } else { text::joined(names, ", ") };
            out.line(format_args!("{prefix}{what} never exercised: {names}"))?;
        }
        Ok(())
    }

    fn check_file(
        &self,
        game: &Game,
        file: &Path,
        tally: &mut Tally,
        out: &mut Output,
    ) -> Result<(), Error> {
        let cases_before = tally.passed + tally.failed;
        for entry in Entries::new(input::open(file)?) {
            let case = match entry? {
                Entry::Case(case) => case,
                Entry::Title(line, title) => {
                    let (file, title) = (input::name(file), text::one_line(&title));
                    let shown = text::excerpt(&title);
                    output::remark(format_args!(
                        "note: {file}:{line}: `{shown}` is read as a title"
                    ));
                    self.copy_line(&format!("# {title}"), out)?;
                    continue;
                }
                Entry::Header(line) | Entry::Comment(line) => {
                    self.copy_line(&line, out)?;
                    continue;
                }
            };
            let verdict = case.run(game)?;
            if let Some(unexercised) = &mut tally.unexercised {
                unexercised.note(game, &case)?;
            }
            if self.fill {
                // A result that the author wrote is never replaced.
                let expected =
                    if case.expected.is_empty() { &verdict.actual } else { &case.expected };
                out.line(format_args!("{};{expected};{}", case.moves, as_a_field(&case.comment)))?;
            }
            let is_filled_in = self.fill && case.expected.is_empty();
            if verdict.passed || is_filled_in {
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

    /// Copies a line that is not a case, since `--fill` prints the whole file again.
    fn copy_line(&self, line: &str, out: &mut Output) -> Result<(), Error> {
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
