//! [`Chess`], which joins the five rooms, and answers what the commands and the page ask.
//!
//! A method that needs only one part of `Chess` belongs to that part. A method that asks a rule
//! about a position belongs to `Chess` itself, since the rule is handed a [`View`](crate::View),
//! through which it may ask about attacks and moves in turn.

use std::ops::RangeInclusive;
use std::sync::OnceLock;

use serde_json::Value;

use crate::notation::coordinates::without_number;
use crate::notation::drops_and_passes::NULL_MOVE;
use crate::notation::pgn::Pgn;
use crate::notation::squares::SquareNames;
use crate::notation::{drawing, editor, instructions};
use crate::roles::installed::Rules;
use crate::roles::traits::*;
use crate::search::{self, Evaluation};
use crate::tables::bulk_count::BulkCounter;
use crate::tables::features::Features;
use crate::tables::perft::perft;
use crate::tables::pieces::Pieces;
use crate::tables::protection::Protections;
use crate::{BAD_SQUARE, ILLEGAL_MOVE, NO_PIECE, WRONG_PLAYER};
use crate::{Board, Move, Moves, Piece, Square, Squares, State};
use kernel::text;
use kernel::{
    Advice, Computer, Drawing, Effort, Error, Evaluator, Event, Monitor, RecordFormat, Refusal,
    RuleSet, Turn,
};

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
    warnings: Vec<Error>,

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
    /// The square with this name in the set's notation.
    pub fn square(&self, name: &str) -> Result<Square, Refusal> {
        self.notation.square(name)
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
        let chosen = self.find_move(&state.board, from, to, promotion.map(Piece::letter))?;
        let captured = state.board.victim(chosen);
        self.play(state, Action::Move(chosen));
        Ok(captured)
    }
}

