//! The command `go`, which searches the position or counts its moves.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use chess::{Action, Analysis, Chess, Move, Notes, State, Variation, uci};
use kernel::{Effort, Error, Evaluator, Game, limits, text};

use super::engine::Engine;
use super::voice::Voice;

pub(super) const NO_MOVE: &str = "bestmove (none)";
/// A clock is shared among this many moves, unless it is known how many are left.
const MOVES_TO_PLAN_FOR: u64 = 30;
/// In milliseconds: what is kept on the clock, for the time that a move takes to arrive.
const SPARE_TIME: u64 = 30;
/// How many plies the second half of a turn is searched, so that it takes little time.
const WALL_DEPTH: u32 = 2;

pub(super) struct Go {
    pub stop: Arc<AtomicBool>,
    /// Whether it must not answer until it is told to stop.
    pub is_endless: bool,
    game: Game,
    state: State,
    notes: Arc<Mutex<Notes>>,
    began: Instant,
    effort: Effort,
    /// On a clock, no new ply is begun after this long.
    enough: Option<Duration>,
    perft: Option<u32>,
    positions: u64,
    variations: usize,
    only: Vec<String>,
}

impl Go {
    pub fn read(engine: &mut Engine, text: &str) -> Result<Self, Error> {
        let (began, (game, position)) = (Instant::now(), engine.current()?);
        let state = position.state::<Chess>().expect("the engine's game is chess").clone();
        let words = Vec::from_iter(text.split_whitespace());
        let number = |name: &str| {
            let place = words.iter().position(|word| *word == name);
            let read = |place: usize| match words.get(place + 1).map(|word| word.parse::<i64>()) {
                // A clock that has run out is negative.
                Some(Ok(number)) => Ok(number.max(0) as u64),
                _ => Err(Error::Input(format!("`{name}` takes a whole number"))),
            };
            place.map(read).transpose()
        };
        let (clock, increment) = state.board().turn().pick(("wtime", "winc"), ("btime", "binc"));
        let moves_left = number("movestogo")?.unwrap_or(MOVES_TO_PLAN_FOR).max(1);
        let increment =
            number(increment)?.unwrap_or(0).saturating_add(number("byoyomi")?.unwrap_or(0));
        let share = number(clock)?.map(|left| {
            (left / moves_left)
                .saturating_add(increment / 4 * 3)
                .min(left.saturating_sub(SPARE_TIME) / 2)
        });
        let time = number("movetime")?.or(share).map(Duration::from_millis);
        let depth = number("depth")?.or(number("mate")?.map(|moves| moves.saturating_mul(2)));
        let (positions, perft) = (number("nodes")?, number("perft")?);
        limits::check("plies of depth", perft.unwrap_or(0), limits::DEPTH.into())?;

        let stop = Arc::new(AtomicBool::new(false));
        let seen = stop.clone();
        let mut effort = Effort::default().cancel_when(move || seen.load(Relaxed));
        effort = effort.depth(depth.unwrap_or(u64::MAX).min(limits::DEPTH.into()) as u32);
        if let Some(time) = time {
            effort = effort.time(time).started();
        }
        let has_no_limit = time.is_none() && [depth, positions, perft] == [None; 3];
        let only = words.iter().skip_while(|word| **word != "searchmoves");
        Ok(Self {
            stop,
            is_endless: has_no_limit || words.contains(&"infinite"),
            game,
            state,
            notes: engine.notes.clone(),
            began,
            effort,
            enough: share.map(|share| Duration::from_millis(share / 2)),
            perft: perft.map(|depth| depth as u32),
            positions: positions.unwrap_or(u64::MAX),
            variations: engine.variations as usize,
            only: only.filter_map(|word| word.split(',').next()).map(String::from).collect(),
        })
    }

    pub fn run(self, voice: &Voice) {
        let chess = self.game.evaluator::<Chess>().expect("the engine's game is chess");
        if let Some(depth) = self.perft {
            return self.count(chess, depth, voice);
        }
        let best = self.best_turn(chess, voice);
        while self.is_endless && !self.stop.load(Relaxed) {
            std::thread::park();
        }
        match best {
            Ok(turn) => {
                voice.say(format_args!("bestmove {}", uci::write(chess, &self.state, &turn)))
            }
            Err(error) => {
                voice.complain(Err(error));
                voice.say(NO_MOVE);
            }
        }
    }

