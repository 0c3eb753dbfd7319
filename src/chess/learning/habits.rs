//! What the rules are seen to do in a few random games. This only steers the computer, which plays
//! legal moves whatever is found here.

use kernel::Random;

use super::mobility::Worths;
use crate::{Board, Chess, Colour, Finish, Move, Moves};

const GAMES: u64 = 16;
const PLIES: usize = 120;

pub(crate) struct Habits {
    /// Whether a player who can capture often may do nothing else.
    pub forces_captures: bool,
    /// Whether special moves are among the usual ways to capture.
    pub captures_specially: bool,
    /// Whether the side that has lost more nearly always wins.
    rewards_losses: bool,
    /// Whether some rule has an [`outlook`](crate::Ending::outlook) of its own.
    pub gives_hints: bool,
}

impl Habits {
    pub fn new(chess: &Chess, worths: &Worths) -> Self {
        let mut seen = Seen::default();
        (0..GAMES).for_each(|seed| seen.watch_a_game(chess, worths, Random::new(seed)));
        Self {
            forces_captures: 4 * seen.forced_captures > seen.captures,
            captures_specially: 50 * seen.special_captures > seen.positions,
            rewards_losses: seen.wins >= 6 && 6 * seen.wins_from_behind > 5 * seen.wins,
            gives_hints: seen.hints > 0,
        }
    }

    /// What pieces of this `worth` are first guessed to add to their side's lead.
    pub fn guess(&self, worth: i32) -> i32 {
        if self.rewards_losses && !self.gives_hints { -worth / 4 } else { worth }
    }
}

#[derive(Default)]
struct Seen {
    positions: u32,
    special_captures: u32,
    /// Positions with a capture, in which only a restriction could forbid every other move.
    captures: u32,
    forced_captures: u32,
    wins: u32,
    wins_from_behind: u32,
    hints: u32,
}

impl Seen {
    fn watch_a_game(&mut self, chess: &Chess, worths: &Worths, mut random: Random) {
        let (mut board, mut moves) = (chess.starts[0], Moves::default());
        for _ in (0..PLIES).take_while(|_| !chess.monitor.has_failed()) {
            chess.list_moves(&board, &mut moves);
            let ending = chess.ending(&board);
            let chosen = random.pick(&Vec::from_iter(moves.iter())).copied();
            let Some(chosen) = chosen.filter(|_| ending.is_none()) else {
                if let Some((Finish::Win(winner), _)) = ending.or_else(|| chess.impasse(&board)) {
                    let lead = |board| {
                        worths.material(chess, board, winner)
                            - worths.material(chess, board, !winner)
                    };
                    self.wins += 1;
                    self.wins_from_behind += u32::from(lead(&board) < lead(&chess.starts[0]));
                }
                return;
            };
            self.watch_a_position(chess, &board, &moves);
            chess.make_move(&board.copy(), &mut board, chosen);
        }
    }

    fn watch_a_position(&mut self, chess: &Chess, board: &Board, moves: &Moves) {
        let is_a_special_capture = |&it: &Move| it.special != 0 && board.victim(it).is_some();
        self.positions += 1;
        self.special_captures += u32::from(moves.listed.iter().any(is_a_special_capture));
        self.hints += u32::from(hint(chess, board, board.turn, 1) != 0);
        if !chess.rules.restrictions.is_empty() && moves.has_capture(board) {
            let mut unrestricted = Moves::default();
            chess.list_moves_up_to(chess.rules.placing_stage() + 1, board, &mut unrestricted);
            let is_quiet = |chosen: Move| board.victim(chosen).is_none();
            if unrestricted.iter().any(is_quiet) {
                self.captures += 1;
                self.forced_captures += u32::from(!moves.iter().any(is_quiet));
            }
        }
    }
}

/// How much the rules' outlooks add to the `material` of `side`.
pub(super) fn hint(chess: &Chess, board: &Board, side: Colour, material: i32) -> i32 {
    let mut outlook = material;
    for rule in &chess.rules.endings {
        outlook = chess.ask(rule, board, |view| rule.outlook(view, side, outlook));
    }
    for rule in &chess.rules.impasses {
        outlook = chess.ask(rule, board, |view| rule.outlook(view, side, outlook));
    }
    outlook.saturating_sub(material)
}
