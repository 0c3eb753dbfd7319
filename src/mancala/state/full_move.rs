//! A move with all its steps: a word, relays, memories and referees. A set that has none of those
//! takes the shorter way in `play.rs`.

use std::cell::Cell;

use kernel::Error;

use crate::state::play::{Deed, Made, Note};
use crate::state::stones::Stones;
use crate::{Action, Bin, Mancala, Pits, Side, Sown};

/// Some relays never end. After so many handfuls, the move goes on as if the last had ended it.
pub(crate) const MOST_HANDFULS: usize = 1000;
const MOST_SPECIALS: usize = 7;

/// Someone to tell what the rules do. With nobody, the move takes the compiled sowing.
type Listener<'a, 'b> = &'a mut Option<Note<'b>>;

fn tell(listener: Listener, rule: &'static str, deed: Deed) {
    if let Some(note) = listener {
        note(rule, deed);
    }
}

impl Mancala {
    pub(crate) fn word(&self, special: Option<usize>) -> Option<&'static str> {
        special.map(|index| self.specials[index].word())
    }

    pub(crate) fn action(&self, special: Option<usize>) -> Action {
        special.map_or(Action::Sow, |index| self.specials[index].action())
    }

    /// Makes sure that each special move has a word of its own.
    pub(crate) fn check_specials(&self) -> Result<(), Error> {
        kernel::limits::check("special moves", self.specials.len(), MOST_SPECIALS)?;
        for (index, rule) in self.specials.iter().enumerate() {
            let word = rule.word();
            if word.is_empty() || !word.chars().all(|c| c.is_ascii_lowercase() || c == '-') {
                return Err(Error::contract(rule.id, "a word is lower-case letters and dashes"));
            } else if let Some(other) =
                self.specials[..index].iter().find(|other| other.word() == word)
            {
                return Err(Error::conflict(other.id, rule.id, format!("what `{word}` does")));
            }
        }
        Ok(())
    }

    /// The legal moves that have a word. One that sows nothing stands on the mover's store.
    #[inline(never)]
    pub(crate) fn special_moves(&self, stones: &Stones) -> Vec<Bin> {
        let mut moves = Vec::new();
        for (index, rule) in self.specials.iter().enumerate() {
            let board = self.board_for(&rule.slot, stones);
            if !rule.allows(&board) {
                continue;
            } else if rule.action() != Action::Sow {
                moves.push(Bin::new(Side::Own, self.pits, self.pits).with_special(index));
                continue;
            }
            let filled = rule.pits(&board).bins(self.pits).filter(|&pit| stones.in_pit(pit) > 0);
            let sowings = filled.map(|pit| pit.with_special(index));
            moves.extend(sowings.filter(|&chosen| {
                self.restrictions.is_empty() || self.forbidder(stones, chosen).is_none()
            }));
        }
        moves
    }

    /// Whether the stores may yet change hands.
    pub(crate) fn may_swap(&self, stones: &Stones) -> bool {
        let mut swaps = self.specials.iter().filter(|rule| rule.action() == Action::Swap);
        swaps.any(|rule| !rule.is_spent(&self.board_for(&rule.slot, stones)))
    }

    /// [`advance`](Self::advance) for any set.
    #[inline(never)]
    pub(crate) fn advance_in_full(
        &self,
        stones: &mut Stones,
        chosen: Bin,
        listener: Listener,
    ) -> Option<&'static str> {
        let mut made = Made::begin(stones, chosen);
        let (Made { from, handful, special, .. }, mover) = (made, usize::from(stones.mover));
        let action = self.action(special);
        special.inspect(|&index| tell(listener, self.specials[index].id, Deed::Chosen));
        if action == Action::Sow {
            made.last = self.sow_telling(stones, chosen, listener);
            tell(listener, self.sowing.id, Deed::Sowed { from, handful, last: made.last });
            made.last = self.sow_on(stones, made, listener);
        }
        let mut sown = made.on(self.board(stones));
        let (captured, moves_again) = match action {
            Action::Sow => self.judge(&mut sown, |rule, deed| tell(listener, rule, deed)),
            _ => (Pits::NONE, false),
        };
        let [own, other] = self.remember(sown, listener);
        self.capture_and_pass(stones, captured, moves_again);
        stones.set_memories(mover, own);
        stones.set_memories(1 - mover, other);
        if action == Action::Swap {
            stones.swap_sides();
        }
        self.referee_or_end(stones, |rule, deed| tell(listener, rule, deed))
    }

    /// Ends the game if any rule says so, and returns that rule. A referee's end has no sweep.
    pub(crate) fn referee_or_end(
        &self,
        stones: &mut Stones,
        mut note: impl FnMut(&'static str, Deed),
    ) -> Option<&'static str> {
        let Some(rule) = self.refereed(stones).and_then(|outcome| outcome.rule) else {
            return self.end_if_due(stones, note);
        };
        note(rule, Deed::Ended);
        stones.is_over = true;
        Some(rule)
    }

    fn sow_telling(&self, stones: &mut Stones, chosen: Bin, listener: Listener) -> Bin {
        match listener {
            Some(note) => self.sow_by_hand(stones, chosen, &Cell::new(false), *note),
            None => self.sow(stones, chosen, stones.in_pit(chosen)),
        }
    }

    /// Sows every handful after the first, and returns the bin that gets the very last stone.
    pub(crate) fn sow_on(&self, stones: &mut Stones, mut made: Made, listener: Listener) -> Bin {
        for handfuls in 1.. {
            let mut sown = made.on(self.board(stones));
            let named = self
                .relays
                .iter()
                .find_map(|rule| Some((rule.id, rule.sows_on(sown.asked_by(&rule.slot))?)));
            let Some((rule, from)) = named.filter(|(_, pit)| stones.in_pit(*pit) > 0) else {
                break;
            };
            if handfuls == MOST_HANDFULS {
                tell(listener, rule, Deed::RelayStopped);
                break;
            }
            let handful = stones.in_pit(from);
            made.last = self.sow_telling(
                stones,
                made.special.map_or(from, |index| from.with_special(index)),
                listener,
            );
            tell(listener, rule, Deed::SowedOn { from, handful, last: made.last });
        }
        made.last
    }

    /// What the mover's memories become, and the other's. One that is past its size stays as it was,
    /// and is noted as a fault, which the checks and the solver report.
    fn remember<'a>(&'a self, mut sown: Sown<'a>, listener: Listener) -> [u32; 2] {
        let stones = sown.stones;
        let mut memories = [Side::Own, Side::Other].map(|side| stones.memories(side));
        for rule in &self.keepers {
            let sown = sown.asked_by(&rule.slot);
            let answers = [rule.remember(sown), rule.remember_for_other(sown)];
            for (word, memory) in memories.iter_mut().zip(answers) {
                match rule.slot.set(*word, memory) {
                    Ok(changed) => *word = changed,
                    Err(fault) => drop(self.fault.set(fault)),
                }
            }
            if listener.is_some() && answers[0] != sown.memory(Side::Own) {
                let mut after = *stones;
                after.set_memories(stones.mover.into(), memories[0]);
                let [old, new] = [stones, &after]
                    .map(|stones| rule.marks(&self.board_for(&rule.slot, stones), Side::Own));
                tell(
                    listener,
                    rule.id,
                    Deed::Remembered { marks: Pits(new.0 & !old.0), memory: answers[0] },
                );
            }
        }
        memories
    }
}
