//! The games of one rule set in a playtest: who plays them, and where each starts.

use super::{Log, Playtest, Seating};
use crate::{Computer, Effort, Error, Game, Player, Position, Random, Refusal, Session, text};

/// The difference between the seeds of series that are played side by side.
const BETWEEN_SEEDS: u64 = 1_000_000;
/// The top level normally searches until its time is up, which is not repeatable. Here it has a
/// depth.
const TOP_DEPTH: u32 = 12;

/// The games of one rule set.
pub(super) struct Series<'a> {
    pub game: &'a Game,
    pub seed: u64,
    position: Option<Position>,
    pub seating: Seating,
}

impl<'a> Series<'a> {
    pub fn new(
        test: &Playtest,
        game: &'a Game,
        levels: &[u8],
        effort: &Effort,
        index: u64,
    ) -> Result<Self, Error> {
        let (position, levels) = Self::seat(test, game, levels)?;
        // A move has a depth and no clock, so that it is the same on every machine.
        let whole = effort.clone();
        let per_move = Effort::default().memory_mib(effort.memory_bytes() >> 20).depth(TOP_DEPTH);
        let series = Self {
            game,
            seed: test.seed.wrapping_add(index * BETWEEN_SEEDS),
            position,
            seating: Seating {
                levels,
                effort: per_move.cancel_when(move || whole.is_cancelled()),
                monitor: game.set().monitor.clone(),
            },
        };
        // Starting a session checks the levels and the position, with the same errors as in play.
        let session = series.session(0, &[])?;
        session.mover().ok_or_else(Refusal::game_over)?;
        build_tables(&session, effort)?;
        Ok(series)
    }

    /// The position in which the games begin, unless it is the usual one, and each player's level.
    pub fn seat(
        test: &Playtest,
        game: &Game,
        levels: &[u8],
    ) -> Result<(Option<Position>, Vec<u8>), Error> {
        let position = test.position.as_deref().map(|text| game.position(text)).transpose()?;
        let players_in_position =
            position.as_ref().map(|it| it.scores().len()).filter(|&seats| seats > 0);
        let by_levels = Some(levels.len()).filter(|&levels| levels > 1);
        let usual = 2.min(*game.players().end()).max(*game.players().start());
        let players = test.players.or(by_levels).or(players_in_position).unwrap_or(usual);
        game.start_with(players, 0)?;
        let levels = match levels[..] {
            [level] => vec![level; players],
            _ if levels.len() == players => levels.into(),
            _ => {
                return Err(Error::Input(format!(
                    "give one level for all players, or one for each of the {players}"
                )));
            }
        };
        Ok((position, levels))
    }

    /// For the game with this number: the seed of its setup, and the generator for the rest of it.
    fn randomness(&self, number: u64) -> (u64, Random) {
        let mut random = Random::stream(self.seed, number);
        (random.below(1_000_000_000) as u64, random)
    }

    pub fn play(&self, number: u64) -> Result<Option<Log>, Error> {
        let (seed, mut random) = self.randomness(number);
        let start = match &self.position {
            Some(position) => position.clone(),
            None => self.game.start_with(self.seating.levels.len(), seed)?,
        };
        self.game.checked(start.state.play_to_the_end(&self.seating, &mut random))
    }

    /// The game with this number as a session, with `moves` replayed.
    pub fn session(&self, number: u64, moves: &[String]) -> Result<Session, Error> {
        let seats = (1..).zip(&self.seating.levels);
        let players = seats.map(|(seat, &level)| {
            Player::computer(&format!("Computer {seat} (level {level})"), level)
        });
        let position = self.position.as_ref().map(Position::text);
        let seed = self.randomness(number).0;
        let mut session =
            Session::begin(self.game, players.collect(), seed, position.as_deref(), false)?;
        session.replay(moves).map(|()| session)
    }

    /// `level 3 (4 plies ahead)`, or that for each player.
    pub fn describe_levels(&self) -> String {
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
            text::joined(levels.iter().map(describe), " against ")
        }
    }
}

/// Has the game build the tables that its computer needs, before the games begin.
///
/// A game builds them on the first move that uses them, and only the game knows which those are. So
/// this asks for a shallow move and discards it. Within a playtest's game, that move would have no
/// progress reports.
fn build_tables(session: &Session, effort: &Effort) -> Result<(), Error> {
    session.computer_move(&effort.clone().depth(1)).map(drop)
}
