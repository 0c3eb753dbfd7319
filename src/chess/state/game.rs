//! A game in progress: a board, and the earlier positions that it may repeat.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use arrayvec::ArrayVec;
use kernel::{Error, Refusal};

use super::endings::Decision;
use super::refusal::illegal;
use super::repetitions::Repetitions;
use crate::notation::fen::last_move::write_en_passant;
use crate::{Board, Chess, Colour, Move, Moves, Piece, Square, Squares};

/// A game in progress: the board, and enough of its past to count repetitions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub(crate) board: Board,
    /// The hash key of every position so far, or nothing before the first move. No key is dropped
    /// after a capture or a pawn's move, since some rule may undo those.
    keys: Repetitions,
    /// The squares on which the last turn's moves began and ended, for a drawing.
    pub(crate) touched: Squares,
    /// How the game was ended by a claim, such as a resignation.
    pub(crate) claimed: Option<Decision>,
}

impl State {
    pub(crate) fn new(board: Board) -> Self {
        Self { board, keys: Repetitions::default(), touched: Squares::NONE, claimed: None }
    }

    /// The pieces, and the side to move.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Puts a piece, or nothing, on `square`, and returns what stood there. No rule is asked, and
    /// the game's earlier positions and last move are forgotten.
    pub fn set(&mut self, square: Square, piece: Option<Piece>) -> Option<Piece> {
        *self = Self::new(Board { last_move: None, repetitions: 1, ..self.board });
        self.board.set(square, piece)
    }
}

impl Chess {
    /// The legal moves. A game that a claim or an ending has decided has none.
    pub(crate) fn legal_moves(&self, state: &State) -> Moves {
        if state.claimed.or_else(|| self.ending(&state.board)).is_some() {
            Moves::default()
        } else {
            self.view(&state.board).moves()
        }
    }

    /// Makes a move, and counts how often the new position has arisen.
    pub(crate) fn play_move(&self, state: &mut State, chosen: Move) {
        if state.keys.is_empty() {
            state.keys.add(self.key(&state.board));
        }
        let earlier = state.touched.only_if(state.board.moves_made > 0);
        state.touched = earlier | chosen.vacated() | chosen.entered();
        self.make_move(&state.board.clone(), &mut state.board, chosen);
        let times = state.keys.add(self.key(&state.board));
        state.board.repetitions = times.try_into().unwrap_or(u16::MAX);
    }

    /// No position before a null move counts as repeated after it.
    pub(crate) fn after_a_null_move(&self, board: &Board) -> State {
        let mut after = *board;
        self.make_move(board, &mut after, Move::pass());
        State::new(Board { repetitions: 1, ..after })
    }

    /// A null move may not lead to a position that no game can have, as when it leaves a check.
    pub(crate) fn check_null_move(&self, board: &Board) -> Result<(), Refusal> {
        self.validate(&self.after_a_null_move(board).board).map_err(|error| match error {
            Error::Refused(refusal) => refusal,
            other => illegal(None, other.to_string()),
        })
    }

    /// Two positions have the same key if they have the same pieces, turn, rights and memories.
    fn key(&self, board: &Board) -> u64 {
        let kinds = self.pieces.kinds[0].iter().map(|kind| board.kind(kind.piece.letter()));
        let pieces = (kinds.collect::<ArrayVec<_, 26>>(), board.side(Colour::White), board.neutral);
        let rights = (self.rules.castling_rights(board), write_en_passant(self, board));
        BuildHasherDefault::<DefaultHasher>::new().hash_one((
            pieces,
            rights,
            (board.turn, board.moves_made),
            (board.memories, board.marks, self.features.has_pockets.then_some(&board.pockets)),
        ))
    }
}
