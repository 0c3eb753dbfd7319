//! The game as the kernel sees it. Each method hands its work to one of the folders.

use std::ops::RangeInclusive;

use kernel::{Checker, Error, Evaluator, Presenter, Refusal, RuleSet, Solver, Turn, text};

use crate::notation::claims::read_claim;
use crate::notation::coordinates::{parse_move, without_number, write_squares};
use crate::notation::drops_and_passes::NULL_MOVE;
use crate::notation::fen::{read_fen, write_fen};
use crate::notation::presenter::ChessPresenter;
use crate::roles::traits::*;
use crate::search::solver::ChessSolver;
use crate::state::checker::ChessChecker;
use crate::{Action, Chess, ILLEGAL_MOVE, State};

impl Evaluator for Chess {
    const NAME: &'static str = "chess";
    const PLAYERS: RangeInclusive<usize> = 2..=2;
    const SOLVER: &'static dyn Solver<Self> = &ChessSolver;
    const PRESENTER: &'static dyn Presenter<Self> = &ChessPresenter;
    const CHECKER: &'static dyn Checker<Self> = &ChessChecker;

    type State = State;
    type Move = Action;

    fn build(set: &RuleSet) -> Result<Self, Error> {
        Self::new(set)
    }

    /// The roles whose order matters. Modifiers, effects and restrictions each work on what the
    /// last one left. Among endings, impasses and claims, the first to answer decides the game.
    fn sequences(set: &RuleSet) -> Vec<Vec<&'static str>> {
        vec![
            set.ids::<dyn Effect>(),
            set.ids::<dyn Restriction>(),
            set.ids::<dyn Ending>(),
            set.ids::<dyn Impasse>(),
            set.ids::<dyn Claim>(),
            set.ids::<dyn Modifier>(),
        ]
    }

    /// If the setup for this seed is faulty, the game is drawn at once, in the name of the setup
    /// rule.
    fn start(&self, _players: usize, seed: u64) -> State {
        self.checked_start(seed).map(State::new).unwrap_or_else(|_| {
            let mut state = State::new(self.starts[0]);
            state.claimed = Some((Finish::Draw, self.rules.setup.id));
            state
        })
    }

    fn turn(&self, state: &State) -> Turn {
        self.outcome(state).map_or(Turn::Player(state.board.turn as usize), Turn::Over)
    }

    fn moves(&self, state: &State, moves: &mut Vec<Action>) {
        moves.extend(self.legal_moves(state).iter().map(Action::Move));
    }

    fn play(&self, state: &mut State, action: Action) {
        match action {
            Action::Claim(index) => state.claimed = self.claim(state, index, None).ok(),
            Action::Move(chosen) => self.play_move(state, chosen),
            Action::Null => *state = self.after_a_null_move(&state.board),
        }
    }

    fn read_move(&self, state: &State, text: &str) -> Result<Action, Refusal> {
        let text = without_number(text);
        if let Some(claim) = read_claim(self, state, text) {
            return claim;
        }
        if text == NULL_MOVE {
            return self.check_null_move(&state.board).map(|()| Action::Null);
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
        self.validate(&board).map(|()| State::new(board))
    }

    fn write_position(&self, state: &State) -> String {
        write_fen(self, &state.board)
    }
}
