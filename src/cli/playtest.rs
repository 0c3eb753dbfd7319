//! `playtest`: computers play a rule set many times.

use std::path::PathBuf;

use clap::Args;
use kernel::playtesting::Playtested;
use kernel::{Error, RuleSet};

use super::archive::Archive;
use super::flags::{self, Budget, Computers, Rules, Start};
use super::output::Output;
use super::study::Vary;

#[derive(Args)]
pub struct Playtest {
    #[command(flatten)]
    rules: Rules,
    /// How many games to play, unless --time runs out first
    #[arg(long, value_name = "N", default_value_t = 1000)]
    games: u64,
    #[command(flatten)]
    computers: Computers,
    #[command(flatten)]
    start: Start,
    /// Save the games: to a new FILE.pgn for chess, or to a new folder as saved games
    #[arg(long, value_name = "PATH", conflicts_with = "vary")]
    save: Option<PathBuf>,
    #[command(flatten)]
    budget: Budget,
    #[command(flatten)]
    vary: Vary,
}

impl Playtest {
    pub fn run(self, out: &mut Output) -> Result<(), Error> {
        let mut playtest = self.computers.playtest().games(self.games);
        if let Some(position) = &self.start.position {
            playtest = playtest.position(position);
        }
        self.vary.check()?;
        let set = self.rules.set()?;
        if self.vary.is_asked_for() {
            let original = RuleSet::load(&self.rules.name)?;
            let survey = self
                .budget
                .spend(|effort| self.vary.survey(&set, &original, &mut playtest, &effort))?;
            return self.vary.show_survey(&set, &original, &survey, out);
        }
        let answer = self.budget.spend(|effort| {
            let game = flags::build(&set, &effort)?;
            let Some(path) = &self.save else {
                return Playtested::of(&playtest, &game, &effort, None);
            };
            let mut archive = Archive::new(path.clone(), &game, self.games)?;
            Playtested::of(&playtest, &game, &effort, Some(&mut |played| archive.add(&played)))
        })?;
        self.vary.show(&set, "a playtest", &answer, out)
    }
}
