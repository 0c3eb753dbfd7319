//! `compare`: two rule sets are solved if they can be, and playtested if they cannot.

use clap::Args;
use kernel::comparison::{Comparing, Plan};
use kernel::question::Question;
use kernel::{Error, RuleSet};

use super::flags::{self, Budget, Changes, Computers};
use super::output::Output;
use super::study::Vary;
use super::watch::Watch;

#[derive(Args)]
#[command(mut_arg("time", |time| time.help("Take about this many seconds [default: 20 for each comparison]")))]
pub struct Compare {
    /// The rule set to start from
    #[arg(value_name = "SET")]
    first: String,
    /// The set to compare it with, after any --with, --without and --set [default: the first set]
    #[arg(value_name = "SET")]
    second: Option<String>,
    #[command(flatten)]
    changes: Changes,
    /// Play this many games of each set, even if they can be solved [default: as many as there is
    /// time for]
    #[arg(long, value_name = "N")]
    games: Option<u64>,
    #[command(flatten)]
    computers: Computers,
    /// Bowling: compare the scores of a bowler who has this average under the usual rules [default:
    /// 150]
    #[arg(long, value_name = "SCORE")]
    average: Option<f64>,
    /// Leave out the games between better and worse players, which take a few seconds
    #[arg(long)]
    no_skill: bool,
    #[command(flatten)]
    budget: Budget,
    #[command(flatten)]
    vary: Vary,
    #[command(flatten)]
    watch: Watch,
}

impl Compare {
    pub fn run(self, out: &mut Output) -> Result<(), Error> {
        self.vary.check()?;
        let mut kept = None;
        self.watch.run(out, |out| self.compare(&mut kept, out))
    }

    /// With `--watch`, the first set's file and what is known of it are `kept` from one run to the next.
    fn compare(
        &self,
        kept: &mut Option<(String, Comparing)>,
        out: &mut Output,
    ) -> Result<(), Error> {
        let first = RuleSet::load(&self.first)?;
        let second =
            self.changes.apply(RuleSet::load(self.second.as_ref().unwrap_or(&self.first))?)?;
        let file = first.to_toml();
        let (_, question) = match kept.take().filter(|(earlier, _)| *earlier == file) {
            Some(same) => kept.insert(same),
            None => {
                let game = self.budget.spend(|effort| flags::build(&first, &effort))?;
                kept.insert((file, Comparing::new(game, self.plan(out))))
            }
        };
        if self.vary.is_asked_for() {
            let survey =
                self.budget.spend(|effort| self.vary.survey(&second, &first, question, &effort))?;
            return self.vary.show_survey(&second, &first, &survey, out);
        }
        let comparison =
            self.budget.spend(|effort| question.ask(&flags::build(&second, &effort)?, &effort))?;
        let what = if first.name() == second.name() {
            "a change of rules".into()
        } else {
            format!("compared with {}", first.name())
        };
        self.vary.show(&second, &what, &comparison, out)
    }

    fn plan(&self, out: &Output) -> Plan {
        let is_skill_shown = !self.vary.is_asked_for() || self.vary.needs_every_figure(out);
        let playtest = self.computers.playtest();
        Plan {
            playtest: if self.vary.is_asked_for() {
                playtest.at_usual_strengths()
            } else {
                playtest
            },
            games: self.games,
            must_play: self.games.is_some() || self.computers.are_asked_for(),
            skips_skill: self.no_skill || !is_skill_shown,
            average: self.average,
        }
    }
}