impl Evaluator for Chess {
    const NAME: &'static str = "chess";
    const PLAYERS: RangeInclusive<usize> = 2..=2;
    const SIDES: &'static [&'static str] = &["White", "Black"];
    const HOW_TO_MOVE: &'static str = "Type the square to move from and the square to move to.";
    const RECORDS: Option<&'static dyn RecordFormat> = Some(&Pgn);

    type State = State;
    type Move = Action;

    fn build(set: &RuleSet) -> Result<Self, Error> {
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
    fn start(&self, players: usize, seed: u64) -> State {
        self.try_start(players, seed).unwrap_or_else(|_| {
            let mut state = State::new(self.starts[0]);
            state.claimed = Some((Finish::Draw, self.rules.setup.id));
            state
        })
    }

    fn try_start(&self, _players: usize, seed: u64) -> Result<State, Error> {
        self.checked_start(seed).map(State::new)
    }

    fn warnings(&self) -> Vec<Error> {
        self.warnings.clone()
    }

    fn instructions(&self) -> String {
        instructions::how_to_move(self)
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
        if let Some(claim) = self.read_claim(state, text) {
            return claim;
        }
        if text == NULL_MOVE {
            return self.check_null_move(&state.board).map(|()| Action::Null);
        }
        let chosen = self.parse_move(&state.board, text)?;
        self.check_memories(&state.board, chosen)
            .map_err(|fault| Refusal::new(ILLEGAL_MOVE, fault.to_string()))?;
        Ok(Action::Move(chosen))
    }

    fn first_move<'a>(&self, state: &State, list: &'a str) -> (&'a str, &'a str) {
        self.split_first_move(&state.board, list)
    }

    fn write_move(&self, state: &State, action: Action) -> String {
        match action {
            Action::Move(chosen) => self.write_squares(&state.board, chosen),
            Action::Claim(index) => text::joined(self.rules.claims[index].words().first(), ""),
            Action::Null => NULL_MOVE.into(),
        }
    }

    fn label(&self, state: &State, action: Action) -> String {
        match action.on_the_board() {
            Some(chosen) if self.notation.spelling.is_algebraic() => {
                self.write_san(&state.board, chosen)
            }
            _ => self.write_move(state, action),
        }
    }

    fn read_position(&self, text: &str) -> Result<State, Error> {
        let board = self.read_fen(text)?;
        self.validate(&board).map(|()| State::new(board))
    }

    fn write_position(&self, state: &State) -> String {
        self.write_fen(&state.board)
    }

    fn explain(&self, state: &State, action: Action) -> Vec<Event> {
        let mut next = state.clone();
        self.play(&mut next, action);
        let mut events = match action {
            Action::Move(chosen) => self.explain_move(&state.board, chosen, &next.board),
            Action::Claim(_) | Action::Null => Vec::new(),
        };
        if let Some(rule) = self.outcome(&next).and_then(|outcome| outcome.rule) {
            events.push(Event::new(rule, "the game ends"));
        }
        events
    }

    /// A restriction is at work where it takes a move away.
    fn rules_at_work(&self, state: &State, action: Action) -> Vec<&'static str> {
        let events = self.explain(state, action).into_iter().map(|event| event.rule);
        events.chain(self.restricting(&state.board)).collect()
    }

    fn countable_rules(set: &RuleSet) -> Vec<&'static str> {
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
            set.ids::<dyn Claim>(),
        ]
        .concat()
    }

    fn draw(&self, state: &State, names: &[String]) -> String {
        self.picture(&state.board, names)
    }

    fn drawing(&self, state: &State) -> Option<Drawing> {
        Some(Drawing::Described(drawing::board(self, state)))
    }

    fn rule_book(&self, set: &RuleSet) -> Option<Value> {
        Some(editor::guide(self, set))
    }

    fn round(&self, state: &State) -> Option<usize> {
        Some(state.board.move_number as usize)
    }

    fn describe_move(&self, state: &State, action: Action) -> Value {
        drawing::describe_move(self, state, action)
    }

    fn set_up_board(&self, state: &State, board: Value) -> Result<Value, Error> {
        editor::set_up_board(self, &state.board, board)
    }

    fn is_half_a_move(&self, state: &State, text: &str) -> bool {
        self.square(text).is_ok_and(|square| state.board.side(state.board.turn).contains(square))
    }

    fn case_state(&self, state: &State, expected: &str) -> String {
        // Many programs name an en passant square that no pawn can use, or have a pocket in another
        // order. It is the same position.
        let is_whole = expected.is_empty() || expected.contains(' ');
        let write = if is_whole { Self::write_fen } else { Self::write_placement };
        let actual = write(self, &state.board);
        let is_same = actual != expected
            && self.read_fen(expected).is_ok_and(|board| write(self, &board) == actual);
        if is_same { expected.into() } else { actual }
    }

    fn codes(&self) -> Vec<&'static str> {
        vec![Refusal::GAME_OVER, BAD_SQUARE, NO_PIECE, WRONG_PLAYER, ILLEGAL_MOVE]
    }

    /// A piece's example is a square, and where White's could go from it on an empty board.
    fn example(&self, rule: &str, given: &str) -> Option<Result<String, Error>> {
        let index = self.pieces.movements.iter().position(|movement| movement.id == rule)?;
        let (tables, empty) = (&self.pieces.kinds[0][index].tables, Squares::NONE);
        let targets = tables.targets(Square::named(given)?, empty, empty, empty);
        let mut names: Vec<_> = targets.map(|square| square.to_string()).collect();
        names.sort();
        Some(Ok(names.join(" ")))
    }

    fn audit(&self, state: &State) -> Result<(), Error> {
        self.audit_board(&state.board)
    }

    fn perft(&self, state: &State, depth: u32) -> u64 {
        match state.claimed {
            Some(_) if depth > 0 => 0,
            _ => perft(self, &state.board, &mut vec![Moves::default(); depth as usize]),
        }
    }

    fn advise(&self, state: &State, effort: &Effort) -> Result<Advice, Error> {
        self.monitor.checked(effort.run(|| search::advise(self, state, effort)))
    }

    fn computer_move(&self, state: &State, computer: &mut Computer) -> Result<Action, Error> {
        self.monitor.checked(search::choose(self, state, computer))
    }

    fn describe_level(&self, computer: &Computer) -> Option<String> {
        search::describe(computer)
    }
}
