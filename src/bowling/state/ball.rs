//! A ball, and the number that stands for it as a move.
//!
//! A plain ball's number is the pins that it fells. Those of special moves begin at 128, with a run
//! of numbers for each word.

use kernel::Error;

use crate::state::lane::Rules;

const FIRST_SPECIAL: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ball {
    pub pins: u8,
    /// The index of the special move that goes with it.
    pub special: Option<usize>,
}

impl Rules {
    /// The ball that a move stands for. Any other number is that many pins, which is too many.
    pub fn ball(&self, number: u8) -> Ball {
        let run = usize::from(self.full) + 1;
        match usize::from(number).checked_sub(FIRST_SPECIAL) {
            Some(rest) if rest / run < self.specials.len() => {
                Ball { pins: (rest % run) as u8, special: Some(rest / run) }
            }
            _ => Ball { pins: number, special: None },
        }
    }

    pub fn number(&self, ball: Ball) -> u8 {
        let first = |special| FIRST_SPECIAL + special * (usize::from(self.full) + 1);
        ball.special.map_or(0, first) as u8 + ball.pins
    }

    /// Every ball that a full rack could take, the plain ones first.
    pub fn every_ball(&self) -> impl Iterator<Item = Ball> {
        let specials = std::iter::once(None).chain((0..self.specials.len()).map(Some));
        specials.flat_map(|special| (0..=self.full).map(move |pins| Ball { pins, special }))
    }

    pub fn word(&self, ball: Ball) -> Option<&'static str> {
        ball.special.map(|special| self.specials[special].word())
    }

    /// Makes sure that each special move has numbers, a word and a mark of its own.
    pub fn check_specials(&self) -> Result<(), Error> {
        let most = (256 - FIRST_SPECIAL) / (usize::from(self.full) + 1);
        kernel::limits::check("special moves", self.specials.len(), most)?;
        for (index, rule) in self.specials.iter().enumerate() {
            let (word, mark) = (rule.word(), rule.mark());
            let is_marks = word.chars().all(|c| "xfg-".contains(c));
            if is_marks || !word.chars().all(|c| c.is_ascii_lowercase() || c == '-') {
                return Err(Error::contract(
                    rule.id,
                    "a word is lower-case letters and dashes, and no row of marks",
                ));
            } else if mark.is_some_and(|mark| !mark.is_ascii_uppercase() || "XS".contains(mark)) {
                return Err(Error::contract(
                    rule.id,
                    "a mark is a capital letter, other than X and S",
                ));
            }
            let mut earlier = self.specials[..index].iter();
            if let Some(other) =
                earlier.find(|other| other.word() == word || mark.is_some() && other.mark() == mark)
            {
                return Err(Error::conflict(other.id, rule.id, format!("how `{word}` is written")));
            }
        }
        Ok(())
    }
}
