//! `score`: a roll of the dice, a bowling line, or a league's sheet.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::{Map, json};

use super::arguments::Rules;
use super::input;
use super::output::{self, Output, Status};
use crate::Error;
use crate::bowling::{BadRow, Bowling, Handicap, League};
use crate::dice::{Dice, Roll};
use crate::kernel::text;

#[derive(Args)]
pub struct Score {
    #[command(flatten)]
    rules: Rules,
    /// The dice, or the balls as pin counts or marks
    #[arg(value_name = "ROLL|LINE", required_unless_present = "file", conflicts_with = "file")]
    typed: Vec<String>,
    /// Score a CSV file with a row for each bowler and game
    #[arg(long)]
    file: Option<PathBuf>,
    /// Write the league's table as CSV
    #[arg(long, requires = "file", conflicts_with = "json")]
    csv: bool,
    /// The average at which the handicap is zero
    #[arg(long, requires = "file", default_value_t = 200)]
    basis: u16,
    /// The share of the gap to the basis that the handicap makes up
    #[arg(long, requires = "file", default_value_t = 90, value_parser = percent)]
    percent: u16,
}

fn percent(text: &str) -> Result<u16, &'static str> {
    text.trim_end_matches(['%', ' '])
        .parse()
        .ok()
        .filter(|percent| *percent <= 200)
        .ok_or("it must be a whole number up to 200")
}

impl Score {
    pub fn run(self, out: &mut Output) -> Result<(), Error> {
        let (game, typed) = (self.rules.game()?, self.typed.join(" "));
        match (game.evaluator::<Dice>(), game.evaluator::<Bowling>(), &self.file) {
            (Some(dice), _, None) => score_roll(dice, &typed, out),
            (_, Some(bowling), None) => {
                let sheet = bowling.sheet(&bowling.read_line(&typed).map_err(|error| input::meant_a_file(error, &typed))?)?;
                bowling.doubt(&typed).inspect(|doubt| output::remark(format_args!("warning: {doubt}")));
                out.report(&sheet, || &sheet)
            }
            (_, Some(bowling), Some(file)) => self.score_league(bowling, file, out),
            _ => Err(Error::Unsupported(
                "`score` takes a roll of the dice, or a bowling line or file; for other games, try `replay`".into(),
            )),
        }
    }

    fn score_league(&self, bowling: &Bowling, file: &Path, out: &mut Output) -> Result<(), Error> {
        let league = input::open(file)
            .and_then(|file| bowling.league(file, Handicap::new(self.percent, self.basis)));
        let league = league.map_err(|error| error.at(input::name(file)))?;
        if self.csv {
            let lines = rows(&league)
                .into_iter()
                .map(|row| text::joined(row.iter().map(|cell| output::csv_field(cell)), ","));
            out.line(text::joined(lines, "\n"))?;
        } else {
            out.report(&league, || text::columns("<>", &rows(&league)))?;
        }
        out.flush()?;
        for (kind, rows) in [("warning", &league.warnings), ("error", &league.bad_rows)] {
            for BadRow { line, name, error } in rows {
                let name = if name.is_empty() { String::new() } else { format!(" {name}:") };
                output::remark(format_args!("{kind}: {}:{line}:{name} {error}", input::name(file)));
            }
        }
        out.fail(if league.bad_rows.is_empty() { Status::Success } else { Status::RulesSayNo });
        Ok(())
    }
}

/// A line may begin with a miss, which would read as a flag. An en dash reads as the same mark.
pub fn shield_misses(arguments: &mut Vec<OsString>) {
    let is_marks = |argument: &OsString| {
        argument.to_str().is_some_and(|text| {
            !text.contains(|c: char| c.is_ascii_lowercase() && !"xgfs".contains(c))
        })
    };
    // Before a whole line, `--` ends the flags, as everywhere. Among frames it is two misses.
    if let Some(dashes) = arguments.iter().position(|argument| argument == "--")
        && !is_marks(&arguments[dashes - 1])
        && arguments[dashes + 1..].iter().take_while(|argument| is_marks(argument)).count() == 1
    {
        arguments.remove(dashes);
    }
    for index in 1..arguments.len() {
        let is_line = is_marks(&arguments[index]) && arguments[index - 1] != "--file";
        if let Some(rest) =
            arguments[index].to_str().and_then(|text| text.strip_prefix('-')).filter(|_| is_line)
        {
            arguments[index] = format!("–{rest}").into();
        }
    }
}

fn score_roll(dice: &Dice, typed: &str, out: &mut Output) -> Result<(), Error> {
    let roll: Roll = typed.parse()?;
    let scores = dice.score(&roll)?;
    let value = json!({
        "roll": Vec::from_iter(roll.dice()),
        "boxes": Map::from_iter(scores.all().map(|(scored, points)| (scored.name.into(), points.into()))),
        "rules": Map::from_iter(scores.all().map(|(scored, _)| (scored.name.into(), scored.rule.into()))),
    });
    let rows = scores.all().map(|(scored, points)| {
        let rule =
            if scored.rule == scored.name { String::new() } else { format!("by {}", scored.rule) };
        vec![scored.name.into(), points.to_string(), rule]
    });
    out.report(&value, || text::columns("<><", &rows.collect::<Vec<_>>()))
}

fn rows(league: &League) -> Vec<Vec<String>> {
    let numbers: BTreeSet<_> = league.bowlers.iter().flat_map(|bowler| &bowler.numbers).collect();
    let mut heading = vec!["Bowler".to_owned()];
    heading.extend(numbers.iter().map(|number| format!("Game {number}")));
    heading.extend(["Series", "Average", "Handicap", "With handicap"].map(String::from));
    let rows = league.bowlers.iter().map(|bowler| {
        let game = |number: &&u32| {
            bowler.numbers.binary_search(number).map(|index| bowler.games[index].to_string())
        };
        let mut row = vec![bowler.name.clone()];
        row.extend(numbers.iter().map(|number| game(number).unwrap_or_default()));
        row.extend(
            [bowler.series, bowler.average, bowler.handicap, bowler.handicap_series]
                .map(|n| n.to_string()),
        );
        row
    });
    std::iter::once(heading).chain(rows).collect()
}
