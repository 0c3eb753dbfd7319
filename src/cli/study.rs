//! `--vary` and `--aim`, and the ways to show an answer, which `solve`, `playtest` and `compare` share.

use clap::Args;
use kernel::question::{Answer, Question};
use kernel::study::{Aim, Axis, Study, Survey};
use kernel::{Effort, Error, RuleSet};

use super::output::{self, Output};
use super::report::Report;

#[derive(Args)]
pub struct Vary {
    /// Repeat for each value of a parameter: `=20..40:10` or `=2,4,8`. Give it twice for a grid
    #[arg(long, value_name = "RULE.PARAMETER=VALUES")]
    vary: Vec<String>,
    /// Find the value that comes closest to `fair`, to `same` (as under the original rules), to a
    /// number, or to another figure. If --vary gives no values, they are searched for
    #[arg(long, requires = "vary", allow_negative_numbers = true)]
    aim: Option<Aim>,
    /// Follow this figure in place of the main one. Name it as --json does: `boxes.chance.mean`
    #[arg(long, value_name = "NAME", requires = "vary")]
    figure: Option<String>,
    /// Print the table of --vary as CSV
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
    #[command(flatten)]
    pub report: Report,
}

impl Vary {
    pub fn is_asked_for(&self) -> bool {
        !self.vary.is_empty()
    }

    /// Whether any figure but the main one will be shown.
    pub fn needs_every_figure(&self, out: &Output) -> bool {
        out.is_json || self.figure.is_some() || matches!(self.aim, Some(Aim::Figure(_)))
    }

    /// Refuses what cannot be shown, for a command that has no CSV of its own.
    pub fn check(&self) -> Result<(), Error> {
        if self.csv && !self.is_asked_for() {
            return Err(Error::Input("--csv prints the table of --vary, and needs that".into()));
        }
        self.report.check()
    }

    /// Varies `set`, which was made from the `original` rules.
    pub fn survey(
        &self,
        set: &RuleSet,
        original: &RuleSet,
        question: &mut impl Question,
        effort: &Effort,
    ) -> Result<Survey, Error> {
        let axes =
            self.vary.iter().map(|typed| Axis::read(typed, set)).collect::<Result<_, _>>()?;
        Study { axes, figure: self.figure.clone(), aim: self.aim.clone() }
            .run(set, original, question, effort)
    }

    pub fn show_survey(
        &self,
        set: &RuleSet,
        original: &RuleSet,
        survey: &Survey,
        out: &mut Output,
    ) -> Result<(), Error> {
        survey
            .warnings
            .iter()
            .for_each(|warning| output::remark(format_args!("warning: {warning}")));
        if self.csv {
            out.line(survey.csv())
        } else {
            out.report(survey, || survey.writeup().text())
        }?;
        out.flush()?;
        self.report.write(set, "a study", || survey.writeup().with_changes(original, set))
    }

    /// Shows one answer, which says `what` it is in a report's title.
    pub fn show(
        &self,
        set: &RuleSet,
        what: &str,
        answer: &impl Answer,
        out: &mut Output,
    ) -> Result<(), Error> {
        out.report(answer, || answer.writeup().text())?;
        out.flush()?;
        self.report.write(set, what, || answer.writeup())
    }
}
