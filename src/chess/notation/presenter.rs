//! What the commands and the page ask of the text and pictures in this folder.

use kernel::{Drawing, Error, Evaluator, Event, Presenter, RuleSet};
use serde_json::Value;

use crate::notation::explain::{explain_move, restricting};
use crate::notation::lists::split_first_move;
use crate::notation::picture::picture;
use crate::notation::san::write_san;
use crate::notation::{drawing, editor, instructions};
use crate::roles::traits::*;
use crate::state::game::outcome;
use crate::{Action, Chess, State};

struct ChessPresenter;

kernel::capability!(ChessPresenter: Presenter<Chess>);

impl Presenter<Chess> for ChessPresenter {
    fn sides(&self) -> &'static [&'static str] {
        &["White", "Black"]
    }

    fn instructions(&self, game: &Chess) -> String {
        instructions::how_to_move(game)
    }

    fn first_move<'a>(&self, game: &Chess, state: &State, list: &'a str) -> (&'a str, &'a str) {
        split_first_move(game, &state.board, list)
    }

    fn is_half_a_move(&self, game: &Chess, state: &State, text: &str) -> bool {
        game.square(text).is_ok_and(|square| state.board.side(state.board.turn).contains(square))
    }

    fn label(&self, game: &Chess, state: &State, action: Action) -> String {
        match action.on_the_board() {
            Some(chosen) if game.notation.spelling.is_algebraic() => {
                write_san(game, &state.board, chosen)
            }
            _ => game.write_move(state, action),
        }
    }

    fn explain(&self, game: &Chess, state: &State, action: Action) -> Vec<Event> {
        let mut next = state.clone();
        game.play(&mut next, action);
        let mut events = match action {
            Action::Move(chosen) => explain_move(game, &state.board, chosen, &next.board),
            Action::Claim(_) | Action::Null => Vec::new(),
        };
        if let Some(rule) = outcome(game, &next).and_then(|outcome| outcome.rule) {
            events.push(Event::new(rule, "the game ends"));
        }
        events
    }

    /// A restriction is at work where it takes a move away.
    fn rules_at_work(&self, game: &Chess, state: &State, action: Action) -> Vec<&'static str> {
        let events = self.explain(game, state, action).into_iter().map(|event| event.rule);
        events.chain(restricting(game, &state.board)).collect()
    }

    fn countable_rules(&self, set: &RuleSet) -> Vec<&'static str> {
        [
            set.ids::<dyn Movement>(),
            set.ids::<dyn Promotion>(),
            set.ids::<dyn SpecialMove>(),
            set.ids::<dyn DropMove>(),
            set.ids::<dyn Effect>(),
            set.ids::<dyn Restriction>(),
            set.ids::<dyn Ending>(),
            set.ids::<dyn Impasse>(),
            set.ids::<dyn Draw>(),
            set.ids::<dyn TieBreak>(),
            set.ids::<dyn Claim>(),
        ]
        .concat()
    }

    fn draw(&self, game: &Chess, state: &State, names: &[String]) -> String {
        picture(game, &state.board, names)
    }

    fn drawing(&self, game: &Chess, state: &State) -> Option<Drawing> {
        Some(Drawing::Described(drawing::board(game, state)))
    }

    fn rule_book(&self, game: &Chess, set: &RuleSet) -> Option<Value> {
        Some(editor::guide(game, set))
    }

    fn round(&self, _game: &Chess, state: &State) -> Option<usize> {
        Some(state.board.move_number as usize)
    }

    fn describe_move(&self, game: &Chess, state: &State, action: Action) -> Value {
        drawing::describe_move(game, state, action)
    }

    fn set_up_board(&self, game: &Chess, state: &State, board: Value) -> Result<Value, Error> {
        Ok(editor::set_up_board(game, &state.board, board))
    }
}
