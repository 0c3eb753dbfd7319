//! A quicker move for a simple set: one with no modifier, relay, special move, memory or referee.
//!
//! It must equal [`Mancala::advance_in_full`], and leaves out the steps that such a set cannot need.
//! It is a function of its own because it is inlined into the search's innermost loop, and because
//! the cache of quiet moves is sound only for a simple set.

use crate::state::{SownMove, Stones};
use crate::{Bin, Mancala, Side};

impl Mancala {
    /// Makes a legal move, and returns the rule that ends the game with it, if one does.
    #[inline(always)]
    pub(crate) fn advance(&self, stones: &mut Stones, chosen: Bin) -> Option<&'static str> {
        if !self.is_simple {
            return self.advance_in_full(stones, chosen, &mut None);
        }
        let (from, _) = chosen.split();
        let handful = stones.row(Side::Own)[usize::from(chosen.place())];
        let stores_before = stones.stores;
        let last = self.sow(stones, from, handful);
        let made = SownMove { from, last, handful, special: None, stores_before };
        let (captured, moves_again) = self.judge_cached(stones, made);
        self.capture_and_pass_turn(stones, captured, moves_again);
        self.end_if_due(stones, |_, _| ())
    }
}
