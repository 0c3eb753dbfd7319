//! Asks a study's question for each of its cells, and shares out the time.

use std::collections::BTreeMap;
use std::time::Duration;

use serde_json::{Map, json};

use super::aim::{Aim, next_value};
use super::axis::Axis;
use super::cell::Cell;
use super::figure;
use super::survey::Survey;
use crate::question::{Answer, Pace, Question, Reading};
use crate::{Effort, Error, RuleSet, Value, limits, text};

/// With no limit on time, a search for a proof is given up after this long.
const TIME_TO_PROVE: Duration = Duration::from_secs(20);
/// Most proofs are quick, and a few never come. So each search first gets only this part of its
/// share, and those that need more then share what is left.
const FIRST_TRY: f64 = 0.2;
/// A search for a value is taken to need about this many cells, when the time is shared out.
const CELLS_OF_A_SEARCH: usize = 12;

/// What to vary, and what to look for.
pub struct Study {
    /// The parameters. The last changes fastest.
    pub axes: Vec<Axis>,
    /// The figure to follow, by its path in the answer's JSON. By default it is the main one.
    pub figure: Option<String>,
    /// What that figure should come to.
    pub aim: Option<Aim>,
}

struct Run<'a, Q> {
    study: &'a Study,
    set: &'a RuleSet,
    question: &'a mut Q,
    effort: Effort,
    /// The figure under the original rules, if that is the aim.
    same: Option<f64>,
    has_an_answer: bool,
    warnings: Vec<Error>,
}

/// A cell's place among those that share the time that is left.
#[derive(Clone, Copy)]
struct Turn {
    done: usize,
    of: usize,
    /// The part of its share that a search gets.
    for_a_search: f64,
}

impl Study {
    /// Varies `set`, which was made from the `original` rules. A cell that fails says so, and the rest
    /// go on.
    pub fn run<Q: Question>(
        self,
        set: &RuleSet,
        original: &RuleSet,
        question: &mut Q,
        effort: &Effort,
    ) -> Result<Survey, Error> {
        let combinations = self.combinations()?;
        let mut run = Run {
            study: &self,
            set,
            question,
            effort: effort.started(),
            same: None,
            has_an_answer: false,
            warnings: Vec::new(),
        };
        if self.aim == Some(Aim::Same) {
            // The study is of no use without this figure, so a search for it may take half the time.
            let of = combinations.len() + 1;
            let turn = Turn { done: 0, of, for_a_search: of as f64 / 2.0 };
            let reading = self.read(&run.ask(original, "the original rules", turn)?)?;
            let unproven = || {
                Error::Limit(
                    "the figure of the original rules is not proven; allow more time".into(),
                )
            };
            run.same =
                Some((!reading.is_a_guess).then_some(reading.estimate.value).ok_or_else(unproven)?);
        }
        let cells = match (&self.axes[..], &self.aim) {
            ([Axis { open: Some((start, range)), .. }], Some(_)) => run.search(*start, range)?,
            _ => run.sweep(combinations)?,
        };
        let warnings = run.warnings;
        Survey::new(self.axes, self.aim, cells, warnings)
    }

    fn combinations(&self) -> Result<Vec<Vec<Value>>, Error> {
        let count =
            self.axes.iter().fold(1_usize, |count, axis| count.saturating_mul(axis.values.len()));
        limits::check("cells in a study", count, limits::CELLS)?;
        let mut combinations = vec![Vec::new()];
        for (index, axis) in self.axes.iter().enumerate() {
            if self.axes[..index].iter().any(|other| other.overlaps(axis)) {
                return Err(Error::BadParameter {
                    parameter: axis.name.clone(),
                    reason: "is varied twice".into(),
                });
            }
            let longer = |start: Vec<Value>| {
                axis.values.iter().map(move |it| [&start[..], std::slice::from_ref(it)].concat())
            };
            combinations = combinations.into_iter().flat_map(longer).collect();
        }
        Ok(combinations)
    }

    /// The figure that the study follows.
    fn read(&self, answer: &impl Answer) -> Result<Reading, Error> {
        let main = answer.reading();
        let Some(name) = &self.figure else {
            return main.ok_or_else(|| Error::Unsupported("there is no figure to follow".into()));
        };
        let is_a_guess = main.is_some_and(|main| main.is_a_guess);
        Ok(Reading { is_a_guess, ..figure::read(&answer.figures(), name)? })
    }
}

