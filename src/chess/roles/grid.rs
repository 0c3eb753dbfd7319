//! The grid: which squares exist for a rule.
//!
//! The largest board has 16 by 16 squares, in four *quarters* of 8 by 8. A *small* board fits in the
//! first quarter. While a rule of such a set is being asked, the other quarters do not exist: there
//! is no square to the right of h1, and [`Squares::ALL`](crate::Squares::ALL) is 64 squares. So a
//! rule's author never chooses a width.

use std::cell::Cell;

/// How many files, and how many ranks, the largest board has.
pub(crate) const LONGEST_SIDE: u8 = 16;
pub(crate) const QUARTER_SIDE: u8 = 8;

thread_local! {
    static IS_SMALL: Cell<bool> = const { Cell::new(false) };
}

/// Whether only the first quarter exists.
#[inline(always)]
pub(crate) fn is_small() -> bool {
    IS_SMALL.get()
}

/// How many files, and how many ranks, exist.
#[inline(always)]
pub(crate) fn side() -> u8 {
    if is_small() { QUARTER_SIDE } else { LONGEST_SIDE }
}

/// Runs `ask` on a small grid, or on a whole one.
#[inline(always)]
pub(crate) fn within<T>(is_small: bool, ask: impl FnOnce() -> T) -> T {
    let _earlier = Earlier(IS_SMALL.replace(is_small));
    ask()
}

/// Brings the earlier grid back, even if a rule panics.
struct Earlier(bool);

impl Drop for Earlier {
    #[inline(always)]
    fn drop(&mut self) {
        IS_SMALL.set(self.0);
    }
}
