//! Moves that are typed with a word, such as `swap` or `back:3`.

use kernel::{Error, limits};

use crate::roles::Stones;
use crate::{Action, Bin, Mancala, Side};

/// A [`Bin`] has three bits for a special move's number, and 0 means an ordinary move.
const MAX_SPECIALS: usize = 7;

impl Mancala {
    pub(crate) fn action(&self, special: Option<usize>) -> Action {
        special.map_or(Action::Sow, |index| self.specials[index].action())
    }

    /// Makes sure that each special move has a word of its own.
    pub(crate) fn check_specials(&self) -> Result<(), Error> {
        limits::check("special moves", self.specials.len(), MAX_SPECIALS)?;
        for (index, rule) in self.specials.iter().enumerate() {
            let word = rule.word();
            if word.is_empty() || !word.chars().all(|c| c.is_ascii_lowercase() || c == '-') {
                return Err(Error::contract(rule.id, "a word is lower-case letters and dashes"));
            }
            if let Some(other) = self.specials[..index].iter().find(|other| other.word() == word) {
                return Err(Error::conflict(other.id, rule.id, format!("what `{word}` does")));
            }
        }
        Ok(())
    }

    /// The legal special moves.
    #[inline(never)]
    pub(crate) fn special_moves(&self, stones: &Stones) -> Vec<Bin> {
        let mut moves = Vec::new();
        for (index, rule) in self.specials.iter().enumerate() {
            let board = self.board_for(&rule.slot, stones);
            if !rule.allows(&board) {
                continue;
            }
            if rule.action() != Action::Sow {
                moves.push(self.move_without_a_pit(index));
                continue;
            }
            for pit in rule.pits(&board).bins(self.pits).filter(|&pit| stones.in_pit(pit) > 0) {
                let chosen = pit.with_special(index);
                if self.restrictions.is_empty() || self.forbidden_by(stones, chosen).is_none() {
                    moves.push(chosen);
                }
            }
        }
        moves
    }

    /// A pass or a swap. Every move is a [`Bin`], so the mover's store stands in for the pit.
    pub(crate) fn move_without_a_pit(&self, index: usize) -> Bin {
        Bin::new(Side::Own, self.pits, self.pits).with_special(index)
    }

    /// Whether the players may still swap sides, and so stores.
    pub(crate) fn may_swap(&self, stones: &Stones) -> bool {
        let mut swaps = self.specials.iter().filter(|rule| rule.action() == Action::Swap);
        swaps.any(|rule| !rule.is_spent(&self.board_for(&rule.slot, stones)))
    }
}
