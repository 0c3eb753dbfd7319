//! Move ordering: a guess at which move is best, so that it is tried first. This changes how long a
//! search takes, and never its result.
//!
//! A proof is small if its moves store stones, earn more turns, and leave the other side few moves.
//! The weights were chosen by the size of the proofs that they give.

use std::array::from_fn;

use crate::roles::{SownMove, Stones};
use crate::{Bin, Mancala, Side};

/// Larger handfuls are rare, and are treated as the largest one below this.
const HANDFULS: usize = 32;

/// What sowing each handful from each pit is likely to do, as the rules answer on a sample board.
pub struct MoveOrdering(Vec<[Prediction; HANDFULS]>);

#[derive(Clone, Copy, Default)]
struct Prediction {
    moves_again: bool,
    /// If it captures by ending in an empty pit of the mover's, the bit for that pit.
    landing: u16,
    /// The place of the opponent's pit that it then captures.
    victim: u8,
}

/// What one side could do, if it were to move.
struct Threats {
    mobility: i32,
    extra_turns: i32,
    best_capture: i32,
}

impl MoveOrdering {
    pub fn new(game: &Mancala) -> Self {
        let pits = (0..game.pits).map(|place| Bin::new(Side::Own, place, game.pits));
        Self(pits.map(|pit| from_fn(|handful| predict(game, pit, handful as u16))).collect())
    }

    /// How good a move looks. It sowed the pit at `place`, and led to these `stones`, in which the
    /// player who made it leads by `margin`.
    #[inline(always)]
    pub fn score(&self, stones: &Stones, margin: i32, place: i32, moves_again: bool) -> i32 {
        let side = if moves_again { Side::Own } else { Side::Other };
        let (own, other) = (self.threats(stones, side), self.threats(stones, side.opposite()));
        let base = 32 * margin + 3 * own.mobility
            - 18 * other.mobility
            - 2 * i32::from(stones.in_row(side.opposite()));
        let bonus = if moves_again {
            64 + 24 * place + 20 * own.extra_turns + 2 * own.best_capture
        } else {
            4 * place + 16 * own.extra_turns + 8 * own.best_capture - 12 * other.extra_turns
        };
        base + bonus
    }

    #[inline(always)]
    fn threats(&self, stones: &Stones, side: Side) -> Threats {
        let filled = (stones.filled(side).0 >> (16 * side as u32)) as u16;
        let across = stones.row(side.opposite());
        let mut found = Threats { mobility: 0, extra_turns: 0, best_capture: 0 };
        for (&held, handfuls) in stones.row(side).iter().zip(&self.0) {
            let prediction = handfuls[usize::from(held).min(HANDFULS - 1)];
            let victim = i32::from(across[usize::from(prediction.victim % 16)]);
            found.mobility += i32::from(held > 0);
            found.extra_turns += i32::from(prediction.moves_again);
            // `&` and the multiplication keep this loop free of branches.
            let captures = (prediction.landing & !filled != 0) & (victim > 0);
            found.best_capture = found.best_capture.max(i32::from(captures) * (victim + 1));
        }
        found
    }
}

/// Asks the rules about a `handful` in an otherwise empty row, opposite a row of single stones.
fn predict(game: &Mancala, pit: Bin, handful: u16) -> Prediction {
    if handful == 0 {
        return Prediction::default();
    }
    let mut stones = Stones::empty(0);
    stones.put(pit, handful);
    for place in 0..game.pits {
        stones.put(Bin::new(Side::Other, place, game.pits), 1);
    }
    let mut made = SownMove::begin(&stones, pit);
    made.last = game.sow(&mut stones, pit, handful);
    let (captured, moves_again) = game.judge(&mut made.seen_on(game.board(&stones)), |_, _| ());
    let victim = captured.bins(game.pits).find(|pit| pit.side() == Side::Other);
    let captures_from_own_pit = victim.is_some() && made.last.is_pit_of(Side::Own);
    let landing = if captures_from_own_pit { 1 << made.last.place() } else { 0 };
    Prediction { moves_again, landing, victim: victim.map_or(0, Bin::place) }
}
