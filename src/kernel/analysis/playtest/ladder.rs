//! Which strengths of computer play, and for how long.
//!
//! Weak players may favour one side and strong players the other. So unless a level is named, the
//! games are played at several, from the weakest up. Each is a *rung* of the ladder.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::runner::{self, OnGame};
use super::{Findings, Playtest, Series, Tally};
use crate::{Deadline, Effort, Error, Game, Player, clock};

/// How long a game in progress, or the building of its tables, may continue after the time is up.
const GRACE: Duration = Duration::from_secs(10);
/// The share of the time that is left which a rung gets, unless it is the last.
const LOWER_SHARE: f64 = 0.1;
/// A game takes at most about this many times as long at the next level.
const GROWTH: f64 = 16.0;
/// The next level is played only if there is time for this many games: up to the game's usual
/// strengths, and beyond them.
const ENOUGH_GAMES: [f64; 2] = [4.0, 120.0];
/// Only the strongest so many are reported.
const MOST_RUNGS: usize = 3;

/// The games so far at one strength. The page keeps these between one batch of games and the next.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Rung {
    /// One for each rule set.
    tallies: Vec<Tally>,
}

impl Playtest {
    /// Plays more games on each rung. Returns each set's findings at the strongest.
    pub(super) fn climb(
        &self,
        games: &[Game],
        rungs: &mut Vec<Rung>,
        effort: &Effort,
        mut keep: Option<OnGame>,
    ) -> Result<Vec<Findings>, Error> {
        let usual = games[0].strengths();
        // Saved games must all be of one strength, so which is the last must be known in advance.
        let may_choose = self.may_climb && effort.time_limit().is_some() && keep.is_none();
        let top = if may_choose && usual.len() > 1 { Player::TOP_LEVEL } else { *usual.end() };
        let ladder = match self.levels.is_empty() {
            true => (*usual.start()..=top).map(|level| vec![level]).collect(),
            false => vec![self.levels.clone()],
        };
        rungs.resize(ladder.len(), Rung::default());
        let mut played: Vec<Vec<Findings>> = Vec::new();
        for (index, (levels, Rung { tallies })) in ladder.iter().zip(rungs).enumerate() {
            let series = self.series(games, levels, effort)?;
            tallies.resize(games.len(), Tally::default());
            let mut is_last = index + 1 == ladder.len();
            if !is_last {
                let began = clock::now();
                runner::run(
                    &series,
                    tallies,
                    self.games,
                    &effort.share_of_time(LOWER_SHARE),
                    None,
                )?;
                let enough =
                    ENOUGH_GAMES[usize::from(levels[0] >= *usual.end())].min(self.games as f64);
                is_last =
                    may_choose && games_at_the_next_level(&tallies[0], began, effort) < enough;
            }
            if is_last {
                runner::run(&series, tallies, self.games, effort, keep.take())?;
            }
            if tallies[0].games() > 0 {
                played.push(
                    series
                        .iter()
                        .zip(&*tallies)
                        .map(|(it, tally)| Findings::new(it, tally))
                        .collect(),
                );
            }
            if is_last {
                break;
            }
        }
        let too_slow = "no game was finished in time; allow more time, or lower the level";
        let mut strongest = played.pop().ok_or_else(|| Error::Limit(too_slow.into()))?;
        let weaker = &played[played.len().saturating_sub(MOST_RUNGS - 1)..];
        for (set, findings) in strongest.iter_mut().enumerate() {
            findings
                .add_weaker(weaker.iter().map(|rung| rung[set].clone()).collect(), self.looks());
        }
        Ok(strongest)
    }

    pub(super) fn series<'a>(
        &self,
        games: &'a [Game],
        levels: &[u8],
        effort: &Effort,
    ) -> Result<Vec<Series<'a>>, Error> {
        let time_left = effort.deadline().time_left();
        let deadline = Deadline::after(time_left.map(|time| time.saturating_add(GRACE)));
        let with_grace = effort.untimed().cancel_when(move || deadline.has_passed());
        let series = (0..)
            .zip(games)
            .map(|(index, game)| Series::new(self, game, levels, &with_grace, index));
        match series.collect() {
            Err(Error::Cancelled) if !effort.is_cancelled() => Err(Error::Limit(
                "the computer's tables were not ready in time; allow more time, or play without \
                 tables (--memory 0)"
                    .into(),
            )),
            series => series,
        }
    }
}

/// How many there would be time for, if the games in `tally` were played since the moment `began`.
fn games_at_the_next_level(tally: &Tally, began: Duration, effort: &Effort) -> f64 {
    let left = effort.deadline().time_left().unwrap_or_default();
    tally.games() as f64 / GROWTH * left.div_duration_f64(clock::now() - began)
}
