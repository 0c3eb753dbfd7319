//! Packs the rules' memories into one word.
//!
//! A rule in the role `Remember` keeps one small number for each player, such as a count of checks.
//! Each such rule gets a few bits of a `u32`. A game stores one `u32` for each player, and so can
//! copy and hash every memory without knowing what it means.

use std::ops::Deref;

use crate::{Error, Installed, text};

/// The bits of the word that hold one rule's memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    rule: &'static str,
    size: u16,
    shift: u32,
    mask: u32,
}

impl Slot {
    /// The slot of a rule that remembers nothing. It always reads 0.
    pub const NONE: Self = Self { rule: "", size: 0, shift: 0, mask: 0 };

    /// Whether the rule remembers nothing.
    #[inline]
    pub fn is_none(self) -> bool {
        self.size == 0
    }

    /// What the rule remembers.
    #[inline]
    pub fn get(self, word: u32) -> u16 {
        (word >> self.shift & self.mask) as u16
    }

    /// `word` with the rule's memory changed to `memory`. It is an error to exceed the declared
    /// size.
    pub fn set(self, word: u32, memory: u16) -> Result<u32, Error> {
        if memory >= self.size {
            let most = self.size.saturating_sub(1);
            let reason = format!("its memory is declared as 0 to {most}, but it returned {memory}");
            return Err(Error::contract(self.rule, reason));
        }
        Ok(word & !(self.mask << self.shift) | u32::from(memory) << self.shift)
    }
}

/// A rule in any role, with the slot of its own memory.
pub struct WithMemory<R: ?Sized> {
    /// Where its memory is.
    pub slot: Slot,
    rule: Installed<R>,
}

impl<R: ?Sized> Deref for WithMemory<R> {
    type Target = Installed<R>;

    #[inline]
    fn deref(&self) -> &Installed<R> {
        &self.rule
    }
}

/// Both players' words before the first move. `first` asks a rule for its memory of player 0 or 1.
pub fn first_words<R: ?Sized>(
    rules: &[WithMemory<R>],
    first: impl Fn(&R, usize) -> u16,
) -> Result<[u32; 2], Error> {
    let word =
        |player| rules.iter().try_fold(0, |word, rule| rule.slot.set(word, first(rule, player)));
    Ok([word(0)?, word(1)?])
}

/// The slots of all a set's rules.
pub struct Memories(Vec<Slot>);

impl Memories {
    /// Gives each rule a slot in a word of `bits` bits. `size` asks a rule how many values it
    /// needs.
    pub fn new<R: ?Sized>(
        rules: &[Installed<R>],
        size: fn(&R) -> u16,
        bits: u32,
    ) -> Result<Self, Error> {
        let (mut slots, mut used) = (Vec::new(), 0);
        for rule in rules {
            let size = size(rule);
            if size < 2 {
                return Err(Error::contract(rule.id, "a memory must have at least two values"));
            }
            let width = (size - 1).ilog2() + 1;
            slots.push(Slot { rule: rule.id, size, shift: used, mask: (1 << width) - 1 });
            used += width;
            if used > bits {
                let ids = text::joined(slots.iter().map(|slot| slot.rule), "`, `");
                return Err(Error::Limit(format!(
                    "`{ids}` remember {used} bits for each player, and the limit is {bits}"
                )));
            }
        }
        Ok(Self(slots))
    }

    /// Pairs each rule with its slot.
    pub fn attach<R: ?Sized>(&self, rules: Vec<Installed<R>>) -> Vec<WithMemory<R>> {
        let slot = |id| self.0.iter().copied().find(|slot| slot.rule == id).unwrap_or(Slot::NONE);
        rules.into_iter().map(|rule| WithMemory { slot: slot(rule.id), rule }).collect()
    }

    /// The fields of a position's text: `RULE=3,0` for each rule whose slot `must_be_stated`.
    pub fn write(&self, words: &[u32], must_be_stated: impl Fn(Slot) -> bool) -> Vec<String> {
        let field = |slot: &Slot| {
            format!("{}={}", slot.rule, text::joined(words.iter().map(|&it| slot.get(it)), ","))
        };
        self.0.iter().filter(|&&slot| must_be_stated(slot)).map(field).collect()
    }

    /// Reads one `RULE=3,0` into the players' `words`.
    pub fn read(&self, part: &str, words: &mut [u32]) -> Result<(), Error> {
        let (name, values) = part.split_once('=').unwrap_or((part, ""));
        let slot = self.0.iter().find(|slot| slot.rule == text::slug(name)).ok_or_else(|| {
            let name = text::excerpt(name);
            let hint = text::suggestion(&name, self.0.iter().map(|slot| slot.rule));
            Error::Input(format!("this set has no rule `{name}` with a memory{hint}"))
        })?;
        let read = |value: &str| value.trim().parse().ok().filter(|memory| *memory < slot.size);
        let memories: Option<Vec<u16>> = values.split(',').map(read).collect();
        let Some(memories) = memories.filter(|memories| memories.len() == words.len()) else {
            return Err(Error::Input(format!(
                "`{}` remembers a number from 0 to {} for each player, not `{}`",
                slot.rule,
                slot.size - 1,
                text::excerpt(values)
            )));
        };
        for (word, memory) in words.iter_mut().zip(memories) {
            *word = slot.set(*word, memory)?;
        }
        Ok(())
    }
}
