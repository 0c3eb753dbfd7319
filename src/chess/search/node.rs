//! One position in a search, and what it is worth if the game ends there.

use std::cell::Cell;
use std::iter::successors;

use super::history::{Context, code};
use crate::engine::endings::Decision;
use crate::{Board, Chess, Colour, Finish, Made, Move};

/// The value of a win now. A win that is further off is worth 1 less for each turn.
pub const WIN: i32 = 1_000_000;
/// A value within this of [`WIN`] is a win that the search has seen, and not an evaluation.
pub const LONGEST_WIN: i32 = 200;
/// The value of a win by repetition, which the search does not prove. No evaluation is larger.
pub const LIKELY_WIN: i32 = 10_000;
/// No line is followed further.
pub const MOST_PLIES: usize = 100;

pub struct Node<'a> {
    pub board: &'a Board,
    pub key: u64,
    pub is_in_check: bool,
    /// The position before, and the move from there. A null move is given as a pass.
    pub parent: Option<(&'a Node<'a>, Move)>,
    pub ply: usize,
    /// How many turns have been begun since the search's first position.
    pub turns: i32,
    /// The last two moves.
    pub context: Context,
    /// Its static evaluation, once that is known.
    pub standing: Cell<Option<i32>>,
}

impl<'a> Node<'a> {
    pub fn root(chess: &Chess, board: &'a Board) -> Self {
        let (key, is_in_check) = (chess.quick_key(board), chess.is_in_check(board, board.turn));
        let (context, standing) = Default::default();
        Self { board, key, is_in_check, parent: None, ply: 0, turns: 0, context, standing }
    }

    /// The node for the `board` that `chosen` leads to.
    #[inline(always)]
    pub fn child(&'a self, chess: &Chess, chosen: Move, board: &'a Board) -> Self {
        Self {
            board,
            key: chess.quick_key(board),
            is_in_check: chess.is_in_check(board, board.turn),
            parent: Some((self, chosen)),
            ply: self.ply + 1,
            turns: self.turns + i32::from(self.turns == 0 || self.board.moves_made == 0),
            context: [code(self.board, chosen), self.context[0]],
            standing: Cell::new(None),
        }
    }

    /// Whether the mover stands better than they did a turn ago.
    pub fn is_improving(&self, standing: i32) -> bool {
        let earlier = self.line().nth(1).and_then(|(earlier, ..)| earlier.standing.get());
        earlier.is_none_or(|earlier| standing > earlier)
    }

    /// The moves that led here, the last first, each between the nodes before and after it.
    #[inline(always)]
    fn line(&self) -> impl Iterator<Item = (&Node<'a>, Move, &Node<'a>)> {
        let nodes = successors(Some(self), |node| node.parent.map(|(parent, _)| parent));
        nodes.map_while(|after| after.parent.map(|(before, chosen)| (before, chosen, after)))
    }

    /// The value to the mover, if the game ends here though they may have moves. `recent` are the
    /// keys of the positions before the search's first.
    #[inline(always)]
    pub fn ended(&self, chess: &Chess, recent: &[u32]) -> Option<i32> {
        if let Some(decision) = chess.ending(self.board) {
            return Some(self.final_value(chess, Some(decision)));
        }
        if chess.drawn_by(self.board).is_some() {
            let is_stuck = chess.view(self.board).moves().is_empty();
            return Some(if is_stuck { self.stuck(chess) } else { self.final_value(chess, None) });
        }
        // Without pockets, a capture or a pawn's move is seldom undone.
        let plies =
            if chess.features.has_pockets { recent.len() } else { self.board.clock as usize };
        if plies < 4 {
            return None;
        }
        let keys = self.line().map(|(before, ..)| before.key as u32).chain(recent.iter().copied());
        let cycle = 1 + keys.take(plies).position(|key| key == self.key as u32)?;
        self.repeated(chess, cycle)
    }

    /// The value to a mover who has no move.
    pub fn stuck(&self, chess: &Chess) -> i32 {
        self.final_value(chess, chess.impasse(self.board))
    }

    /// What the rules would say if the last `cycle` plies were played again and again.
    #[cold]
    fn repeated(&self, chess: &Chess, cycle: usize) -> Option<i32> {
        let board = &Board { repetitions: 100, ..*self.board };
        let finish = chess.ending(board).map(|(finish, _)| finish);
        let claims =
            chess.rules.claims.iter().map(|rule| chess.ask(rule, board, |view| rule.finish(view)));
        let mut claims = claims.flatten().filter(|&claimed| claimed == Finish::Draw);
        let winner = match finish
            .or(chess.drawn_by(board).map(|_| Finish::Draw))
            .or_else(|| claims.next())?
        {
            Finish::Win(winner) => Some(winner),
            Finish::Draw => match Colour::BOTH.map(|side| self.harries(chess, side, cycle)) {
                [true, false] => Some(Colour::Black),
                [false, true] => Some(Colour::White),
                _ => chess.tie_break(board).and_then(|(finish, _)| winner_of(finish)),
            },
        };
        Some(winner.map_or(0, |winner| if winner == board.turn { LIKELY_WIN } else { -LIKELY_WIN }))
    }

    /// Whether each move of `side` in the cycle harries some piece, as far as the search has seen.
    fn harries(&self, chess: &Chess, side: Colour, cycle: usize) -> bool {
        let own = || self.line().take(cycle).filter(|(before, ..)| before.board.turn == side);
        let mut rules = chess.rules.tie_breaks.iter();
        own().next().is_some()
            && rules.any(|rule| {
                own().all(|(&Node { board: before, .. }, chosen, after)| {
                    let (after, captured) = (chess.view(after.board), before.victim(chosen));
                    let made = Made { before, after, chosen, captured };
                    !made.ask(rule.slot, |made| rule.harried(made)).is_empty()
                })
            })
    }

    /// A nearer win is worth more.
    fn final_value(&self, chess: &Chess, decision: Option<Decision>) -> i32 {
        let winner = |decision: Option<Decision>| winner_of(decision?.0);
        match winner(decision).or_else(|| winner(chess.tie_break(self.board))) {
            Some(winner) if winner == self.board.turn => WIN - self.turns,
            Some(_) => self.turns - WIN,
            None => 0,
        }
    }
}

fn winner_of(finish: Finish) -> Option<Colour> {
    if let Finish::Win(winner) = finish { Some(winner) } else { None }
}

pub fn is_a_loss(value: i32) -> bool {
    value <= LONGEST_WIN - WIN
}

pub fn is_decisive(value: i32) -> bool {
    value.abs() >= WIN - LONGEST_WIN
}
