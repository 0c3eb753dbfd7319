//! One game between computers.

use std::collections::BTreeSet;

use crate::capabilities::solver::choose;
use crate::{
    Computer, Effort, Error, Evaluator, Monitor, Outcome, Random, Turn, limits, presenter, solver,
};

/// In this many opening moves, each player picks any nearly best move, so that the games differ.
const OPENING_MOVES: usize = 4;

/// The computers' levels, and their limits for each move.
pub struct Seating {
    pub levels: Vec<u8>,
    /// It is cancelled when the games in progress must be given up.
    pub effort: Effort,
    pub monitor: Monitor,
}

/// What happened in one game.
#[derive(Default)]
pub struct Log {
    /// Every move, including the rolls.
    pub moves: Vec<String>,
    /// How many of them the players made.
    pub plies: usize,
    /// `None` if the game was stopped at the limit on its length.
    pub outcome: Option<Outcome>,
    pub scores: Vec<i64>,
    /// The [material](crate::Solver::material) before each ply.
    pub material: Vec<Vec<(String, [i32; 2])>>,
    /// The rules that acted.
    pub rules: BTreeSet<&'static str>,
}

/// Plays from `state` to the end. Returns `None` if the game is cancelled or a script fails.
pub fn play<E: Evaluator>(
    game: &E,
    mut state: E::State,
    seating: &Seating,
    random: &mut Random,
) -> Result<Option<Log>, Error> {
    let (mut log, players) = (Log::default(), seating.levels.len());
    loop {
        let chosen = match game.turn(&state) {
            _ if seating.effort.is_cancelled() || seating.monitor.has_failed() => return Ok(None),
            Turn::Over(outcome) => {
                log.rules.extend(outcome.rule);
                log.outcome = Some(outcome);
                break;
            }
            Turn::Chance => {
                limits::check("moves", log.moves.len(), limits::MOVES)?;
                let sampled = game.sample_chance(&state, random);
                sampled.ok_or_else(|| {
                    Error::Input("it is chance's turn, but there is no move".into())
                })?
            }
            Turn::Player(_) if log.plies == limits::PLAYTEST_MOVES * players => break,
            Turn::Player(player) => {
                let mut computer =
                    Computer::new(seating.levels[player % players], &seating.effort, random);
                computer.is_opening = log.plies < OPENING_MOVES * players;
                log.plies += 1;
                log.material.push(solver::<E>().material(game, &state));
                match choose(game, &state, &mut computer) {
                    Err(Error::Cancelled) => return Ok(None),
                    chosen => chosen?,
                }
            }
        };
        log.moves.push(game.write_move(&state, chosen));
        log.rules.extend(presenter::<E>().rules_at_work(game, &state, chosen));
        game.play(&mut state, chosen);
    }
    log.scores = game.scores(&state);
    Ok(Some(log))
}
