//! A playtest: computers play a rule set many times, to show what kind of game it makes.
//!
//! Each game depends only on the seed and the game's number, so threads may play them in any order.
//!
//! | file | job |
//! | --- | --- |
//! | `series.rs` | Sets up the games of one rule set. |
//! | `game.rs` | Plays one game. |
//! | `runner.rs` | Shares the games among threads. |
//! | `tally.rs` | Adds up the results. |
//! | `statistics.rs`, `findings.rs` | Turn those sums into estimates with confidence intervals. |
//! | `sections.rs` | Lays the estimates out as tables. |

mod findings;
mod game;
mod runner;
mod sections;
mod series;
mod statistics;
mod tally;

use std::time::Duration;

pub use self::findings::Findings;
pub(crate) use self::game::{Log, Seating, play};
pub use self::sections::{Section, sections};
use self::series::Series;
pub use self::statistics::{Estimate, Looks};
pub(crate) use self::statistics::{Significance, Sums};
pub use self::tally::Tally;
use crate::{Deadline, Effort, Error, Game, Player, Session};

/// How long a game in progress, or the building of its tables, may continue after the time is up.
const GRACE: Duration = Duration::from_secs(10);

/// Is called with each finished game, in order.
type OnGame<'a> = &'a mut (dyn FnMut(Session) -> Result<(), Error> + Send);

/// Has computers play a game against each other many times, and measures the results.
///
/// The same seed gives the same games on any number of threads. A limit on time can only make the
/// list of games shorter.
///
/// ```
/// use houserules::{Effort, Playtest, RuleSet};
///
/// let kalah = RuleSet::built_in("kalah")?.build()?;
/// let findings = Playtest::default().games(200).run(&kalah, &Effort::default())?;
/// assert!(findings.first_player.low > 0.5);
/// # Ok::<(), houserules::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Playtest {
    games: u64,
    levels: Vec<u8>,
    players: Option<usize>,
    seed: u64,
    position: Option<String>,
}

/// 1,000 games between two computers of the usual level, from the seed 0.
impl Default for Playtest {
    fn default() -> Self {
        let levels = vec![Player::USUAL_LEVEL];
        Self { games: 1000, levels, players: None, seed: 0, position: None }
    }
}

impl Playtest {
    /// Plays this many games.
    pub fn games(self, games: u64) -> Self {
        Self { games, ..self }
    }

    /// Sets the computers' levels: one for all of them, or one for each player in order.
    pub fn levels(self, levels: &[u8]) -> Self {
        Self { levels: levels.into(), ..self }
    }

    /// Sets the number of players.
    pub fn players(self, players: usize) -> Self {
        Self { players: Some(players), ..self }
    }

    /// Sets the seed that the games come from.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Begins every game in this position.
    pub fn position(self, text: &str) -> Self {
        Self { position: Some(text.into()), ..self }
    }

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
