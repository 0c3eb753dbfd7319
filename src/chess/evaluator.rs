//! The chess game: what the commands and the page ask of it.

use std::ops::RangeInclusive;

use super::pgn::Pgn;
use super::{
    BAD_SQUARE, Board, Chess, ILLEGAL_MOVE, Move, Moves, NO_PIECE, Piece, Square, Squares, State,
};
use super::{Claim, Effect, Ending, Finish, Impasse, Modifier, Restriction};
use super::{WRONG_PLAYER, drawing, fen, generate, search};
use kernel::text;
use kernel::{
    Advice, Drawing, Effort, Error, Evaluator, Event, RecordFormat, Refusal, RuleSet, Turn,
};

/// What a player does with a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// A move on the board.
    Move(Move),
    /// Ends the game by the set's [`Claim`] with this index. No list of moves holds one.
    Claim(usize),
}

impl Chess {
    /// Whether the mover has a legal move between these squares.
    pub fn is_legal(&self, state: &State, from: Square, to: Square) -> bool {
        self.legal(state).iter().any(|legal| (legal.from, legal.to) == (from, to))
    }

    /// Makes a move, and returns the piece that it captures. A promotion takes its first choice.
    pub fn make(
        &self,
        state: &mut State,
        from: Square,
        to: Square,
    ) -> Result<Option<Piece>, Refusal> {
        let legal = self.legal(state);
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

    pub(super) fn legal(&self, state: &State) -> Moves {
        let view = self.view(&state.board);
        if state.claimed.or_else(|| self.ending(&view)).is_some() {
            Moves::default()
        } else {
            view.moves()
        }
    }

    /// What the rules did to the pieces.
    fn explain_move(&self, board: &Board, chosen: Move) -> Vec<Event> {
        let name = |square| self.spelling.write(square);
        let mut deed =
            format!("{} moves to {}", self.describe(board, chosen.from), name(chosen.to));
        if let Some((from, to)) = chosen.partner {
            deed += &format!(", and {} to {}", self.describe(board, from), name(to));
        }
        if board.victim(chosen).is_some() {
            deed += &format!(" and captures {}", self.describe(board, chosen.taken));
        }
        let mut events = vec![Event::new(self.giver(board, chosen), deed)];
        if let Some((kind, choice)) = self.kind_on(board, chosen.from).zip(chosen.promotion) {
            events
                .push(Event::new(kind.promoter, format!("it is promoted: {}", self.name(choice))));
        }
        let (mut shifted, mut after, mut effects) = (*board, *board, Vec::new());
        shifted.shift(chosen);
        self.move_with_effects(&mut after, chosen, |rule| effects.push(rule));
        let changed = text::joined(
            Squares::ALL.filter(|&square| shifted.get(square) != after.get(square)).map(name),
            ", ",
        );
        let effects = effects.into_iter().filter(|_| !changed.is_empty());
        events.extend(effects.map(|rule| Event::new(rule, format!("changes {changed}"))));
        events
    }
}

impl Evaluator for Chess {
    const NAME: &'static str = "chess";
    const PLAYERS: RangeInclusive<usize> = 2..=2;
    const HOW_TO_MOVE: &'static str = "Type the square to move from and the square to move to.";
    const RECORDS: Option<&'static dyn RecordFormat> = Some(&Pgn);

    type State = State;
    type Move = Action;

    fn build(set: &RuleSet) -> Result<Self, Error> {
        Self::compile(set)
    }

    /// Modifiers, effects and restrictions each work on what the last one left. Of the others, the first to
    /// answer decides the game.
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

