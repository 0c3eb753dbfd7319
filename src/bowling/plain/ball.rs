//! A ball, and the number that stands for it as a move.
//!
//! A plain ball's number is the pins that it knocks down. One that is marked as a split has 64
//! more. Special moves are numbered from 128, with one block of numbers for each word. With ten
//! pins, the first word has 128 to 138 for 0 to 10 pins, the second has 139 to 149, and so on.

use kernel::memories::WithMemory;
use kernel::{Error, limits};

use super::Rules;
use crate::SpecialMove;

const FIRST_SPLIT: usize = 64;
const FIRST_SPECIAL: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ball {
    pub(crate) pins: u8,
    pub(crate) word: Option<Word>,
}

/// What may go with a ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Word {
    /// The scorer's mark for a gap between the pins that the ball left.
    Split,
    /// The index of a special move.
    Special(usize),
}

impl Ball {
    /// A ball with no word.
    pub(crate) fn plain(pins: u8) -> Self {
        Self { pins, word: None }
    }

    pub(crate) fn split(pins: u8) -> Self {
        Self { pins, word: Some(Word::Split) }
    }
}

impl Rules {
    /// How many numbers each word takes: one for each count of pins.
    fn block_size(&self) -> usize {
        usize::from(self.full_rack) + 1
    }

    /// The ball that a move stands for. A number that stands for none is read as that many pins,
    /// which is too many, and so is refused later.
    pub fn ball(&self, number: u8) -> Ball {
        let block = self.block_size();
        let after = |first| usize::from(number).checked_sub(first);
        match (after(FIRST_SPLIT), after(FIRST_SPECIAL)) {
            (Some(pins), _) if pins < block => Ball::split(pins as u8),
            (_, Some(offset)) if offset / block < self.specials.len() => {
                Ball { pins: (offset % block) as u8, word: Some(Word::Special(offset / block)) }
            }
            _ => Ball::plain(number),
        }
    }

    pub fn number(&self, ball: Ball) -> u8 {
        let block_start = match ball.word {
            None => 0,
            Some(Word::Split) => FIRST_SPLIT,
            Some(Word::Special(index)) => FIRST_SPECIAL + index * self.block_size(),
        };
        block_start as u8 + ball.pins
    }

    /// Each word that may go with a ball. A rule's own comes first.
    pub fn words(&self) -> impl Iterator<Item = Word> + use<> {
        (0..self.specials.len()).map(Word::Special).chain([Word::Split])
    }

    /// Every count of pins up to a full rack: first as plain balls, and then with each word.
    pub fn every_ball(&self) -> impl Iterator<Item = Ball> {
        let words = std::iter::once(None).chain(self.words().map(Some));
        words.flat_map(|word| (0..=self.full_rack).map(move |pins| Ball { pins, word }))
    }

    /// The rule whose word goes with the ball.
    pub fn special_move(&self, ball: Ball) -> Option<&WithMemory<dyn SpecialMove>> {
        let Word::Special(index) = ball.word? else { return None };
        Some(&self.specials[index])
    }

    pub fn word(&self, ball: Ball) -> Option<&'static str> {
        Some(match ball.word? {
            Word::Split => "split",
            Word::Special(index) => self.specials[index].word(),
        })
    }

    /// Whether a bowler would choose to bowl it. Nobody chooses a foul or a split.
    pub fn is_a_choice(&self, ball: Ball) -> bool {
        ball.word.is_none() || self.special_move(ball).is_some_and(|rule| rule.is_a_choice())
    }

    pub fn is_void(&self, ball: Ball) -> bool {
        self.special_move(ball).is_some_and(|rule| rule.is_void())
    }

    /// Makes sure that each special move has numbers, a word and a mark of its own.
    pub fn check_specials(&self) -> Result<(), Error> {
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
