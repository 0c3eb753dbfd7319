//! The game as the kernel sees it: an evaluator, whose methods hand their work to the folders, and
//! the list of its roles.

use std::ops::RangeInclusive;

use kernel::{Error, Evaluator, Refusal, RuleSet, Turn, roles, text};

use crate::notation::claims::read_claim;
use crate::notation::coordinates::{find_move, parse_move, write_squares};
use crate::notation::signs::{NULL_MOVE, read_square_name, without_number};
use crate::position::fen::{read_fen, write_fen};
use crate::position::setup::{checked_start, pieces_left_off, sample_starts};
use crate::position::validate::validate;
use crate::roles::grid;
use crate::roles::installed::ask_shape;
use crate::roles::traits::*;
use crate::state::claims::claim;
use crate::state::game::{after_a_null_move, check_null_move, legal_moves, outcome, play_move};
use crate::{Action, Chess, ILLEGAL_MOVE, Piece, Square, State};

/// The same game by squares, for a program that wants no text.
impl Chess {
    /// The square with this name in the set's notation.
    pub fn square(&self, name: &str) -> Result<Square, Refusal> {
        read_square_name(self, name)
    }

    /// Whether the side to move can legally move a piece from one square to the other.
    pub fn is_legal(&self, state: &State, from: Square, to: Square) -> bool {
        legal_moves(self, state)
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
        let legal = legal_moves(self, state);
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

impl Evaluator for Chess {
    const NAME: &'static str = "chess";
    const PLAYERS: RangeInclusive<usize> = 2..=2;

    type State = State;
    type Move = Action;

    fn build(set: &RuleSet) -> Result<Self, Error> {
        let shape = ask_shape(set)?;
        grid::within(shape.is_small(), || {
            let mut chess = Self::new(set, shape)?;
            chess.starts = sample_starts(&chess);
            checked_start(&chess, 0)?;
            chess.warnings = pieces_left_off(&chess, set);
            Ok(chess)
        })
    }

    /// The roles whose order matters. Modifiers, effects and restrictions each work on what the
    /// last one left. Among endings, impasses, claims and tie-breaks, the first to answer decides the game.
    fn sequences(set: &RuleSet) -> Vec<Vec<&'static str>> {
        let tally = set.all::<dyn Remember>().into_iter().find(|rule| rule.is_tally());
        let mut endings = set.ids::<dyn Ending>();
        endings.retain(|&id| tally.as_ref().is_none_or(|tally| tally.id != id));
        vec![
            set.ids::<dyn Effect>(),
            set.ids::<dyn Restriction>(),
            endings,
            set.ids::<dyn Impasse>(),
            set.ids::<dyn Claim>(),
            set.ids::<dyn Modifier>(),
            set.ids::<dyn TieBreak>(),
        ]
    }

    /// If the setup for this seed is faulty, the game is drawn at once, in the name of the setup
    /// rule.
    fn start(&self, _players: usize, seed: u64) -> State {
        checked_start(self, seed).map(State::new).unwrap_or_else(|_| {
            let mut state = State::new(self.starts[0]);
            state.claimed = Some((Finish::Draw, self.rules.setup.id));
            state
        })
    }

    fn turn(&self, state: &State) -> Turn {
        outcome(self, state).map_or(Turn::Player(state.board.turn as usize), Turn::Over)
    }

    fn moves(&self, state: &State, moves: &mut Vec<Action>) {
        moves.extend(legal_moves(self, state).iter().map(Action::Move));
    }

    fn play(&self, state: &mut State, action: Action) {
        match action {
            Action::Claim(index) => state.claimed = claim(self, state, index, None).ok(),
            Action::Move(chosen) => play_move(self, state, chosen),
            Action::Null => *state = after_a_null_move(self, &state.board),
        }
    }

    fn read_move(&self, state: &State, text: &str) -> Result<Action, Refusal> {
        let text = without_number(text);
        if let Some(claim) = read_claim(self, state, text) {
            return claim;
        }
        if text == NULL_MOVE {
            return check_null_move(self, &state.board).map(|()| Action::Null);
        }
        let chosen = parse_move(self, &state.board, text)?;
        self.check_memories(&state.board, chosen)
            .map_err(|fault| Refusal::new(ILLEGAL_MOVE, fault.to_string()))?;
        Ok(Action::Move(chosen))
    }

    fn write_move(&self, state: &State, action: Action) -> String {
        match action {
            Action::Move(chosen) => write_squares(self, &state.board, chosen),
            Action::Claim(index) => text::joined(self.rules.claims[index].words().first(), ""),
            Action::Null => NULL_MOVE.into(),
        }
    }

    fn read_position(&self, text: &str) -> Result<State, Error> {
        let board = read_fen(self, text)?;
        validate(self, &board).map(|()| State::new(board))
    }

    fn write_position(&self, state: &State) -> String {
        write_fen(self, &state.board)
    }
}

roles! {
    Chess {
        Layout: "board", Setting;
        Setup: "setup", Setting;
        Notation: "notation", Setting;
        Movement: "movement", Many;
        Modifier: "modifier", Many;
        Royalty: "royalty", One;
        Check: "check", Many;
        Protection: "protection", Many;
        Promotion: "promotion", Many;
        SpecialMove: "special-move", Many;
        DropMove: "drop", Many;
        Neutral: "neutral", One;
        Effect: "effect", Many;
        Restriction: "restriction", Many;
        Remember: "remember", Many;
        Mark: "mark", Many;
        Pocket: "pocket", Many;
        ExtraTurn: "turn", Many;
        Ending: "ending", Many;
        Impasse: "impasse", Many;
        Draw: "draw", Many;
        TieBreak: "tie-break", Many;
        Claim: "claim", Many;
    }
}
