//! One move, rule by rule. Play, explanation and search all take this path.

use kernel::Outcome;
use kernel::goals::refereed;
use kernel::memories::{Slot, WithMemory};

use crate::state::stones::Stones;
use crate::{Bin, Board, Fall, Mancala, Pits, Restriction, Side, Sown};

/// Is told each thing that a rule does, with the rule's id.
pub(crate) type Note<'a> = &'a mut dyn FnMut(&'static str, Deed);

/// Something that a rule did.
#[derive(Clone, Copy)]
pub(crate) enum Deed {
    Chosen,
    /// A pit's stones are taken up, to be sown.
    Lifted(Bin),
    /// One of them comes to rest.
    Dropped(Bin),
    /// The lap now begins with this bin.
    Redirected(Bin),
    Fell {
        meant_for: Bin,
        fall: Fall,
    },
    Sowed {
        from: Bin,
        handful: u16,
        last: Bin,
    },
    SowedOn {
        from: Bin,
        handful: u16,
        last: Bin,
    },
    RelayStopped,
    Captured(Pits),
    Spared,
    Remembered {
        marks: Pits,
        memory: u16,
    },
    MovesAgain,
    Ended,
    Swept,
}

impl Mancala {
    #[inline(always)]
    pub(crate) fn board<'a>(&'a self, stones: &'a Stones) -> Board<'a> {
        self.board_for(&Slot::NONE, stones)
    }

    #[inline(always)]
    pub(crate) fn board_for<'a>(&'a self, slot: &'a Slot, stones: &'a Stones) -> Board<'a> {
        Board { stones, game: self, slot, reads: None }
    }

    /// The pits that the mover may sow without a word.
    #[inline(always)]
    pub(crate) fn legal(&self, stones: &Stones) -> Pits {
        let filled = stones.filled(Side::Own);
        if self.restrictions.iter().any(|rule| rule.applies(&self.board_for(&rule.slot, stones))) {
            filled.bins(self.pits).filter(|&pit| self.forbidder(stones, pit).is_none()).collect()
        } else {
            filled
        }
    }

    /// Every legal move.
    #[inline(always)]
    pub(crate) fn every_move(&self, stones: &Stones) -> impl Iterator<Item = Bin> + use<> {
        let mut pits = self.legal(stones).bins(self.pits);
        let specials =
            if self.specials.is_empty() { Vec::new() } else { self.special_moves(stones) };
        let mut specials = specials.into_iter();
        // `chain` would cost the search a few percent.
        std::iter::from_fn(move || pits.next().or_else(|| specials.next()))
    }

    /// The restriction that forbids a move that sows.
    pub(crate) fn forbidder(
        &self,
        before: &Stones,
        chosen: Bin,
    ) -> Option<&WithMemory<dyn Restriction>> {
        let (mut after, mut made) = (*before, Made::begin(before, chosen));
        made.last = self.sow(&mut after, chosen, made.handful);
        if !self.relays.is_empty() {
            made.last = self.sow_on(&mut after, made, &mut None);
        }
        let mut sown = made.on(self.board(&after));
        self.restrictions.iter().find(|rule| {
            rule.applies(&self.board_for(&rule.slot, before))
                && rule.forbids(sown.asked_by(&rule.slot))
        })
    }

    /// Makes a legal move, and returns the rule that ends the game with it, if one does.
    #[inline(always)]
    pub(crate) fn advance(&self, stones: &mut Stones, chosen: Bin) -> Option<&'static str> {
        if !self.is_simple {
            return self.advance_in_full(stones, chosen, &mut None);
        }
        // With no special moves, a move is just its pit.
        let (from, handful) =
            (chosen.split().0, stones.row(Side::Own)[usize::from(chosen.place())]);
        let (special, stores_before) = (None, stones.stores);
        let made =
            Made { from, last: self.sow(stones, from, handful), handful, special, stores_before };
        let (captured, moves_again) = self.judge_from_memory(stones, made);
        self.capture_and_pass(stones, captured, moves_again);
        self.end_if_due(stones, |_, _| ())
    }

    /// The pits that a sowing captures, and whether it earns another move.
    #[inline(always)]
    pub(crate) fn judge<'a>(
        &'a self,
        sown: &mut Sown<'a>,
        mut note: impl FnMut(&'static str, Deed),
    ) -> (Pits, bool) {
        let mut captured = Pits::NONE;
        for rule in &self.captures {
            let pits = rule.captures(sown.asked_by(&rule.slot));
            if pits != Pits::NONE {
                if pits.bins(self.pits).any(|pit| sown.in_pit(pit) > 0) {
                    note(rule.id, Deed::Captured(pits));
                }
                captured.0 |= pits.0;
            }
        }
        if captured != Pits::NONE
            && let Some(rule) =
                self.reprieves.iter().find(|rule| rule.spares(sown.asked_by(&rule.slot), captured))
        {
            note(rule.id, Deed::Spared);
            captured = Pits::NONE;
        }
        sown.captured = captured;
        let extra_turn =
            self.extra_turns.iter().find(|rule| rule.moves_again(sown.asked_by(&rule.slot)));
        extra_turn.inspect(|rule| note(rule.id, Deed::MovesAgain));
        (captured, extra_turn.is_some())
    }

    #[inline(always)]
    pub(crate) fn capture_and_pass(&self, stones: &mut Stones, captured: Pits, moves_again: bool) {
        for pit in captured.bins(self.pits) {
            let taken = stones.take(pit);
            stones.store(Side::Own, taken);
        }
        stones.mover ^= u8::from(!moves_again);
    }

    /// Ends the game if an ending says so or the mover has no move, and returns the rule behind that.
    #[inline(always)]
    pub(crate) fn end_if_due(
        &self,
        stones: &mut Stones,
        mut note: impl FnMut(&'static str, Deed),
    ) -> Option<&'static str> {
        if let Some(rule) =
            self.endings.iter().find(|rule| rule.ends(&self.board_for(&rule.slot, stones)))
        {
            note(rule.id, Deed::Ended);
            self.end(stones, note);
            return Some(rule.id);
        } else if self.legal(stones) == Pits::NONE && self.special_moves(stones).is_empty() {
            return self.end_for_want_of_a_move(stones, note);
        }
        None
    }

    /// If the mover has stones, it is a restriction that forbids sowing them.
    #[cold]
    fn end_for_want_of_a_move(
        &self,
        stones: &mut Stones,
        mut note: impl FnMut(&'static str, Deed),
    ) -> Option<&'static str> {
        let first = stones.filled(Side::Own).bins(self.pits).next();
        let rule = first.and_then(|pit| self.forbidder(stones, pit)).map(|rule| rule.id);
        rule.inspect(|rule| note(rule, Deed::Ended));
        self.end(stones, note);
        rule
    }

    pub(crate) fn end(&self, stones: &mut Stones, mut note: impl FnMut(&'static str, Deed)) {
        stones.is_over = true;
        let Some(rule) = &self.sweep else { return };
        let before = *stones;
        let board = self.board_for(&rule.slot, &before);
        let left = Pits(before.filled(Side::Own).0 | before.filled(Side::Other).0);
        for pit in left.bins(self.pits) {
            let taken = stones.take(pit);
            stones.store(rule.heir(&board, pit), taken);
        }
        if stones.stores != before.stores {
            note(rule.id, Deed::Swept);
        }
    }

    pub(crate) fn refereed(&self, stones: &Stones) -> Option<Outcome> {
        refereed(
            self.referees
                .iter()
                .map(|rule| (rule.id, rule.outcome(&self.board_for(&rule.slot, stones)))),
            2,
        )
    }
}

/// A move whose stones are sown.
#[derive(Clone, Copy)]
pub(crate) struct Made {
    pub from: Bin,
    pub last: Bin,
    pub handful: u16,
    pub special: Option<usize>,
    pub stores_before: [u16; 2],
}

impl Made {
    /// The move `chosen`, before any stone has fallen.
    #[inline(always)]
    pub fn begin(stones: &Stones, chosen: Bin) -> Self {
        let (from, special) = chosen.split();
        Self {
            from,
            last: from,
            handful: stones.in_pit(from),
            special,
            stores_before: stones.stores,
        }
    }

    #[inline(always)]
    pub fn on(self, board: Board) -> Sown {
        let Self { from, last, handful, special, stores_before } = self;
        Sown {
            board,
            from,
            last,
            handful,
            captured: Pits::NONE,
            special: special.map(|index| index as u8),
            stores_before,
        }
    }
}
