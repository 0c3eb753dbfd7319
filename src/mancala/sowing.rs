//! The sowing rule, compiled: what each handful from each pit adds to the board.

use super::board::Stones;
use super::{Bin, Side, Sowing};
use crate::{Error, Installed};

/// Larger handfuls are rare, and are sown stone by stone.
const TABULATED: usize = 32;

pub(super) struct Handfuls {
    /// For each of the mover's pits.
    laps: Vec<Vec<Bin>>,
    /// For each pit and each size of handful: the change to the board, and the last bin.
    changes: Vec<[(Stones, Bin); TABULATED]>,
}

impl Handfuls {
    pub fn new(rule: &Installed<dyn Sowing>, pits: u8) -> Result<Self, Error> {
        let row = (0..pits).map(|place| Bin { side: Side::Own, place, pits });
        let laps: Vec<_> = row.clone().map(|from| rule.lap(from)).collect();
        if laps.iter().any(Vec::is_empty) {
            return Err(Error::contract(rule.id, "a lap has at least one bin"));
        }
        let change = |from: Bin, handful: usize| {
            let mut change = Stones::default();
            *change.get_mut(from) = handful as u16;
            let last = one_by_one(&laps[usize::from(from.place)], &mut change, from);
            *change.get_mut(from) = change.get(from).wrapping_sub(handful as u16);
            (change, last)
        };
        let changes =
            row.map(|from| std::array::from_fn(|handful| change(from, handful))).collect();
        Ok(Self { laps, changes })
    }

    /// Sows the stones of `from`, and returns the bin that gets the last.
    #[inline(always)]
    pub fn sow(&self, stones: &mut Stones, from: Bin) -> Bin {
        let place = usize::from(from.place);
        let Some((change, last)) = self.changes[place].get(usize::from(stones.rows[0][place % 16]))
        else {
            return one_by_one(&self.laps[place], stones, from);
        };
        for (bin, change) in
            stones.rows.as_flattened_mut().iter_mut().zip(change.rows.as_flattened())
        {
            *bin = bin.wrapping_add(*change);
        }
        stones.stores = [0, 1].map(|side| stones.stores[side] + change.stores[side]);
        *last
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
    let handful = std::mem::take(stones.get_mut(from));
    lap.iter().cycle().take(handful.into()).fold(from, |_, &bin| {
        *stones.get_mut(bin) += 1;
        bin
    })
}
