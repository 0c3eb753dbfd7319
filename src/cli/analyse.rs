//! `perft`, `solve`, `advise` and `compare`.

use clap::Args;
use serde_json::{Map, json};

use super::figures;
use super::flags::{self, Budget, Changes, Rules, Start, Threads};
use super::output::Output;
use super::watch::Watch;
use kernel::text;
use kernel::{Effort, Error, RuleSet, Solution};

#[derive(Args)]
pub struct Perft {
    #[command(flatten)]
    rules: Rules,
    /// How many moves each sequence has
    depth: u32,
    #[command(flatten)]
    start: Start,
    /// Give the count for each first move
    #[arg(long)]
    divide: bool,
    #[command(flatten)]
    threads: Threads,
}

impl Perft {
    pub fn run(self, out: &mut Output) -> Result<(), Error> {
        let position = self.start.of(&self.rules.game()?)?;
        let effort = self.threads.effort();
        if !self.divide || self.depth == 0 {
            let nodes = position.perft(self.depth, &effort)?;
            return out.report(&json!({ "nodes": nodes }), || nodes);
        }
        let mut counts = position.divide(self.depth, &effort)?;
        counts.sort();
        let nodes: u64 = counts.iter().map(|(_, count)| count).sum();
        let divide =
            Map::from_iter(counts.iter().map(|(first, count)| (first.clone(), (*count).into())));
        counts.push(("total".into(), nodes));
        let rows: Vec<_> =
            counts.into_iter().map(|(first, count)| vec![first, count.to_string()]).collect();
        out.report(&json!({ "nodes": nodes, "divide": divide }), || text::columns("<>", &rows))
    }
}

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    start: Start,
    #[command(flatten)]
    budget: Budget,
    /// Work out the value, and no other figure
    #[arg(long)]
    value_only: bool,
    /// Write the distribution of final scores as CSV
    #[arg(long, conflicts_with_all = ["json", "value_only"])]
    csv: bool,
}

impl Solve {
    pub fn run(self, out: &mut Output) -> Result<(), Error> {
        let position = self.start.of(&self.rules.game()?)?;
        let solution = self.budget.spend(|effort| {
            position.solve(&if self.value_only { effort.value_only() } else { effort })
        })?;
        if !self.csv {
            return out.report(&solution, || figures::side_by_side(&[("", &solution)]));
        }
        let distribution = solution.distribution.as_ref();
        out.line(figures::csv(
            distribution.ok_or_else(|| {
                Error::Unsupported("this game has no distribution of scores".into())
            })?,
        ))
    }
}

#[derive(Args)]
pub struct Advise {
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    start: Start,
    /// Dice: the boxes that are filled
    #[arg(long, value_name = "BOX=POINTS,…", requires = "dice")]
    card: Option<String>,
    /// Dice: the dice on the table
    #[arg(long, conflicts_with = "position", requires = "rolls_left")]
    dice: Option<String>,
    /// Dice: how many more times the turn may roll
    #[arg(long, value_name = "N", requires = "dice")]
    rolls_left: Option<u8>,
    #[command(flatten)]
    budget: Budget,
    /// Stop a search this many plies ahead
    #[arg(long, value_name = "PLIES")]
    depth: Option<u32>,
}

impl Advise {
    pub fn run(self, out: &mut Output) -> Result<(), Error> {
        let game = self.rules.game()?;
        let position = match (&self.dice, self.rolls_left) {
            (Some(dice), Some(left)) => {
                game.position(&format!("{}/{dice}/{left}", self.card.unwrap_or_default()))?
            }
            _ => self.start.of(&game)?,
        };
        let advice = self
            .budget
            .spend(|effort| position.advise(&self.depth.into_iter().fold(effort, Effort::depth)))?;
        out.report(&advice, || figures::advice(&advice, usize::MAX))
    }
}

#[derive(Args)]
pub struct Compare {
    /// The rule set to start from
    #[arg(value_name = "SET")]
    first: String,
    /// The other set, which --with, --without and --set change [default: the first]
    #[arg(value_name = "SET")]
    second: Option<String>,
    #[command(flatten)]
    changes: Changes,
    #[command(flatten)]
    budget: Budget,
    #[command(flatten)]
    watch: Watch,
}

impl Compare {
    pub fn run(self, out: &mut Output) -> Result<(), Error> {
        let mut solved = None;
        self.watch.run(out, |out| self.compare(&mut solved, out))
    }

    /// `solved` keeps the first set's figures from one run to the next.
    fn compare(
        &self,
        solved: &mut Option<(String, Solution)>,
        out: &mut Output,
    ) -> Result<(), Error> {
        let first = RuleSet::load(&self.first)?;
        let second =
            self.changes.apply(RuleSet::load(self.second.as_ref().unwrap_or(&self.first))?)?;
        if first.game() != second.game() {
            let (first, second) = (first.game(), second.game());
            return Err(Error::Unsupported(format!(
                "one set is for {first} and the other for {second}"
            )));
        }
        // The second set is the one being worked on, so its errors are not kept waiting.
        let (after, file) = (self.figures(&second)?, first.to_toml());
        let before = match solved.take().filter(|(earlier, _)| *earlier == file) {
            Some((_, figures)) => figures,
            None => self.figures(&first)?,
        };
        let before = &solved.insert((file, before)).1;
        let (differences, names) = (first.differences(&second), [first.name(), second.name()]);
        let value =
            json!({ "sets": names, "differences": differences, "solutions": [before, &after] });
        let changes = if differences.is_empty() {
            "The rules are the same.".into()
        } else {
            differences.join("\n")
        };
        let second_name = if names[0] == names[1] { "changed" } else { names[1] };
        out.report(&value, || {
            format!(
                "{changes}\n\n{}",
                figures::side_by_side(&[(names[0], before), (second_name, &after)])
            )
        })
    }

    /// A game with no solver is compared by how many ways it can open.
    fn figures(&self, set: &RuleSet) -> Result<Solution, Error> {
        let start = flags::build(set)?.start()?;
        self.budget.spend(|effort| match start.solve(&effort) {
            Err(Error::Unsupported(_)) => Ok(Solution::default()
                .with("perft_1", "first moves", start.perft(1, &effort)?)
                .with("perft_4", "sequences of 4 plies", start.perft(4, &effort)?)),
            solution => solution,
        })
    }
}
