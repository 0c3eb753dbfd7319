//! A ball, and the number that stands for it as a move.
//!
//! A plain ball's number is the pins that it knocks down. Special moves are numbered from 128, with
//! one block of numbers for each word. With ten pins, the first word has 128 to 138 for 0 to 10
//! pins, the second has 139 to 149, and so on.

use kernel::memories::WithMemory;
use kernel::{Error, limits};

use super::Rules;
use crate::SpecialMove;

const FIRST_SPECIAL: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ball {
    pub pins: u8,
    /// The index of the special move that goes with it.
    pub special: Option<usize>,
}

impl Ball {
    /// A ball with no special move.
    pub fn plain(pins: u8) -> Self {
        Self { pins, special: None }
    }
}

impl Rules {
    /// How many numbers each special move takes: one for each count of pins.
    fn block_size(&self) -> usize {
        usize::from(self.full_rack) + 1
    }

    /// The ball that a move stands for. A number that stands for none is read as that many pins,
    /// which is too many, and so is refused later.
    pub fn ball(&self, number: u8) -> Ball {
        let block = self.block_size();
        match usize::from(number).checked_sub(FIRST_SPECIAL) {
            Some(offset) if offset / block < self.specials.len() => {
                Ball { pins: (offset % block) as u8, special: Some(offset / block) }
            }
            _ => Ball::plain(number),
        }
    }

    pub fn number(&self, ball: Ball) -> u8 {
        let block_start = |special| FIRST_SPECIAL + special * self.block_size();
        ball.special.map_or(0, block_start) as u8 + ball.pins
    }

    /// Every count of pins up to a full rack: first as plain balls, and then with each word.
    pub fn every_ball(&self) -> impl Iterator<Item = Ball> {
        let specials = std::iter::once(None).chain((0..self.specials.len()).map(Some));
        specials.flat_map(|special| (0..=self.full_rack).map(move |pins| Ball { pins, special }))
    }

    /// The rule whose word goes with the ball.
    pub fn special_move(&self, ball: Ball) -> Option<&WithMemory<dyn SpecialMove>> {
        ball.special.map(|index| &self.specials[index])
    }

    pub fn word(&self, ball: Ball) -> Option<&'static str> {
        self.special_move(ball).map(|rule| rule.word())
    }

    pub(super) fn is_void(&self, ball: Ball) -> bool {
        self.special_move(ball).is_some_and(|rule| rule.is_void())
    }

    /// Makes sure that each special move has numbers, a word and a mark of its own.
    pub(super) fn check_specials(&self) -> Result<(), Error> {
        let room = (256 - FIRST_SPECIAL) / self.block_size();
        limits::check("special moves", self.specials.len(), room)?;
        for (index, rule) in self.specials.iter().enumerate() {
            let (word, mark) = (rule.word(), rule.mark());
            let reads_as_marks = word.chars().all(|c| "xfg-".contains(c));
            if reads_as_marks || !word.chars().all(|c| c.is_ascii_lowercase() || c == '-') {
                let reason = "a word is lower-case letters and dashes, and needs a letter other \
                              than x, f and g, which are marks";
                return Err(Error::contract(rule.id, reason));
            }
            if mark.is_some_and(|mark| !mark.is_ascii_uppercase() || "XS".contains(mark)) {
                let reason = "a mark is a capital letter, other than X and S";
                return Err(Error::contract(rule.id, reason));
            }
            for other in &self.specials[..index] {
                if other.word() == word || (mark.is_some() && other.mark() == mark) {
                    let matter = format!("how `{word}` is written");
                    return Err(Error::conflict(other.id, rule.id, matter));
                }
            }
        }
        Ok(())
    }
}
