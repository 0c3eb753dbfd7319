//! The marks that [`Notation`] rules add to a score sheet.

use kernel::Error;
use kernel::memories::WithMemory;

use crate::{Notation, SpecialMove};

/// Every rule's marks, longest first, so that `HP` is found before `H`.
pub(crate) struct NamedMarks {
    rules: Vec<WithMemory<dyn Notation>>,
    /// Each mark, with the index of its rule.
    marks: Vec<(&'static str, usize)>,
}

impl NamedMarks {
    pub fn new(rules: Vec<WithMemory<dyn Notation>>) -> Self {
        let mut marks = Vec::new();
        for (index, rule) in rules.iter().enumerate() {
            marks.extend(rule.marks().iter().map(|&mark| (mark, index)));
        }
        marks.sort_by_key(|(mark, _)| std::cmp::Reverse(mark.len()));
        Self { rules, marks }
    }

    pub fn names(&self) -> impl ExactSizeIterator<Item = &'static str> {
        self.marks.iter().map(|&(mark, _)| mark)
    }

    /// The index of the mark that `text` begins with, and the text after it.
    pub fn strip<'a>(&self, text: &'a str) -> Option<(usize, &'a str)> {
        self.names().enumerate().find_map(|(index, mark)| {
            let (start, rest) = text.split_at_checked(mark.len())?;
            start.eq_ignore_ascii_case(mark).then_some((index, rest))
        })
    }

    /// The mark with this index, and its rule.
    pub fn get(&self, index: usize) -> (&'static str, &WithMemory<dyn Notation>) {
        let (mark, rule) = self.marks[index];
        (mark, &self.rules[rule])
    }

    /// Makes sure that each mark can be told from every other, and from those of the `specials`.
    pub fn check(&self, specials: &[WithMemory<dyn SpecialMove>]) -> Result<(), Error> {
        for (index, &(mark, rule)) in self.marks.iter().enumerate() {
            let id = self.rules[rule].id;
            let begins_well = mark.starts_with(|c: char| c.is_ascii_uppercase() && c != 'X');
            let is_allowed = |c: char| c.is_ascii_uppercase() || c.is_ascii_digit() || c == '/';
            if !begins_well || !mark.chars().all(is_allowed) {
                let reason = "a mark is made of capitals, digits and `/`, and begins with a letter \
                              other than X";
                return Err(Error::contract(id, reason));
            }
            let conflict =
                |other| Error::conflict(other, id, format!("what the mark `{mark}` means"));
            if let Some(&(_, other)) = self.marks[..index].iter().find(|(it, _)| *it == mark) {
                return Err(conflict(self.rules[other].id));
            }
            for special in specials {
                if special.mark().is_some_and(|letter| mark.chars().eq([letter])) {
                    return Err(conflict(special.id));
                }
            }
        }
        Ok(())
    }
}
