//! The question that `solve` asks.

use std::cmp::Ordering;

use super::question::{Answer, Pace, Question, Reading};
use super::results::Stakes;
use crate::writeup::{Writeup, of_solutions};
use crate::{Distribution, Effort, Error, Estimate, Game, Points, Solution, text};

/// What is the game worth?
#[derive(Clone, Default)]
pub struct Solving {
    /// The position to start from, if it is not the first.
    pub position: Option<String>,
    /// Who plays, and for what.
    pub play: Play,
}

/// Who plays a game that is solved.
#[derive(Clone, Copy, Default)]
pub enum Play {
    /// A perfect player.
    #[default]
    Perfect,
    /// A perfect player who wants only this many points.
    ForTarget(Points),
    /// A player who has this average under the usual rules, or else a typical one.
    Average(Option<f64>),
    /// Two such players, against each other.
    Match([f64; 2]),
}

impl Question for Solving {
    type Answer = Solution;

    fn pace(&self, game: &Game) -> Pace {
        if game.reviews() { Pace::Exact } else { Pace::Search }
    }

    fn ask(&mut self, game: &Game, effort: &Effort) -> Result<Solution, Error> {
        let start = self.position.as_ref().map_or_else(|| game.start(), |it| game.position(it))?;
        match self.play {
            Play::Perfect => start.solve(effort),
            Play::ForTarget(target) => start.solve_for_target(target, effort),
            Play::Average(average) => start.solve_for_average(average, effort),
            Play::Match(_) if self.position.is_some() => Err(Error::Unsupported(
                "a match of two averages is solved only from its start".into(),
            )),
            Play::Match(averages) => solve_match(game, averages, effort),
        }
    }
}

/// Neither player can affect the other's score, so each is solved alone.
fn solve_match(game: &Game, averages: [f64; 2], effort: &Effort) -> Result<Solution, Error> {
    let (alone, head_starts) = (game.start()?, game.start_with(2, 0)?.scores());
    let [first, second] = averages.map(|average| alone.solve_for_average(Some(average), effort));
    let (first, second) = (first?, second?);
    // Both were solved in the first seat.
    let shift = head_starts.get(1).map_or(0, |second| second - head_starts[0]);
    let (Some(own), Some(other)) = (&first.distribution, &second.distribution) else {
        return Err(Error::Unsupported("this game has no distribution of scores".into()));
    };
    let mut solution = Solution::default()
        .with_chance_to_win(chance_to_win(own, other, shift, game.best().sign().into()))
        .with("first", "first player's expected score", first.value())
        .with(
            "second",
            "second player's expected score",
            second.value().map(|it| it + shift as f64),
        );
    solution.figures.extend(first.figures.into_iter().filter(|figure| figure.key == "left_out"));
    Ok(solution)
}

/// The `other` player gets `shift` more points. A tie counts as half a win.
fn chance_to_win(own: &Distribution, other: &Distribution, shift: Points, sign: Points) -> f64 {
    let pairs =
        own.scores.iter().flat_map(|own| other.scores.iter().map(move |other| (own, other)));
    let wins =
        pairs.map(|(own, other)| match (sign * (own.points - other.points - shift)).cmp(&0) {
            Ordering::Greater => own.share * other.share,
            Ordering::Equal => own.share * other.share / 2.0,
            Ordering::Less => 0.0,
        });
    wins.sum()
}

impl Answer for Solution {
    /// Its value, or else its last number.
    fn reading(&self) -> Option<Reading> {
        let mut numbers = self.figures.iter().filter(|figure| figure.value.is_number());
        let figure = numbers.clone().find(|it| it.key == "value").or(numbers.next_back())?;
        let left_out = self.figure("left_out").and_then(|rules| rules.as_str());
        Some(Reading {
            is_share: matches!(self.stakes, Stakes::ChanceToWin | Stakes::OtherChance),
            fair: match self.stakes {
                Stakes::Points | Stakes::OtherChance => None,
                Stakes::Margin => Some(0.0),
                Stakes::ChanceToWin => Some(0.5),
            },
            is_a_guess: self.is_a_guess(),
            remark: left_out.map(|rules| format!("leaving out {rules}")),
            ..Reading::new(format!("the {}", figure.label), Estimate::exact(figure.value.as_f64()?))
        })
    }

    fn writeup(&self) -> Writeup {
        let finding = self.reading().map(|reading| {
            let (label, figure) = (text::capitalised(&reading.label), reading.in_words());
            match reading.is_a_guess {
                true => format!("{label} is not proven. A search puts it at {figure}."),
                false => format!("{label} is {figure}."),
            }
        });
        Writeup { sentences: Vec::from_iter(finding), parts: of_solutions(&[("", self)]) }
    }
}
