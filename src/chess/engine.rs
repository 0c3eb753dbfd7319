//! [`Chess`]: a set's rules, and the tables that are compiled from them.
//!
//! A method that needs only one part of `Chess` belongs to that part. A method that asks a rule
//! about a position belongs to `Chess` itself, since the rule is handed a [`View`](crate::View),
//! through which it may ask about attacks and moves in turn.

use std::sync::OnceLock;

use kernel::{Error, Evaluator, Monitor, Refusal, RuleSet};

use crate::notation::coordinates::find_move;
use crate::notation::squares::SquareNames;
use crate::roles::installed::Rules;
use crate::roles::traits::*;
use crate::search::Evaluation;
use crate::tables::bulk_count::BulkCounter;
use crate::tables::features::Features;
use crate::tables::pieces::Pieces;
use crate::tables::protection::Protections;
use crate::{Board, Move, Piece, Square, State};

/// A game of chess under one rule set: it lists, reads, makes and explains moves.
///
/// Get one from [`RuleSet::evaluator`]. It holds no position; that is a [`State`].
pub struct Chess {
    // From `roles/`.
    pub(crate) rules: Rules,
    /// Hears of a script that fails.
    pub(crate) monitor: Monitor,

    // From `tables/`.
    pub(crate) pieces: Pieces,
    pub(crate) protections: Protections,
    pub(crate) features: Features,
    /// A faster way to count moves, if the rules allow it.
    pub(crate) counter: Option<Box<BulkCounter>>,

    // From `state/`.
    /// The starting positions of the first few seeds.
    pub(crate) starts: Vec<Board>,
    pub(crate) warnings: Vec<Error>,

    // From `notation/`.
    pub(crate) notation: SquareNames,

    // From `search/`.
    /// Worked out when the first search needs it.
    pub(crate) evaluation: OnceLock<Evaluation>,
}

/// What a player does with a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// A move on the board.
    Move(Move),
    /// Ends the game by the [`Claim`] that has this index among the set's. It is never in the list
    /// of legal moves.
    Claim(usize),
    /// A turn that a recorded game skips, as analysis does to show a threat. It is never in the list
    /// of legal moves.
    Null,
}

impl Action {
    pub(crate) fn on_the_board(self) -> Option<Move> {
        match self {
            Self::Move(chosen) => Some(chosen),
            Self::Null => Some(Move::pass()),
            Self::Claim(_) => None,
        }
    }
}

impl Chess {
    pub(crate) fn new(set: &RuleSet) -> Result<Self, Error> {
        let notation_rule = set.one::<dyn Notation>()?;
        let rules = Rules::new(set)?;
        let notation = SquareNames::new(&notation_rule, rules.shape)?;
        let pieces = Pieces::new(set, &rules)?;
        let protections = Protections::new(set, &rules, &pieces);
        let features = Features::new(&rules, &pieces, &protections);
        let counter = BulkCounter::new(&rules, &pieces, &protections, &features);
        let mut chess = Self {
            rules,
            monitor: set.monitor(),
            pieces,
            protections,
            features,
            counter,
            starts: Vec::new(),
            warnings: Vec::new(),
            notation,
            evaluation: OnceLock::new(),
        };
        // These steps ask rules about positions, so they need the parts above.
        chess.tabulate_steady_protections()?;
        chess.starts = chess.sample_starts();
        chess.checked_start(0)?;
        chess.warnings = chess.pieces_left_off(set);
        Ok(chess)
    }

    /// The square with this name in the set's notation.
    pub fn square(&self, name: &str) -> Result<Square, Refusal> {
        self.notation.square(name)
    }

    /// Whether the starting position depends on the seed.
    pub fn shuffles(&self) -> bool {
        self.rules.setup.shuffles()
    }

    /// Whether the side to move can legally move a piece from one square to the other.
    pub fn is_legal(&self, state: &State, from: Square, to: Square) -> bool {
        self.legal_moves(state)
            .iter()
            .any(|legal| legal.moves_a_piece() && (legal.from, legal.to) == (from, to))
    }

    /// Makes a move, and returns the piece that it captures. A piece that is promoted becomes the
    /// first of its legal choices.
    pub fn make(
        &self,
        state: &mut State,
        from: Square,
        to: Square,
    ) -> Result<Option<Piece>, Refusal> {
        let legal = self.legal_moves(state);
        if legal.count() == 0 {
            return Err(Refusal::game_over());
        }
        let promotion = legal
            .iter()
            .find(|legal| (legal.from, legal.to) == (from, to))
            .and_then(|legal| legal.promotion);
        let chosen = find_move(self, &state.board, from, to, promotion.map(Piece::letter))?;
        let captured = state.board.victim(chosen);
        self.play(state, Action::Move(chosen));
        Ok(captured)
    }
}
