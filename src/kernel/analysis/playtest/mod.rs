//! Computers play a rule set many times, to see what kind of game it makes.
//!
//! Each game is drawn from the seed and its own number (`game.rs`), so threads may play them in any
//! order (`runner.rs`). They are added up in a [`Tally`], and given their intervals in [`Findings`].

mod findings;
mod game;
mod runner;
mod sections;
mod statistics;
mod tally;

use std::time::Duration;

pub use self::findings::Findings;
pub(crate) use self::game::{Log, Seating, play};
pub use self::sections::{Section, sections};
pub use self::statistics::Estimate;
pub(crate) use self::statistics::{Sums, Verdict};
pub use self::tally::Tally;
use crate::{Computer, Deadline, Effort, Error, Game, Player, Position, Random, Session, limits};

/// Is given each game once it has been played, in order.
type Keeper<'a> = &'a mut (dyn FnMut(Session) -> Result<(), Error> + Send);

/// How computers are to play a game against each other.
///
/// The same seed gives the same games on any number of threads. A limit on time only makes them
/// fewer.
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

    /// Gives all the computers one level, or each its own, from player 1 on.
    pub fn levels(self, levels: &[u8]) -> Self {
        Self { levels: levels.into(), ..self }
    }

    /// Seats this many computers.
    pub fn players(self, players: usize) -> Self {
        Self { players: Some(players), ..self }
    }

    /// Draws the games from this seed.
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
        keep: Option<Keeper>,
    ) -> Result<Findings, Error> {
        let effort = &effort.started();
        let series = self.series(std::slice::from_ref(game), effort)?;
        let mut tallies = [Tally::default()];
        runner::run(&series, &mut tallies, self.games, effort, keep)?;
        Ok(Findings::new(&series[0], &tallies[0]))
    }

    /// Plays as many more games of each of `games` as there is time for, and adds them to its tally.
    /// Each has a seed of its own, so that the luck of one says nothing of another's.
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
                "the computer was not ready in time; allow more, or have it play without tables \
                 (--memory 0)"
                    .into(),
            )),
            series => series,
        }
    }
}

/// What the seeds of series that are played side by side differ by.
const BETWEEN_SEEDS: u64 = 1_000_000;
/// The top level thinks for as long as it may, which would not repeat. Here it has a depth.
const TOP_DEPTH: u32 = 12;
/// How long the games in progress, or the tables that they need, may go on once the time is up.
const GRACE: Duration = Duration::from_secs(10);

/// The games of one rule set.
struct Series<'a> {
    game: &'a Game,
    seed: u64,
    position: Option<Position>,
    seating: Seating,
}

impl<'a> Series<'a> {
    fn new(test: &Playtest, game: &'a Game, effort: &Effort, index: u64) -> Result<Self, Error> {
        limits::check("games", test.games, limits::GAMES)?;
        let position = test.position.as_deref().map(|text| game.position(text)).transpose()?;
        let in_position = position.as_ref().map(|it| it.scores().len()).filter(|&seats| seats > 0);
        let by_levels = Some(test.levels.len()).filter(|&levels| levels > 1);
        let usual = 2.min(*game.players().end()).max(*game.players().start());
        let players = test.players.or(by_levels).or(in_position).unwrap_or(usual);
        game.start_with(players, 0)?;
        let levels = match test.levels[..] {
            [level] => vec![level; players],
            _ if test.levels.len() == players => test.levels.clone(),
            _ => {
                return Err(Error::Input(format!(
                    "give one level for all, or {players}: one each"
                )));
            }
        };
        let whole = effort.clone();
        let a_move = Effort::default().memory_mib(effort.memory_bytes() >> 20).depth(TOP_DEPTH);
        let series = Self {
            game,
            seed: test.seed.wrapping_add(index * BETWEEN_SEEDS),
            position,
            seating: Seating {
                levels,
                effort: a_move.cancel_when(move || whole.is_cancelled()),
                monitor: game.set().monitor.clone(),
            },
        };
        // A session refuses a level, or a position for other players, as it does in play.
        let session = series.session(0, &[])?;
        session.mover().ok_or_else(crate::Refusal::game_over)?;
        // A computer's first move may have to build tables. Here it has every thread, and reports.
        session.computer_move(&effort.clone().depth(1))?;
        Ok(series)
    }

    /// The seed of the setup of the game with this number, and the source of all its other chance.
    fn lots(&self, number: u64) -> (u64, Random) {
        let mut random = Random::stream(self.seed, number);
        (random.below(1_000_000_000) as u64, random)
    }

    fn play(&self, number: u64) -> Result<Option<Log>, Error> {
        let (seed, mut random) = self.lots(number);
        let start = match &self.position {
            Some(position) => position.clone(),
            None => self.game.start_with(self.seating.levels.len(), seed)?,
        };
        self.game.checked(start.state.play_to_the_end(&self.seating, &mut random))
    }

    fn session(&self, number: u64, moves: &[String]) -> Result<Session, Error> {
        let seats = (1..).zip(&self.seating.levels);
        let players = seats.map(|(seat, &level)| {
            Player::computer(&format!("Computer {seat} (level {level})"), level)
        });
        let position = self.position.as_ref().map(Position::text);
        let seed = self.lots(number).0;
        let mut session =
            Session::begin(self.game, players.collect(), seed, position.as_deref(), false)?;
        session.replay(moves).map(|()| session)
    }

    /// `level 3 (4 plies ahead)`, or that for each player.
    fn describe_levels(&self) -> String {
        let describe = |&level: &u8| {
            let mut random = Random::new(0);
            let computer = Computer::new(level, &self.seating.effort, &mut random);
            let manner = match level {
                0 => Some("random moves".into()),
                _ => self.game.erased.describe_level(&computer),
            };
            format!("level {level}{}", manner.map(|it| format!(" ({it})")).unwrap_or_default())
        };
        let levels = &self.seating.levels;
        if levels.iter().all(|&level| level == levels[0]) {
            describe(&levels[0])
        } else {
            crate::text::joined(levels.iter().map(describe), " against ")
        }
    }
}
