//! A game in progress: a board, and the earlier positions that it may repeat.

use std::hash::{DefaultHasher, Hash, Hasher};

use kernel::{Error, Outcome, Refusal};

use super::harrying::Harrying;
use super::repetitions::Repetitions;
use crate::engine::endings::Decision;
use crate::position::castling::castling_rights;
use crate::position::last_move::write_en_passant;
use crate::position::validate::validate;
use crate::roles::piece::letter_index;
use crate::{Board, Chess, Finish, ILLEGAL_MOVE, Move, Moves, Piece, Square, Squares};

/// A search knows of repetitions of so many earlier positions.
const RECENT: usize = 32;

/// What a player does with a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// A move on the board.
    Move(Move),
    /// Ends the game by the [`Claim`](crate::Claim) that has this index among the set's. It is never in the list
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

/// A game in progress: the board, and enough of its past to count repetitions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub(crate) board: Board,
    /// The hash key of every position so far, or nothing before the first move. No key is dropped
    /// after a capture or a pawn's move, since some rule may undo those.
    keys: Repetitions,
    /// The quick keys of the positions just before this one, the latest first, for a search.
    pub(crate) recent: [u32; RECENT],
    /// How many moves ago this position first arose.
    cycle: u32,
    harrying: Harrying,
    /// The squares on which the last turn's moves began and ended, for a drawing.
    pub(crate) touched: Squares,
    /// How the game was ended by a claim, such as a resignation.
    pub(crate) claimed: Option<Decision>,
}

impl State {
    pub(crate) fn new(board: Board) -> Self {
        let (keys, harrying) = Default::default();
        let recent = [0; RECENT];
        Self { board, keys, recent, cycle: 0, harrying, touched: Squares::NONE, claimed: None }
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

/// The legal moves. A game that a claim or an ending has decided has none.
pub(crate) fn legal_moves(chess: &Chess, state: &State) -> Moves {
    if state.claimed.or_else(|| chess.ending(&state.board)).is_some() {
        Moves::default()
    } else {
        chess.view(&state.board).moves()
    }
}

/// Makes a move, and counts how often the new position has arisen.
pub(crate) fn play_move(chess: &Chess, state: &mut State, chosen: Move) {
    if state.keys.is_empty() {
        state.keys.add(key(chess, &state.board), state.board.move_number);
    }
    let earlier = state.touched.only_if(state.board.moves_made > 0);
    state.touched = earlier | chosen.vacated() | chosen.entered();
    let before = state.board.copy();
    state.recent.rotate_right(1);
    state.recent[0] = chess.quick_key(&before) as u32;
    chess.make_move(&before, &mut state.board, chosen);
    if !chess.rules.tie_breaks.is_empty() {
        state.harrying.note(chess, &before, chosen, &state.board);
    }
    let (times, first) = state.keys.add(key(chess, &state.board), state.board.move_number);
    state.cycle = state.board.move_number.saturating_sub(first);
    state.board.repetitions = times.try_into().unwrap_or(u16::MAX);
}

/// No position before a null move counts as repeated after it.
pub(crate) fn after_a_null_move(chess: &Chess, board: &Board) -> State {
    let mut after = *board;
    chess.make_move(board, &mut after, Move::pass());
    State::new(Board { repetitions: 1, ..after })
}

/// A null move may not lead to a position that no game can have, as when it leaves a check.
pub(crate) fn check_null_move(chess: &Chess, board: &Board) -> Result<(), Refusal> {
    validate(chess, &after_a_null_move(chess, board).board).map_err(|error| match error {
        Error::Refused(refusal) => refusal,
        other => Refusal::new(ILLEGAL_MOVE, other.to_string()),
    })
}

/// Two positions have the same key if they have the same pieces, turn, rights and memories.
fn key(chess: &Chess, board: &Board) -> u64 {
    let mut hasher = DefaultHasher::new();
    for quarter in board.quarters() {
        for kind in &chess.pieces.kinds[0] {
            quarter.kinds[letter_index(Some(kind.piece))].hash(&mut hasher);
        }
        (quarter.sides[0], quarter.neutral, quarter.marks).hash(&mut hasher);
    }
    (castling_rights(chess, board), write_en_passant(chess, board)).hash(&mut hasher);
    (board.turn, board.moves_made, board.memories).hash(&mut hasher);
    chess.features.has_pockets.then_some(&board.pockets).hash(&mut hasher);
    hasher.finish()
}

/// Claims and endings come first, then having no move, and then draws. A tie-break may then give a
/// drawn game a winner.
pub(crate) fn outcome(chess: &Chess, state: &State) -> Option<Outcome> {
    let (board, mut may_play_on) = (&state.board, false);
    let decision = if let Some(decision) = state.claimed.or_else(|| chess.ending(board)) {
        Some(decision)
    } else if chess.view(board).moves().count() == 0 {
        chess.impasse(board)
    } else {
        may_play_on = true;
        Some((Finish::Draw, chess.drawn_by(board)?))
    };
    let decision = match decision {
        Some((Finish::Win(_), _)) => decision,
        _ => state.harrying.tie_break(chess, board, state.cycle).or(decision),
    };
    let mut outcome = match decision {
        Some((Finish::Win(colour), rule)) => Outcome::win(colour as usize).by(rule),
        Some((Finish::Draw, rule)) => Outcome::draw().by(rule),
        None => Outcome::draw(),
    };
    outcome.may_play_on = may_play_on;
    Some(outcome)
}
