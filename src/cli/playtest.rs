//! `playtest`: computers play a rule set many times.

use std::path::PathBuf;

use clap::Args;
use kernel::{Error, Findings, text};

use super::archive::Archive;
use super::flags::{Budget, Computers, Rules, Start};
use super::output::Output;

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
    #[arg(long, value_name = "PATH")]
    save: Option<PathBuf>,
    #[command(flatten)]
    budget: Budget,
}

impl Playtest {
    pub fn run(self, out: &mut Output) -> Result<(), Error> {
        let mut playtest = self.computers.playtest().games(self.games);
        if let Some(position) = &self.start.position {
            playtest = playtest.position(position);
        }
        let (game, findings) = self.budget.spend(|effort| {
            let game = self.rules.game_within(&effort)?;
            let findings = match self.save {
                Some(path) => {
                    let mut archive = Archive::new(path, &game, self.games)?;
                    playtest.run_and_keep(&game, &effort, |played| archive.add(&played))
                }
                None => playtest.run(&game, &effort),
            };
            findings.map(|findings| (game, findings))
        })?;
        out.report(&findings, || {
            let cut_short =
                if findings.games < self.games { "The time ran out after " } else { "" };
            format!("{cut_short}{}", tables(&[game.set().name()], std::slice::from_ref(&findings)))
        })
    }
}

/// The findings for each of the named sets, side by side.
pub fn tables(names: &[&str], findings: &[Findings]) -> String {
    let mut rows = Vec::new();
    for section in kernel::playtest::sections(findings) {
        let mut headings = vec![section.title.to_owned()];
        if names.len() > 1 {
            headings.extend(names.iter().flat_map(|name| [name.to_string(), String::new()]));
        }
        rows.extend([Vec::new(), headings]);
        for mut row in section.rows {
            row[0].insert_str(0, "  ");
            rows.push(row);
        }
    }
    let (first, each) = (&findings[0], if names.len() > 1 { "Each set had " } else { "" });
    let mut method = format!("{each}{}, from seed {}.", first.method(), first.seed);
    let different = findings.iter().map(|it| it.different_games).min().unwrap_or(0);
    // A few repeats do no harm, but many make the intervals too narrow.
    if different * 10 < first.games * 9 {
        method += &format!(" Only {} of them were different.", text::grouped(different));
    }
    format!("{method} In brackets are 95% intervals.\n{}", text::columns("<><><", &rows))
}