impl<Q: Question> Run<'_, Q> {
    fn sweep(&mut self, combinations: Vec<Vec<Value>>) -> Result<Vec<Cell>, Error> {
        let is_timed = self.effort.time_limit().is_some();
        let (of, for_a_search) = (combinations.len(), if is_timed { FIRST_TRY } else { 1.0 });
        let cells = (0..)
            .zip(combinations)
            .map(|(done, values)| self.cell(values, Turn { done, of, for_a_search }));
        let mut cells = cells.collect::<Result<Vec<_>, _>>()?;

        let unfinished =
            Vec::from_iter(cells.iter_mut().filter(|cell| is_timed && cell.is_unfinished()));
        let of = unfinished.len();
        for (done, cell) in (0..).zip(unfinished) {
            let again = self.cell(cell.values.clone(), Turn { done, of, for_a_search: 1.0 })?;
            if again.reading.is_ok() {
                *cell = again;
            }
        }
        Ok(cells)
    }

    fn search(
        &mut self,
        start: i64,
        range: &std::ops::RangeInclusive<i64>,
    ) -> Result<Vec<Cell>, Error> {
        let (mut cells, mut misses) = (BTreeMap::new(), BTreeMap::new());
        while let Some(value) = next_value(&misses, start, range) {
            let turn = Turn {
                done: cells.len(),
                of: CELLS_OF_A_SEARCH.max(cells.len() + 3),
                for_a_search: 1.0,
            };
            let cell = self.cell(vec![Value::Number(value)], turn)?;
            misses.insert(value, cell.miss());
            cells.insert(value, cell);
        }
        Ok(cells.into_values().collect())
    }

    /// It is an error only if the whole study must stop.
    fn cell(&mut self, values: Vec<Value>, turn: Turn) -> Result<Cell, Error> {
        let named = || self.study.axes.iter().zip(&values);
        let place =
            text::joined(named().map(|(axis, value)| format!("{}={value}", axis.name)), ", ");
        let mut json = json!({ "values": Map::from_iter(named().map(|(axis, it)| (axis.name.clone(), json!(it)))) });
        let set = named().try_fold(self.set.clone(), |set, (axis, value)| axis.apply(set, value));
        let answer = set.and_then(|set| {
            let stray =
                set.stray_values().into_iter().find(|it| !self.set.stray_values().contains(it));
            stray.map_or_else(|| self.ask(&set, &place, turn), Err)
        });
        match &answer {
            Ok(answer) => json!(answer)
                .as_object()
                .into_iter()
                .flatten()
                .for_each(|(key, it)| json[key] = it.clone()),
            Err(error) => json["error"] = error.to_string().into(),
        }
        let found = answer.and_then(|answer| {
            let reading = self.study.read(&answer)?;
            Ok((self.wanted(&answer, &reading)?, reading))
        });
        let (wanted, reading) = match found {
            // If the first cell cannot take the question at all, no other will.
            Err(error @ (Error::Unsupported(_) | Error::Unknown { .. })) if !self.has_an_answer => {
                return Err(error);
            }
            Err(Error::Cancelled) => return Err(Error::Cancelled),
            Err(error) => (None, Err(error)),
            Ok((wanted, reading)) => (wanted, Ok(reading)),
        };
        self.has_an_answer |= reading.is_ok();
        let json = serde_json::value::to_raw_value(&json).expect("every key is text");
        Ok(Cell { values, reading, wanted, json })
    }

    fn ask(&mut self, set: &RuleSet, place: &str, turn: Turn) -> Result<Q::Answer, Error> {
        self.effort.check()?;
        let (whole, Turn { done, of, .. }) = (self.effort.clone(), turn);
        let doing = format!("{} of {of}, {place}", done + 1);
        // A cell's own steps each go from 0 to 1, so only whole cells are counted.
        let effort = self
            .effort
            .clone()
            .on_progress(move |_, _| whole.report(&doing, Some(done as f64 / of as f64)));
        effort.report("", None);
        let game = set.build_within(&effort)?;
        let new =
            Vec::from_iter(game.warnings().into_iter().filter(|it| !self.warnings.contains(it)));
        self.warnings.extend(new);
        let share = 1.0 / (of - done) as f64;
        let effort = match self.question.pace(&game) {
            Pace::Exact => effort,
            Pace::Search if effort.time_limit().is_none() => effort.time(TIME_TO_PROVE).started(),
            Pace::Search => effort.share_of_time(share * turn.for_a_search),
            Pace::Sample => effort.share_of_time(share),
        };
        self.question.ask(&game, &effort)
    }

    fn wanted(&self, answer: &Q::Answer, reading: &Reading) -> Result<Option<f64>, Error> {
        let label = &reading.label;
        Ok(match &self.study.aim {
            None => None,
            Some(Aim::Same) => self.same,
            Some(Aim::Number(number)) if reading.is_share && *number > 1.0 => {
                return Err(Error::Unsupported(format!("{label} is a share; did you mean `{number}%`?")));
            }
            Some(Aim::Percent(_)) if !reading.is_share && self.study.figure.is_none() => {
                return Err(Error::Unsupported(format!("{label} is not a percentage")));
            }
            Some(Aim::Number(number)) => Some(*number),
            Some(Aim::Percent(percent)) => Some(percent / 100.0),
            Some(Aim::Figure(name)) => Some(figure::read(&answer.figures(), name)?.estimate.value),
            Some(Aim::Fair) => Some(reading.fair.ok_or_else(|| {
                Error::Unsupported(format!(
                    "{label} does not say whether a game is fair; ask `playtest`, or give `solve` two averages"
                ))
            })?),
        })
    }
}
