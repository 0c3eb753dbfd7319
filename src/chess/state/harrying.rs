//! Which pieces have been harried move after move, as by perpetual check.
//!
//! This is a memory that repetition ignores: it belongs to the game, and not to the board.

use crate::engine::endings::Decision;
use crate::{Board, Chess, Colour, Finish, Made, Move, Square};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Harrying(Vec<Run>);

/// One piece that the other side has harried with each of its latest moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Run {
    /// The index of the rule that says so, among the tie-breaks.
    rule: usize,
    victim: Square,
    by: Colour,
    moves: u32,
}

impl Harrying {
    /// Notes the move that led from `before` to `after`.
    pub fn note(&mut self, chess: &Chess, before: &Board, chosen: Move, after: &Board) {
        let made =
            Made { before, after: chess.view(after), chosen, captured: before.victim(chosen) };
        let (earlier, mut runs): (Vec<Run>, Vec<Run>) =
            self.0.iter().partition(|run| run.by == before.turn);
        for run in runs.iter_mut().filter(|run| chosen.moves_a_piece() && run.victim == chosen.from)
        {
            run.victim = chosen.to;
        }
        for (index, rule) in chess.rules.tie_breaks.iter().enumerate() {
            for victim in made.ask(rule.slot, |made| rule.harried(made)) & after.side(!before.turn)
            {
                let so_far = earlier.iter().find(|run| (run.rule, run.victim) == (index, victim));
                let moves = so_far.map_or(0, |run| run.moves) + 1;
                runs.push(Run { rule: index, victim, by: before.turn, moves });
            }
        }
        self.0 = runs;
    }

    /// How a drawn game ends, if some rule breaks the tie. Its position first arose `cycle` moves
    /// ago.
    pub fn tie_break(&self, chess: &Chess, board: &Board, cycle: u32) -> Option<Decision> {
        for (index, rule) in chess.rules.tie_breaks.iter().enumerate() {
            let has_harried = |side| {
                cycle > 0
                    && self
                        .0
                        .iter()
                        .any(|run| (run.rule, run.by) == (index, side) && run.moves >= cycle)
            };
            let decision = match Colour::BOTH.map(has_harried) {
                [true, true] => return None,
                [true, false] => Some((Finish::Win(Colour::Black), rule.id)),
                [false, true] => Some((Finish::Win(Colour::White), rule.id)),
                [false, false] => chess.break_tie_by(rule, board),
            };
            if decision.is_some() {
                return decision;
            }
        }
        None
    }
}
