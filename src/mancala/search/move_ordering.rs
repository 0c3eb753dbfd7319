//! Which move to try first. This sets how long a search takes, and never its result.
//!
//! A proof is small if its moves store stones, earn more turns, and leave the other side few choices.
//! The weights were chosen by the size of the proofs that they give.

use std::array::from_fn;

use crate::state::play::Made;
use crate::state::stones::Stones;
use crate::{Bin, Mancala, Side};

/// Larger handfuls are rare, and are taken for the largest of these.
const HANDFULS: usize = 32;

/// What sowing each handful from each pit is likely to do, as the rules answer on a sample board.
pub struct Order(Vec<[Likely; HANDFULS]>);

#[derive(Clone, Copy, Default)]
struct Likely {
    moves_again: bool,
    /// A bit for the pit of the mover's that it ends in, if it captures when that pit is empty.
    landing: u16,
    /// The place of the other side's pit that it then captures.
    prey: u8,
}

/// What one side could do, if it were to move.
struct Prospects {
    choices: i32,
    extra_turns: i32,
    best_capture: i32,
}

impl Order {
    pub fn new(game: &Mancala) -> Self {
        let pits = (0..game.pits).map(|place| Bin::new(Side::Own, place, game.pits));
        Self(pits.map(|pit| from_fn(|handful| likely(game, pit, handful as u16))).collect())
    }

    /// How good it looks to have sown the pit at `place`, and so to stand at `margin` with these
    /// `stones`.
    #[inline(always)]
    pub fn promise(&self, stones: &Stones, margin: i32, place: i32, moves_again: bool) -> i32 {
        let side = if moves_again { Side::Own } else { Side::Other };
        let (own, other) = (self.prospects(stones, side), self.prospects(stones, side.opposite()));
        let either_way = 32 * margin + 3 * own.choices
            - 18 * other.choices
            - 2 * i32::from(stones.in_row(side.opposite()));
        either_way
            + if moves_again {
                64 + 24 * place + 20 * own.extra_turns + 2 * own.best_capture
            } else {
                4 * place + 16 * own.extra_turns + 8 * own.best_capture - 12 * other.extra_turns
            }
    }

    #[inline(always)]
    fn prospects(&self, stones: &Stones, side: Side) -> Prospects {
        let filled = (stones.filled(side).0 >> (16 * side as u32)) as u16;
        let across = stones.row(side.opposite());
        let mut found = Prospects { choices: 0, extra_turns: 0, best_capture: 0 };
        for (&held, handfuls) in stones.row(side).iter().zip(&self.0) {
            let likely = handfuls[usize::from(held).min(HANDFULS - 1)];
            let prey = i32::from(across[usize::from(likely.prey % 16)]);
            found.choices += i32::from(held > 0);
            found.extra_turns += i32::from(likely.moves_again);
            let captures = (likely.landing & !filled != 0) & (prey > 0);
            found.best_capture = found.best_capture.max(i32::from(captures) * (prey + 1));
        }
        found
    }
}

/// Sows a `handful` from an otherwise empty row, opposite a row of single stones.
fn likely(game: &Mancala, pit: Bin, handful: u16) -> Likely {
    if handful == 0 {
        return Likely::default();
    }
    let mut stones = Stones::none(0);
    stones.put(pit, handful);
    (0..game.pits).for_each(|place| stones.put(Bin::new(Side::Other, place, game.pits), 1));
    let mut made = Made::begin(&stones, pit);
    made.last = game.sow(&mut stones, pit, handful);
    let (captured, moves_again) = game.judge(&mut made.on(game.board(&stones)), |_, _| ());
    let prey = captured.bins(game.pits).find(|pit| pit.side() == Side::Other);
    let landing = u16::from(prey.is_some() && made.last.is_pit_of(Side::Own)) << made.last.place();
    Likely { moves_again, landing, prey: prey.map_or(0, Bin::place) }
}
