//! A playtest: computers play a rule set many times, to show what kind of game it makes.
//!
//! Each game depends only on the seed and the game's number, so threads may play them in any order.
//!
//! | file | job |
//! | --- | --- |
//! | `plan.rs` | Which games are to be played. |
//! | `series.rs` | Sets up the games of one rule set. |
//! | `game.rs` | Plays one game. |
//! | `runner.rs` | Shares the games among threads. |
//! | `tally.rs` | Adds up the results. |
//! | `statistics.rs`, `findings.rs` | Turn those sums into estimates with confidence intervals. |
//! | `sections.rs` | Lays the estimates out as tables. |

mod findings;
mod game;
mod plan;
mod runner;
mod sections;
mod series;
mod statistics;
mod tally;

use std::time::Duration;

pub use self::findings::Findings;
pub(crate) use self::game::{Log, Seating, play};
pub use self::plan::Playtest;
use self::runner::OnGame;
pub use self::sections::{Section, sections};
use self::series::Series;
pub use self::statistics::{Estimate, Looks};
pub(crate) use self::statistics::{Significance, Sums};
pub use self::tally::Tally;
use crate::{Deadline, Effort, Error, Game, Session};

/// How long a game in progress, or the building of its tables, may continue after the time is up.
const GRACE: Duration = Duration::from_secs(10);

impl Playtest {
    /// Plays the games.
    pub fn run(&self, game: &Game, effort: &Effort) -> Result<Findings, Error> {
        self.run_one(game, effort, None)
    }

    /// Plays the games, and hands each to `keep`, in order.
    pub fn run_and_keep(
        &self,
        game: &Game,
        effort: &Effort,
        mut keep: impl FnMut(Session) -> Result<(), Error> + Send,
    ) -> Result<Findings, Error> {
        self.run_one(game, effort, Some(&mut keep))
    }

    fn run_one(
        &self,
        game: &Game,
        effort: &Effort,
        keep: Option<OnGame>,
    ) -> Result<Findings, Error> {
        let effort = &effort.started();
        let series = self.series(std::slice::from_ref(game), effort)?;
        let mut tallies = [Tally::default()];
        runner::run(&series, &mut tallies, self.games, effort, keep)?;
        Ok(Findings::new(&series[0], &tallies[0]))
    }

    /// Plays more games of each of `games`, as time allows, and adds them to that game's tally.
    /// Each gets a different seed, so that the samples are independent.
    #[doc(hidden)]
    pub fn run_side_by_side(
        &self,
        games: &[Game],
        tallies: &mut Vec<Tally>,
        effort: &Effort,
    ) -> Result<Vec<Findings>, Error> {
        let effort = &effort.started();
        let series = self.series(games, effort)?;
        tallies.resize(games.len(), Tally::default());
        runner::run(&series, tallies, self.games, effort, None)?;
        Ok(series.iter().zip(&*tallies).map(|(one, tally)| Findings::new(one, tally)).collect())
    }

    fn series<'a>(&self, games: &'a [Game], effort: &Effort) -> Result<Vec<Series<'a>>, Error> {
        let time_left = effort.deadline().time_left();
        let deadline = Deadline::after(time_left.map(|time| time.saturating_add(GRACE)));
        let with_grace = effort.untimed().cancel_when(move || deadline.has_passed());
        let series =
            (0..).zip(games).map(|(index, game)| Series::new(self, game, &with_grace, index));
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
