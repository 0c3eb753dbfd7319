//! What all the positions of one search share.

use std::num::NonZeroI16;

use kernel::learning::{Input, Network};
use kernel::{Deadline, Effort};

use super::history::History;
use super::node::{LIKELY_WIN, MOST_PLIES, Node};
use super::transposition::{ShortMove, TranspositionTable};
use crate::engine::quick_key::mix;
use crate::learning::Knowledge;
use crate::learning::mobility::POINTS_PER_LEAD;
use crate::{Board, Chess, Memory, Move, Moves, Square, State};

pub struct Search<'a> {
    pub(super) chess: &'a Chess,
    pub(super) known: &'a Knowledge,
    pub(super) network: &'a Network,
    /// The game whose position is searched.
    pub(super) state: &'a State,
    pub(super) notes: &'a mut Notes,
    /// Whether it takes the risks that `pruning.rs` lists.
    pub(super) is_selective: bool,
    remembers_the_last_move: bool,
    pub(super) root_depth: usize,
    pub positions: u64,
    /// It stops at the first of these three.
    pub most_positions: u64,
    pub deadline: Deadline,
    pub effort: Option<&'a Effort>,
}

/// A score, and the move that has it.
pub type Waiting = (i32, Move);

/// What a search writes down. The search of the game's next move may go on from it.
pub struct Notes {
    pub(super) table: TranspositionTable,
    pub(super) history: History,
    /// For each ply, the last quiet move that caused a cutoff.
    pub(super) killers: [ShortMove; MOST_PLIES + 2],
    /// The waiting moves of every position on the way to the present one.
    pub(super) waiting: Vec<Waiting>,
    /// These two are only kept so as not to allocate.
    pub(super) moves: Moves,
    pub(super) input: Input,
}

impl Notes {
    /// For a search of about so many `positions`. A small one gets small tables, and starts sooner.
    pub fn new(positions: u64, bytes: u64) -> Self {
        let slots = positions.min(bytes / TranspositionTable::SLOT_BYTES).clamp(1 << 10, 1 << 26);
        Self {
            table: TranspositionTable::new(slots.ilog2()),
            history: History::new((slots.ilog2() + 4).min(18)),
            killers: [ShortMove::default(); MOST_PLIES + 2],
            waiting: Vec::with_capacity(256),
            moves: Moves::default(),
            input: Input::default(),
        }
    }
}

impl Default for Notes {
    fn default() -> Self {
        Self::new(0, 0)
    }
}

impl<'a> Search<'a> {
    /// A selective search, with no limit.
    pub fn new(
        chess: &'a Chess,
        state: &'a State,
        network: &'a Network,
        notes: &'a mut Notes,
    ) -> Self {
        notes.waiting.clear();
        Self {
            chess,
            known: Knowledge::of(chess),
            network,
            state,
            notes,
            is_selective: true,
            remembers_the_last_move: chess.rules.remembers(Memory::LastMove),
            root_depth: 0,
            positions: 0,
            most_positions: u64::MAX,
            deadline: Deadline::after(None),
            effort: None,
        }
    }

    /// Counts a position. Returns `None` if the search must stop, which it looks at only now and then.
    #[inline(always)]
    pub(super) fn count(&mut self) -> Option<()> {
        self.positions += 1;
        let monitor = &self.chess.monitor;
        let is_time_to_look =
            self.positions & (monitor.positions_between_checks().min(256) - 1) == 0;
        let is_cancelled = || self.effort.is_some_and(Effort::is_cancelled);
        let must_stop = self.positions > self.most_positions
            || (is_time_to_look
                && (self.deadline.has_passed() || is_cancelled() || monitor.has_failed()));
        (!must_stop).then_some(())
    }

    /// The static evaluation: how far the mover leads, judged without looking at any move.
    /// It is never quite 0, which is a draw.
    pub(super) fn evaluate(&mut self, board: &Board) -> NonZeroI16 {
        self.known.survey(self.chess, board, &mut self.notes.input);
        let (lead, most) = (self.network.judge(&self.notes.input), LIKELY_WIN / 2);
        let points = ((lead * POINTS_PER_LEAD) as i32).clamp(-most, most);
        NonZeroI16::new(points as i16).unwrap_or(const { NonZeroI16::new(1).unwrap() })
    }

    /// The evaluation, put right by what this search has found. A lead that goes nowhere fades, since
    /// a rule may draw the game for that.
    #[inline(always)]
    pub(super) fn corrected(&self, node: &Node, evaluation: NonZeroI16) -> i32 {
        let evaluation = i32::from(evaluation.get());
        if !self.is_selective {
            return evaluation;
        }
        let idle = if self.chess.rules.draws.is_empty() { 0 } else { node.board.clock.min(128) };
        evaluation * (256 - idle as i32) / 256
            + self.notes.history.correction(node.board, node.context)
    }

    /// A position's key in the table. A pawn's long step may allow en passant, and so is part of it.
    /// A search that takes no risks also allows for rules that read the clock or any last move.
    #[inline(always)]
    pub(super) fn table_key(&self, &Node { board, key, .. }: &Node) -> u64 {
        let matters = |&(from, to): &(Square, Square)| {
            let is_a_long_step = self.chess.pieces.is_pawn(board.get(to)) && from.distance(to) > 1;
            (self.remembers_the_last_move && is_a_long_step)
                || (!self.is_selective && self.chess.features.filters_moves)
        };
        let key =
            board.last_move.filter(matters).map_or(key, |(_, to)| mix(key, to.index() as u64));
        if self.is_selective { key } else { mix(key, board.move_number.into()) }
    }
}
