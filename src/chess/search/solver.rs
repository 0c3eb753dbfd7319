//! What the commands and the page ask of the searches in this folder.

use std::ops::RangeInclusive;

use kernel::learning::Learner;
use kernel::{Advice, Computer, Effort, Error, Learnt, RuleSet, Solver};

use crate::engine::perft::perft;
use crate::learning::Knowledge;
use crate::learning::mobility::count;
use crate::{Action, Chess, Moves, State, search};

struct ChessSolver;

kernel::capability!(ChessSolver: Solver<Chess>);

impl Solver<Chess> for ChessSolver {
    fn perft(&self, game: &Chess, state: &State, depth: u32) -> u64 {
        match state.claimed {
            Some(_) if depth > 0 => 0,
            _ => perft(game, &state.board, &mut vec![Moves::default(); depth as usize]),
        }
    }

    fn advise(&self, game: &Chess, state: &State, effort: &Effort) -> Result<Advice, Error> {
        game.monitor.checked(effort.run(|| search::advise(game, state, effort)))
    }

    fn computer_move(
        &self,
        game: &Chess,
        state: &State,
        computer: &mut Computer,
    ) -> Result<Action, Error> {
        game.monitor.checked(search::choose(game, state, computer))
    }

    fn learn(
        &self,
        game: &Chess,
        set: &RuleSet,
        lessons: u32,
        effort: &Effort,
    ) -> Result<Option<Learnt>, Error> {
        game.tutor().teach(game, set, lessons, effort).map(Some)
    }

    fn advises_by_learning(&self) -> bool {
        true
    }

    fn strengths(&self) -> RangeInclusive<u8> {
        1..=3
    }

    /// The unit is the cheapest pawn, or else the cheapest piece. A piece in a pocket counts too.
    fn material(&self, game: &Chess, state: &State) -> Vec<(String, [i32; 2])> {
        let (pieces, board) = (&game.pieces, &state.board);
        let kinds = Knowledge::of(game).worths.cheapest_first[0].iter();
        let mut pairs =
            Vec::from_iter(kinds.map(|&kind| pieces.kinds.each_ref().map(|all| all[kind].piece)));
        pairs.sort_by_key(|&[white, _]| !pieces.is_pawn(Some(white)));
        let counted =
            |pair: [_; 2]| (pieces.symbol(pair[0]), pair.map(|piece| count(board, piece)));
        pairs.into_iter().map(counted).collect()
    }

    fn describe_level(&self, _game: &Chess, computer: &Computer) -> Option<String> {
        search::describe(computer)
    }
}