    /// A seed whose setup is at fault gives a game that the setup rule has already ended.
    fn start(&self, players: usize, seed: u64) -> State {
        self.try_start(players, seed).unwrap_or_else(|_| {
            let mut state = State::new(self.starts[0]);
            state.claimed = Some((Finish::Draw, self.setup.id));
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
        let claims = self.claims.iter().filter_map(|rule| Some((rule.words().first()?, rule.id)));
        let claims = text::joined(claims.map(|(word, rule)| format!("`{word}` for {rule}")), ", ");
        if claims.is_empty() {
            return Self::HOW_TO_MOVE.into();
        }
        format!("{} To end the game, type {claims}.", Self::HOW_TO_MOVE)
    }

    fn turn(&self, state: &State) -> Turn {
        self.outcome(state).map_or(Turn::Player(state.board.turn as usize), Turn::Over)
    }

    fn moves(&self, state: &State, moves: &mut Vec<Action>) {
        moves.extend(self.legal(state).iter().map(Action::Move));
    }

    fn play(&self, state: &mut State, action: Action) {
        match action {
            Action::Claim(index) => {
                let rule = &self.claims[index];
                state.claimed =
                    rule.finish(&self.view(&state.board)).ok().map(|finish| (finish, rule.id));
            }
            Action::Move(chosen) => self.play_move(state, chosen),
        }
    }

    fn read_move(&self, state: &State, text: &str) -> Result<Action, Refusal> {
        self.read_claim(state, text)
            .unwrap_or_else(|| self.parse_move(&state.board, text).map(Action::Move))
    }

    fn write_move(&self, state: &State, action: Action) -> String {
        match action {
            Action::Move(chosen) => self.write_squares(&state.board, chosen),
            Action::Claim(index) => text::joined(self.claims[index].words().first(), ""),
        }
    }

    fn label(&self, state: &State, action: Action) -> String {
        match action {
            Action::Move(chosen) if self.spelling.is_algebraic() => {
                self.write_san(&state.board, chosen)
            }
            _ => self.write_move(state, action),
        }
    }

    fn read_position(&self, text: &str) -> Result<State, Error> {
        let board = self.read_fen(text)?;
        self.check_possible(&board).map(|()| State::new(board))
    }

    fn write_position(&self, state: &State) -> String {
        self.write_fen(&state.board)
    }

    fn explain(&self, state: &State, action: Action) -> Vec<Event> {
        let mut next = state.clone();
        self.play(&mut next, action);
        let (mut events, mover) = (Vec::new(), state.board.turn);
        if let Action::Move(chosen) = action {
            events = self.explain_move(&state.board, chosen);
            let royalty = self.royalty.filter(|_| self.is_in_check(&next.board, !mover));
            events.extend(
                royalty.map(|(_, rule)| Event::new(rule, format!("{} is in check", !mover))),
            );
            let left = next.board.tallies[mover as usize];
            let tally = self.tally.as_ref().filter(|_| left < state.board.tallies[mover as usize]);
            events
                .extend(tally.map(|rule| Event::new(rule.id, format!("{mover} has {left} to go"))));
        }
        events.extend(
            self.outcome(&next)
                .and_then(|outcome| outcome.rule)
                .map(|rule| Event::new(rule, "the game ends")),
        );
        events
    }

    fn draw(&self, state: &State, names: &[String]) -> String {
        self.picture(&state.board, names)
    }

    fn drawing(&self, state: &State) -> Option<Drawing> {
        Some(Drawing::Described(drawing::board(self, state)))
    }

    fn is_half_a_move(&self, state: &State, text: &str) -> bool {
        self.square(text).is_ok_and(|square| state.board.side(state.board.turn).contains(square))
    }

    fn case_state(&self, state: &State, expected: &str) -> String {
        let is_whole = expected.is_empty() || expected.contains(' ');
        if !is_whole {
            return fen::write_placement(&state.board);
        }
        // Many programs name an en passant square that no pawn can use. It is the same position.
        let fen = self.write_fen(&state.board);
        let is_same = fen != expected
            && self.read_fen(expected).is_ok_and(|board| self.write_fen(&board) == fen);
        if is_same { expected.into() } else { fen }
    }

    fn codes(&self) -> Vec<&'static str> {
        vec![Refusal::GAME_OVER, BAD_SQUARE, NO_PIECE, WRONG_PLAYER, ILLEGAL_MOVE]
    }

    /// A piece's example is a square, and where White's could go from it on an empty board.
    fn example(&self, rule: &str, given: &str) -> Option<Result<String, Error>> {
        let index = self.movements.iter().position(|movement| movement.id == rule)?;
        let (tables, empty) = (&self.kinds[0][index].tables, Squares::NONE);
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
            Some(_) => (depth == 0).into(),
            None => {
                generate::perft(self, &state.board, &mut vec![Moves::default(); depth as usize])
            }
        }
    }

    fn advise(&self, state: &State, effort: &Effort) -> Result<Advice, Error> {
        effort.run(|| search::advise(self, state, effort))
    }
}
