//! Which moves are legal: each of the mover's pits that holds stones, unless a restriction forbids
//! it, and the special moves.

use kernel::memories::WithMemory;

use crate::roles::Stones;
use crate::{Bin, Mancala, Pits, Restriction, Side};

impl Mancala {
    /// The pits that the mover may sow as an ordinary move.
    #[inline(always)]
    pub(crate) fn legal_pits(&self, stones: &Stones) -> Pits {
        let filled = stones.filled(Side::Own);
        if self.restrictions.iter().any(|rule| rule.applies(&self.board_for(&rule.slot, stones))) {
            let is_allowed = |&pit: &Bin| self.forbidden_by(stones, pit).is_none();
            filled.bins(self.pits).filter(is_allowed).collect()
        } else {
            filled
        }
    }

    /// Every legal move, ordinary or special.
    #[inline(always)]
    pub(crate) fn legal_moves(&self, stones: &Stones) -> impl Iterator<Item = Bin> + use<> {
        let mut pits = self.legal_pits(stones).bins(self.pits);
        let specials =
            if self.specials.is_empty() { Vec::new() } else { self.special_moves(stones) };
        let mut specials = specials.into_iter();
        // `chain` would cost the search a few percent.
        std::iter::from_fn(move || pits.next().or_else(|| specials.next()))
    }

    /// The first restriction that forbids a sowing. It is shown a copy of the board on which the
    /// stones are sown, relays included, but no capture rule has been asked.
    pub(crate) fn forbidden_by(
        &self,
        before: &Stones,
        chosen: Bin,
    ) -> Option<&WithMemory<dyn Restriction>> {
        let (after, made) = self.sow_on_a_copy(before, chosen);
        let mut sown = made.seen_on(self.board(&after));
        self.restrictions.iter().find(|rule| {
            rule.applies(&self.board_for(&rule.slot, before))
                && rule.forbids(sown.for_rule(&rule.slot))
        })
    }
}
