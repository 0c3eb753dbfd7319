//! A search that says what it has found after each ply, for a program that shows an engine's
//! thinking.

use kernel::learning::Learner;
use kernel::{Effort, Error, limits};

use super::context::{Notes, Search};
use super::node::{LONGEST_WIN, WIN};
use super::root::root_moves;
use crate::{Chess, Move, State};

/// One of the best moves, and how the search expects the game to go on.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Variation {
    /// The moves, from the position that was searched.
    pub moves: Vec<Move>,
    /// The mover's lead, in hundredths of a pawn.
    pub value: i32,
    /// In how many of their own moves the mover wins, or loses if it is negative, if that is seen.
    pub wins_in: Option<i32>,
    /// How many plies deep it was searched.
    pub depth: u32,
    /// How many positions the whole search has seen.
    pub positions: u64,
}

/// How far an analysis goes, beside the limits of its [`Effort`].
pub struct Analysis<'a> {
    /// How many of the best moves it finds.
    pub variations: usize,
    /// It stops after this many positions.
    pub positions: u64,
    /// What earlier searches of this game have written down.
    pub notes: &'a mut Notes,
    /// Whether a legal move is to be considered.
    pub considers: &'a dyn Fn(Move) -> bool,
    /// Is told the variations after each ply, best first, and says whether to go deeper.
    pub report: &'a mut dyn FnMut(&[Variation]) -> bool,
}

impl Analysis<'_> {
    /// Returns the best move. If `effort` is cancelled, that is the best so far.
    pub fn run(self, chess: &Chess, state: &State, effort: &Effort) -> Result<Move, Error> {
        let mut moves = root_moves(chess, state)?;
        if moves.iter().any(|root| (self.considers)(root.chosen)) {
            moves.retain(|root| (self.considers)(root.chosen));
        }
        let (deadline, network) = (effort.deadline(), chess.tutor().network());
        let mut search = Search::new(chess, state, &network, self.notes);
        search.effort = Some(effort);
        let wanted = self.variations.clamp(1, moves.len());
        for depth in 1..=effort.depth_limit().unwrap_or(limits::DEPTH).clamp(1, limits::DEPTH) {
            // Each pass brings the best of the remaining moves to the front of them.
            let is_finished = (0..wanted).all(|found| {
                search.bring_best_forward(&mut moves[found..], depth as i32).is_some()
            });
            if !is_finished {
                break;
            }
            let variations = moves[..wanted].iter().map(|root| {
                let turns = WIN - root.value.abs();
                Variation {
                    moves: search.expected_line(root.chosen, depth as usize),
                    value: root.value,
                    wins_in: (turns <= LONGEST_WIN)
                        .then(|| root.value.signum() * ((turns + 1) / 2)),
                    depth,
                    positions: search.positions,
                }
            });
            if !(self.report)(&Vec::from_iter(variations)) {
                break;
            }
            // The first ply has no deadline, so that there is always some answer.
            (search.deadline, search.most_positions) = (deadline, self.positions);
        }
        chess.monitor.checked(Ok(moves[0].chosen))
    }
}