    fn count(&self, chess: &Chess, depth: u32, voice: &Voice) {
        let turns = if depth == 0 { Vec::new() } else { uci::turns(chess, &self.state) };
        let (mut total, mut lines) = (u64::from(depth == 0), String::new());
        for turn in turns.iter().take_while(|_| !self.stop.load(Relaxed) || depth == 1) {
            let count = match depth - 1 {
                0 => 1,
                // Each later turn is taken to have as many moves as this one.
                left => kernel::solver::<Chess>().perft(
                    chess,
                    &self.after(chess, turn),
                    left * turn.len() as u32,
                ),
            };
            total += count;
            lines += &format!("{}: {count}\n", uci::write(chess, &self.state, turn));
        }
        voice.complain(self.game.fault());
        voice.say(format_args!("{lines}\nNodes searched: {total}\n"));
    }

    fn after(&self, chess: &Chess, moves: &[Move]) -> State {
        let mut state = self.state.clone();
        moves.iter().for_each(|&chosen| chess.play(&mut state, Action::Move(chosen)));
        state
    }

    fn best_turn(&self, chess: &Chess, voice: &Voice) -> Result<Vec<Move>, Error> {
        let is_named = |chosen| {
            let text = uci::write(chess, &self.state, &[chosen]);
            self.only.iter().any(|only| text.split(',').next() == Some(only))
        };
        let mut expected = Vec::new();
        let mut report = |variations: &[Variation]| {
            let lines = (1..).zip(variations).map(|(place, it)| self.info(chess, place, it));
            voice.say(text::joined(lines, "\n"));
            expected = variations[0].moves.clone();
            let is_decided = variations
                .iter()
                .all(|it| it.wins_in.is_some_and(|moves| 2 * moves.unsigned_abs() <= it.depth));
            !is_decided && self.enough.is_none_or(|enough| self.began.elapsed() < enough)
        };
        let (variations, positions) = (self.variations, self.positions);
        let considers = &|chosen| self.only.is_empty() || is_named(chosen);
        let notes = &mut *self.notes.lock().unwrap_or_else(PoisonError::into_inner);
        let best = Analysis { variations, positions, notes, considers, report: &mut report }.run(
            chess,
            &self.state,
            &self.effort,
        )?;
        let after = self.after(chess, &[best]);
        if !uci::is_half_way(chess, &after) {
            return Ok(vec![best]);
        } else if let [first, wall, ..] = expected[..]
            && first == best
        {
            return Ok(vec![best, wall]);
        }
        let analysis = Analysis {
            variations: 1,
            positions,
            notes,
            considers: &|_| true,
            report: &mut |_| true,
        };
        match analysis.run(chess, &after, &self.effort.clone().depth(WALL_DEPTH)) {
            Ok(wall) => Ok(vec![best, wall]),
            // The move has ended the game, so any wall will do.
            Err(error) => {
                uci::turns(chess, &self.state).into_iter().find(|turn| turn[0] == best).ok_or(error)
            }
        }
    }

    fn info(&self, chess: &Chess, place: usize, variation: &Variation) -> String {
        let Variation { depth, positions, value, .. } = variation;
        let score =
            variation.wins_in.map_or(format!("cp {value}"), |moves| format!("mate {moves}"));
        let elapsed = self.began.elapsed();
        let (time, speed) =
            (elapsed.as_millis(), (*positions as f64 / elapsed.as_secs_f64()) as u64);
        let is_whole = !uci::is_half_way(chess, &self.after(chess, &variation.moves));
        let line = uci::write(
            chess,
            &self.state,
            &variation.moves[..variation.moves.len() - usize::from(!is_whole)],
        );
        let line = if line.is_empty() { line } else { format!(" pv {line}") };
        format!(
            "info depth {depth} multipv {place} score {score} nodes {positions} nps {speed} time {time}{line}"
        )
    }
}
