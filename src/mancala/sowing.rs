//! The sowing rule, compiled: what each handful from each pit adds to the board.

use std::array::from_fn;

use super::stones::Stones;
use super::{Bin, Side, Sowing};
use kernel::{Error, Installed};

/// Larger handfuls are rare, and are sown stone by stone.
const TABULATED: usize = 32;

pub(super) struct Handfuls {
    /// For each of the mover's pits.
    laps: Vec<Vec<Bin>>,
    /// For each pit, mover and size of handful: the change to the board, and the last bin.
    changes: Vec<[[(Stones, Bin); TABULATED]; 2]>,
}

impl Handfuls {
    pub fn new(rule: &Installed<dyn Sowing>, pits: u8) -> Result<Self, Error> {
        let row = (0..pits).map(|place| Bin::new(Side::Own, place, pits));
        let laps: Vec<_> = row.clone().map(|from| rule.lap(from)).collect();
        if laps.iter().any(Vec::is_empty) {
            return Err(Error::contract(rule.id, "a lap has at least one bin"));
        }
        let change = |from: Bin, mover: usize, handful: usize| {
            let mut before = Stones::none(mover as u8);
            before.put(from, handful as u16);
            let mut after = before;
            let last = one_by_one(&laps[usize::from(from.place())], &mut after, from);
            (after.less(&before), last)
        };
        let changes = row
            .map(|from| from_fn(|mover| from_fn(|handful| change(from, mover, handful))))
            .collect();
        Ok(Self { laps, changes })
    }

    /// Sows the stones of `from`, and returns the bin that gets the last.
    #[inline(always)]
    pub fn sow(&self, stones: &mut Stones, from: Bin) -> Bin {
        let (place, mover) = (usize::from(from.place()), usize::from(stones.mover % 2));
        match self.changes[place][mover].get(usize::from(stones.row(Side::Own)[place % 16])) {
            Some((change, last)) => {
                stones.add(change, from);
                *last
            }
            None => one_by_one(&self.laps[place], stones, from),
        }
    }

    /// Whether a stone can come back to a pit while no stone is stored. If none can, every move
    /// fills a store or brings stones nearer to one, and so no position arises twice.
    pub fn can_circulate(&self) -> bool {
        let mut reach = [0_u32; 32];
        for (place, lap) in self.laps.iter().enumerate() {
            let before_a_store = lap.iter().take_while(|bin| !bin.is_store());
            reach[place] = before_a_store.fold(0, |set, bin| set | 1 << bin.index());
            reach[place + 16] = reach[place].rotate_left(16);
        }
        for via in 0..32 {
            let onward = reach[via];
            reach.iter_mut().filter(|set| **set >> via & 1 == 1).for_each(|set| *set |= onward);
        }
        (0..32).any(|pit| reach[pit] >> pit & 1 == 1)
    }
}

/// The plain way to sow, which the table must equal.
pub(super) fn one_by_one(lap: &[Bin], stones: &mut Stones, from: Bin) -> Bin {
    let handful = stones.take(from);
    lap.iter().cycle().take(handful.into()).fold(from, |_, &bin| {
        stones.put(bin, 1);
        bin
    })
}
