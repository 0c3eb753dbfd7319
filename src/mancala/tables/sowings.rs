//! Sowing one handful: stone by stone, and compiled into what it adds to the board.

use std::array::from_fn;
use std::borrow::Cow;
use std::cell::Cell;

use kernel::Error;

use crate::state::play::{Deed, Note};
use crate::state::stones::Stones;
use crate::{Bin, Fall, Hand, Mancala, Side};

/// Larger handfuls are rare, and are sown stone by stone.
const TABULATED: usize = 32;

#[derive(Default)]
pub(crate) struct Handfuls {
    /// For each pit, by its index.
    laps: Vec<Vec<Bin>>,
    /// For each move's code, each mover and each size of handful.
    changes: Vec<[[Change; TABULATED]; 2]>,
}

#[derive(Clone, Copy)]
struct Change {
    added: Stones,
    last: Bin,
    /// Whether it is the same on any board.
    is_fixed: bool,
}

impl Handfuls {
    pub fn lap(&self, from: Bin) -> &[Bin] {
        &self.laps[from.index()]
    }

    /// Whether the sowing rule's laps can bring a stone back to a pit while no stone is stored. If
    /// they cannot, and no other rule moves stones, every move fills a store or brings stones nearer
    /// to one, and so no position arises twice.
    pub fn can_circulate(&self) -> bool {
        self.reach().iter().zip(0..).any(|(reached, pit)| reached >> pit & 1 == 1)
    }

    /// For each pit of a row, how many pits a stone can pass through from there, before any is stored.
    pub fn distances(&self) -> [u16; 16] {
        let reach = self.reach();
        from_fn(|place| reach[place].count_ones() as u16)
    }

    /// For each pit, a bit for each of those pits.
    fn reach(&self) -> [u32; 32] {
        let mut reach = [0_u32; 32];
        for (place, lap) in self.laps.iter().enumerate().take(16) {
            let before_a_store = lap.iter().take_while(|bin| !bin.is_store());
            reach[place] = before_a_store.fold(0, |set, bin| set | 1 << bin.index());
            reach[place + 16] = reach[place].rotate_left(16);
        }
        for via in 0..32 {
            let onward = reach[via];
            reach.iter_mut().filter(|set| **set >> via & 1 == 1).for_each(|set| *set |= onward);
        }
        reach
    }
}

impl Mancala {
    /// Asks the sowing rule and the modifiers about every handful that can be taken up.
    pub(crate) fn compile_handfuls(&mut self) -> Result<(), Error> {
        let sows_both_rows = !self.relays.is_empty() || !self.specials.is_empty();
        let sides = [Side::Own, Side::Other].into_iter().take(1 + usize::from(sows_both_rows));
        let pits = self.pits;
        let rows: Vec<_> = sides
            .flat_map(|side| (0..pits).map(move |place| Bin::new(side, place, pits)))
            .collect();
        self.handfuls.laps = vec![Vec::new(); 32];
        for &from in &rows {
            let lap = self.sowing.lap(from);
            if lap.is_empty() {
                return Err(Error::contract(self.sowing.id, "a lap has at least one bin"));
            }
            self.handfuls.laps[from.index()] = lap;
        }
        let specials = (0..self.specials.len())
            .flat_map(|index| rows.iter().map(move |from| from.with_special(index)));
        for chosen in rows.iter().copied().chain(specials) {
            let changes = from_fn(|mover| {
                from_fn(|handful| self.change(chosen, mover as u8, handful as u16))
            });
            // The codes rise, and those that are passed over are no move's.
            self.handfuls.changes.resize(usize::from(chosen.code()) + 1, changes);
        }
        Ok(())
    }

    fn change(&self, chosen: Bin, mover: u8, handful: u16) -> Change {
        let mut before = Stones::none(mover);
        before.put(chosen.split().0, handful);
        let (mut after, saw_the_board) = (before, Cell::new(false));
        let last = self.sow_by_hand(&mut after, chosen, &saw_the_board, &mut |_, _| ());
        Change { added: after.less(&before), last, is_fixed: !saw_the_board.get() }
    }

    /// Sows the stones of one pit, and returns the bin that gets the last.
    #[inline(always)]
    pub(crate) fn sow(&self, stones: &mut Stones, chosen: Bin, handful: u16) -> Bin {
        let changes = &self.handfuls.changes[usize::from(chosen.code())];
        match changes[usize::from(stones.mover % 2)].get(usize::from(handful)) {
            Some(change) if change.is_fixed => {
                stones.add(&change.added, chosen);
                change.last
            }
            _ => self.sow_untabulated(stones, chosen),
        }
    }

    #[cold]
    fn sow_untabulated(&self, stones: &mut Stones, chosen: Bin) -> Bin {
        self.sow_by_hand(stones, chosen, &Cell::new(false), &mut |_, _| ())
    }

    /// The plain way to sow, which the table must equal.
    pub(crate) fn sow_by_hand(
        &self,
        stones: &mut Stones,
        chosen: Bin,
        saw_the_board: &Cell<bool>,
        note: Note,
    ) -> Bin {
        let (from, special) = chosen.split();
        let handful = stones.take(from);
        note(self.sowing.id, Deed::Lifted(from));
        let taken_up = *stones;
        let hand = Hand {
            board: self.board(&taken_up),
            saw_the_board,
            special,
            from,
            handful,
            left: handful,
        };
        let mut lap = Cow::Borrowed(self.handfuls.lap(from));
        self.change_lap(hand, &mut lap, note);

        let (mut left, mut last, mut skipped) = (handful, from, 0);
        for &bin in lap.iter().cycle() {
            if left == 0 {
                break;
            }
            let fall = self.fall(Hand { board: self.board(stones), left, ..hand }, bin, note);
            last = match fall {
                Fall::Skips if skipped < lap.len() => {
                    skipped += 1;
                    continue;
                }
                Fall::Skips => bin,
                Fall::In(bin) | Fall::Captures(bin, _) => bin,
            };
            stones.put(last, 1);
            note(self.sowing.id, Deed::Dropped(last));
            (left, skipped) = (left - 1, 0);
            if let (Fall::Captures(_, side), false) = (fall, last.is_store()) {
                // How many are taken depends on the board, whether or not the rule looked at it.
                saw_the_board.set(true);
                let taken = stones.take(last);
                stones.store(side, taken);
            }
        }
        last
    }

    fn change_lap(&self, hand: Hand, lap: &mut Cow<[Bin]>, note: Note) {
        for rule in &self.modifiers {
            let changed = rule.lap(&hand.asked_by(&rule.slot), lap.to_vec());
            if !changed.is_empty() && changed != **lap {
                note(rule.id, Deed::Redirected(changed[0]));
                *lap = changed.into();
            }
        }
    }

    fn fall(&self, hand: Hand, mut bin: Bin, note: Note) -> Fall {
        for rule in &self.modifiers {
            let fall = rule.fall(&hand.asked_by(&rule.slot), bin);
            if fall != Fall::In(bin) {
                note(rule.id, Deed::Fell { meant_for: bin, fall });
            }
            match fall {
                Fall::In(other) => bin = other,
                _ => return fall,
            }
        }
        Fall::In(bin)
    }
}
