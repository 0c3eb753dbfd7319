//! The sowing table: what each handful from each pit adds to the board.
//!
//! Unless a rule looks at the board, a handful of one size from one pit always goes to the same bins.
//! So each is sown once, on an empty board, and from then on sowing is one vector addition. The result
//! must equal [`Mancala::sow_plainly`], which is also used wherever the table has no answer.

use std::array::from_fn;

use kernel::Error;
use kernel::watch::Watch;

use crate::roles::HAND_READ_BOARD;
use crate::state::Stones;
use crate::{Bin, Mancala, Side};

/// The table holds handfuls smaller than this. Larger ones are rare.
const HANDFULS: usize = 32;

#[derive(Default)]
pub(crate) struct SowingTable {
    /// The sowing rule's lap from each pit, by [`Bin::index`].
    laps: Vec<Vec<Bin>>,
    /// By [`Bin::code`], the mover, and the size of the handful.
    entries: Vec<[[Entry; HANDFULS]; 2]>,
}

#[derive(Clone, Copy)]
struct Entry {
    added: Stones,
    last: Bin,
    holds_on_any_board: bool,
}

impl SowingTable {
    pub fn lap(&self, from: Bin) -> &[Bin] {
        &self.laps[from.index()]
    }

    /// Whether the laps can bring a stone back to its pit while no stone is stored. If they cannot,
    /// and no other rule moves stones, then every move stores a stone or brings stones nearer to a
    /// store. So no position can repeat.
    pub fn can_cycle(&self) -> bool {
        self.reachable().iter().zip(0..).any(|(reached, pit)| reached >> pit & 1 == 1)
    }

    /// Whether a stone can be sown into the opponent's row while no stone is stored.
    pub fn can_cross_without_storing(&self) -> bool {
        self.reachable()[..16].iter().any(|reached| reached >> 16 != 0)
    }

    /// For each pit of a row, how many pits a stone can reach from there before any stone is stored.
    pub fn distances(&self) -> [u16; 16] {
        let reachable = self.reachable();
        from_fn(|place| reachable[place].count_ones() as u16)
    }

    /// For each pit, a bit for each pit that its stones can reach by moves that store nothing.
    fn reachable(&self) -> [u32; 32] {
        let mut reachable = [0_u32; 32];
        for (place, lap) in self.laps.iter().enumerate().take(16) {
            for pit in lap.iter().take_while(|bin| !bin.is_store()) {
                reachable[place] |= 1 << pit.index();
            }
            // The opponent sows in the same way, with the rows exchanged.
            reachable[place + 16] = reachable[place].rotate_left(16);
        }
        // Warshall's algorithm turns "in one move" into "in any number of moves".
        for via in 0..32 {
            let onward = reachable[via];
            for reached in &mut reachable {
                if *reached >> via & 1 == 1 {
                    *reached |= onward;
                }
            }
        }
        reachable
    }
}

impl Mancala {
    /// Asks the sowing rule and the modifiers about every handful that can be picked up.
    pub(crate) fn compile_sowings(&mut self) -> Result<(), Error> {
        let row = |side| Vec::from_iter((0..self.pits).map(|at| Bin::new(side, at, self.pits)));
        let mut pits = row(Side::Own);
        if !self.relays.is_empty() || !self.specials.is_empty() {
            pits.extend(row(Side::Other));
        }
        self.sowings.laps = vec![Vec::new(); 32];
        for &from in &pits {
            let lap = self.sowing.lap(from);
            if lap.is_empty() {
                return Err(Error::contract(self.sowing.id, "a lap has at least one bin"));
            }
            self.sowings.laps[from.index()] = lap;
        }
        let mut moves = pits.clone();
        for index in 0..self.specials.len() {
            moves.extend(pits.iter().map(|from| from.with_special(index)));
        }
        for chosen in moves {
            let entries = from_fn(|mover| {
                from_fn(|handful| self.sow_on_empty_board(chosen, mover as u8, handful as u16))
            });
            // The moves come in order of their codes. Codes that no move has get unused copies.
            self.sowings.entries.resize(usize::from(chosen.code()) + 1, entries);
        }
        Ok(())
    }

    fn sow_on_empty_board(&self, chosen: Bin, mover: u8, handful: u16) -> Entry {
        let (from, _) = chosen.split();
        let mut before = Stones::empty(mover);
        before.put(from, handful);
        let mut after = before;
        let (last, depends_on_board) =
            HAND_READ_BOARD.during(|| self.sow_plainly(&mut after, chosen, &mut |_, _| ()));
        Entry { added: after.minus(&before), last, holds_on_any_board: !depends_on_board }
    }

    /// Sows the stones of one pit, and returns the bin that gets the last.
    #[inline(always)]
    pub(crate) fn sow(&self, stones: &mut Stones, chosen: Bin, handful: u16) -> Bin {
        let entries = &self.sowings.entries[usize::from(chosen.code())];
        match entries[usize::from(stones.mover % 2)].get(usize::from(handful)) {
            Some(entry) if entry.holds_on_any_board => {
                stones.add(&entry.added, chosen);
                entry.last
            }
            _ => self.sow_without_table(stones, chosen),
        }
    }

    #[cold]
    fn sow_without_table(&self, stones: &mut Stones, chosen: Bin) -> Bin {
        self.sow_plainly(stones, chosen, &mut |_, _| ())
    }
}
