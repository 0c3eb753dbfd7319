//! `playtest`: computers play a rule set many times.

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use kernel::comparison::proven_result;
use kernel::{Effort, Error, Findings, Game, text};
use serde_json::json;

use super::archive::Archive;
use super::flags::{Budget, Computers, Rules, Start};
use super::output::Output;

/// How long a proof is looked for: in a playtest with no limit on time, and as a share of a limit.
const TIME_TO_PROVE: Duration = Duration::from_secs(2);
const SHARE_TO_PROVE: f64 = 0.1;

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
        let (game, proof, findings) = self.budget.spend(|effort| {
            let game = self.rules.game_within(&effort)?;
            let proof = self.prove(&game, &effort);
            let findings = match &self.save {
                Some(path) => {
                    let mut archive = Archive::new(path.clone(), &game, self.games)?;
                    playtest.run_and_keep(&game, &effort, |played| archive.add(&played))
                }
                None => playtest.run(&game, &effort),
            };
            findings.map(|findings| (game, proof, findings))
        })?;
        let proof = proof.map(|result| format!("It is proven, with the best play: {result}."));
        let mut verdict = findings.verdict();
        if let Some((proof, games)) = proof.as_ref().zip(verdict.first_mut()) {
            *games = format!("{proof}\nAmong computers that make mistakes: {games}");
        }
        let mut value = json!(findings);
        (value["proof"], value["verdict"]) = (json!(proof), json!(verdict.join("\n")));
        out.report(&value, || {
            let cut_short =
                if findings.games < self.games { "The time ran out after " } else { "" };
            let tables = tables(&[game.set().name()], std::slice::from_ref(&findings));
            format!("{}\n\n{cut_short}{tables}", verdict.join("\n")).trim_start().to_owned()
        })
    }

    /// Who wins with the best play, if a search soon proves it. Any fault is left for the games to find.
    fn prove(&self, game: &Game, effort: &Effort) -> Option<String> {
        if game.players() != (2..=2) || self.computers.are_random() {
            return None;
        }
        let time = self.budget.time.map_or(TIME_TO_PROVE, |time| time.mul_f64(SHARE_TO_PROVE));
        let effort = effort.clone().time(time).proof_only();
        proven_result(&self.start.of(game).ok()?.solve(&effort).ok()?, game)
    }
}

/// The findings for each of the named sets, side by side.
pub fn tables(names: &[&str], findings: &[Findings]) -> String {
    let mut rows = Vec::new();
    for section in kernel::playtest::sections(findings) {
        let mut headings = vec![section.title];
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
    if let Some(lessons) = findings.iter().map(|it| it.lessons).min().flatten() {
        method += &format!(" The computers first had {}.", text::counted(lessons, "lesson"));
    }
    let different = findings.iter().map(|it| it.different_games).min().unwrap_or(0);
    // A few repeats do no harm, but many make the intervals too narrow.
    if different * 10 < first.games * 9 {
        method += &format!(" Only {} of them were different.", text::grouped(different));
    }
    format!("{method} In brackets are 95% intervals.\n{}", text::columns("<><><", &rows))
}
