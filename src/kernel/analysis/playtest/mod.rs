//! A playtest: computers play a rule set many times, to show what kind of game it makes.
//!
//! Each game depends only on the seed and the game's number, so threads may play them in any order.
//!
//! | file | job |
//! | --- | --- |
//! | `plan.rs` | Which games are to be played. |
//! | `ladder.rs` | At which strengths they are played. |
//! | `series.rs` | Sets up the games of one rule set. |
//! | `game.rs` | Plays one game. |
//! | `runner.rs` | Shares the games among threads. |
//! | `tally.rs` | Adds up the results. |
//! | `statistics.rs`, `findings.rs` | Turn those sums into estimates with confidence intervals. |
//! | `piece_values.rs` | Measures what each kind of piece is worth. |
//! | `verdict.rs`, `sections.rs`, `plots.rs` | Put the estimates in sentences, tables and plots. |
//! | `skill.rs` | Has stronger computers play weaker ones. |

mod findings;
mod game;
mod ladder;
mod piece_values;
mod plan;
mod plots;
mod runner;
mod sections;
mod series;
mod skill;
mod statistics;
mod tally;
mod verdict;

pub use self::findings::Findings;
pub(crate) use self::game::{Log, Seating, play};
pub use self::ladder::Rung;
pub use self::plan::Playtest;
pub(crate) use self::plots::parts;
pub use self::runner::OnGame;
pub use self::sections::{Section, method, sections};
use self::series::Series;
pub use self::skill::Matchup;
pub use self::statistics::{Estimate, Looks};
pub(crate) use self::statistics::{Gap, Significance, Sums, disagree};
use self::tally::Tally;
use crate::{Effort, Error, Game, Learnt, Session, limits};

/// With no limit on time, the computers have one lesson for about this many games.
const GAMES_FOR_A_LESSON: u64 = 8;
/// With a limit, they learn for this share of it.
const SHARE_TO_LEARN: f64 = 0.28;
/// The lessons before the first batch of games, for which someone is waiting.
const LESSONS_FOR_BATCHES: u32 = 24;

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

    pub(crate) fn run_one(
        &self,
        game: &Game,
        effort: &Effort,
        keep: Option<OnGame>,
    ) -> Result<Findings, Error> {
        Ok(self.run_all(std::slice::from_ref(game), &mut Vec::new(), effort, keep)?.remove(0))
    }

    /// Plays as many games of each of `games`. Each gets a different seed, so that the samples are
    /// independent.
    #[doc(hidden)]
    pub fn run_side_by_side(
        &self,
        games: &[Game],
        effort: &Effort,
    ) -> Result<Vec<Findings>, Error> {
        self.run_all(games, &mut Vec::new(), effort, None)
    }

    /// The same, a little at a time: it adds games to `rungs` for as long as `effort` allows. There
    /// are no findings while the computers are still learning.
    #[doc(hidden)]
    pub fn run_a_batch(
        &self,
        games: &[Game],
        rungs: &mut Vec<Rung>,
        effort: &Effort,
    ) -> Result<Vec<Findings>, Error> {
        Self { is_in_batches: true, may_climb: false, ..self.clone() }
            .run_all(games, rungs, effort, None)
    }

    fn run_all(
        &self,
        games: &[Game],
        rungs: &mut Vec<Rung>,
        effort: &Effort,
        keep: Option<OnGame>,
    ) -> Result<Vec<Findings>, Error> {
        limits::check("games", self.games, limits::GAMES)?;
        if self.games == 0 {
            return Err(Error::Input("a playtest needs at least one game".into()));
        }
        let effort = &effort.started();
        let Some(lessons) = self.learn(games, effort)? else { return Ok(Vec::new()) };
        let mut findings = self.climb(games, rungs, effort, keep)?;
        findings.iter_mut().zip(lessons).for_each(|(findings, lessons)| findings.lessons = lessons);
        Ok(findings)
    }

    /// Returns the lessons that each game's computer has had, unless a batch has ended too soon.
    fn learn(&self, games: &[Game], effort: &Effort) -> Result<Option<Vec<Option<u32>>>, Error> {
        if self.is_random() {
            return Ok(Some(vec![None; games.len()]));
        }
        let for_games = |games: u64| (games.next_power_of_two() as u32).min(Learnt::COURSE);
        let (wanted, effort) = match effort.time_limit() {
            _ if self.is_in_batches => (LESSONS_FOR_BATCHES, effort.clone()),
            Some(_) => (for_games(self.games), effort.share_of_time(SHARE_TO_LEARN)),
            None => (for_games(self.games / GAMES_FOR_A_LESSON), effort.clone()),
        };
        let mut lessons = Vec::new();
        for (index, game) in games.iter().enumerate() {
            // A mistake in the position or the players should not be found only after the lessons.
            Series::seat(self, game, if self.levels.is_empty() { &[1] } else { &self.levels })?;
            let share = if self.is_in_batches { 1.0 } else { 1.0 / (games.len() - index) as f64 };
            let learnt = game.learn(wanted, &effort.share_of_time(share))?;
            if self.is_in_batches && learnt.is_some_and(|learnt| !learnt.is_finished) {
                return Ok(None);
            }
            lessons.push(learnt.map(|learnt| learnt.lessons));
        }
        Ok(Some(lessons))
    }
}
