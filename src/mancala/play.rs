//! One move, rule by rule. Play, explanation and search all take this path.

use super::stones::Stones;
use super::{Bin, Board, Mancala, Pits, Restriction, Side, Sown};
use kernel::Installed;

/// Something that a rule did.
#[derive(Clone, Copy)]
pub(super) enum Deed {
    Sowed(Bin),
    Captured(Pits),
    Spared,
    MovesAgain,
    Ended,
    Swept,
}

impl Mancala {
    #[inline]
    fn board<'a>(&'a self, stones: &'a Stones) -> Board<'a> {
        Board { stones, pits: self.pits, looked_past_pits: &self.looked_past_pits }
    }

    /// The pits that the mover may sow.
    #[inline(always)]
    pub(super) fn legal(&self, stones: &Stones) -> Pits {
        let filled = stones.filled(Side::Own);
        if self.restrictions.iter().any(|rule| rule.applies(&self.board(stones))) {
            filled.bins(self.pits).filter(|&pit| self.forbidder(stones, pit).is_none()).collect()
        } else {
            filled
        }
    }

    pub(super) fn forbidder(
        &self,
        before: &Stones,
        from: Bin,
    ) -> Option<&Installed<dyn Restriction>> {
        let mut after = *before;
        let last = self.handfuls.sow(&mut after, from);
        let sown = Sown { board: self.board(&after), from, last };
        self.restrictions
            .iter()
            .find(|rule| rule.applies(&self.board(before)) && rule.forbids(&sown))
    }

    /// Makes a legal move, telling `note` what each rule does.
    #[inline(always)]
    pub(super) fn advance(
        &self,
        stones: &mut Stones,
        from: Bin,
        mut note: impl FnMut(&'static str, Deed),
    ) {
        let last = self.handfuls.sow(stones, from);
        note(self.sowing.id, Deed::Sowed(last));
        let sown = Sown { board: self.board(stones), from, last };

        let mut captured = Pits::NONE;
        for rule in &self.captures {
            let pits = rule.captures(&sown);
            if pits != Pits::NONE {
                note(rule.id, Deed::Captured(pits));
                captured.0 |= pits.0;
            }
        }
        if captured != Pits::NONE
            && let Some(rule) = self.reprieves.iter().find(|rule| rule.spares(&sown, captured))
        {
            note(rule.id, Deed::Spared);
            captured = Pits::NONE;
        }
        let extra_turn = self.extra_turns.iter().find(|rule| rule.moves_again(&sown));

        for pit in captured.bins(self.pits) {
            let taken = stones.take(pit);
            stones.store(Side::Own, taken);
        }
        extra_turn.inspect(|rule| note(rule.id, Deed::MovesAgain));
        stones.mover ^= u8::from(extra_turn.is_none());
        self.end_if_due(stones, note);
    }

    #[inline(always)]
    pub(super) fn end_if_due(&self, stones: &mut Stones, mut note: impl FnMut(&'static str, Deed)) {
        if let Some(rule) = self.endings.iter().find(|rule| rule.ends(&self.board(stones))) {
            note(rule.id, Deed::Ended);
            self.end(stones, note);
        } else if self.legal(stones) == Pits::NONE {
            self.end(stones, note);
        }
    }

    pub(super) fn end(&self, stones: &mut Stones, mut note: impl FnMut(&'static str, Deed)) {
        stones.is_over = true;
        let Some(rule) = &self.sweep else { return };
        let before = *stones;
        let board = self.board(&before);
        let left = Pits(before.filled(Side::Own).0 | before.filled(Side::Other).0);
        for pit in left.bins(self.pits) {
            let taken = stones.take(pit);
            stones.store(rule.heir(&board, pit), taken);
        }
        if stones.stores != before.stores {
            note(rule.id, Deed::Swept);
        }
    }
}
