//! A set's protections, sorted by the pieces that they protect.
//!
//! A *steady* protection of the royal piece depends only on where the other royal piece stands, so
//! its answers are kept in a table.

use kernel::RuleSet;
use kernel::memories::WithMemory;

use super::pieces::Pieces;
use crate::roles::installed::Rules;
use crate::{Piece, Protection, Squares};

/// The set's rules that protect, and which pieces each is asked about.
pub(crate) struct Protections {
    pub rules: Vec<WithMemory<dyn Protection>>,
    /// The index of each rule that protects the royal piece.
    of_royal: Vec<usize>,
    /// Each other piece that is protected, with the index of the rule.
    pub of_others: Vec<(usize, Piece)>,
    /// For each side's royal piece, where the steady rules make it safe. The index is the other
    /// royal piece's square plus 1, or 0 if there is none.
    pub steady: [Vec<Squares>; 2],
}

impl Protections {
    pub fn new(set: &RuleSet, installed: &Rules, pieces: &Pieces) -> Self {
        let rules = installed.memories.attach(set.all::<dyn Protection>());
        let (mut of_royal, mut of_others) = (Vec::new(), Vec::new());
        for (index, rule) in rules.iter().enumerate() {
            for kind in pieces.all_kinds().filter(|kind| rule.protects(kind.piece.letter())) {
                if pieces.is_royal(kind.piece) {
                    of_royal.push(index);
                } else if !rule.is_only_for_royals() {
                    of_others.push((index, kind.piece));
                }
            }
        }
        of_royal.dedup();
        Self { rules, of_royal, of_others, steady: Default::default() }
    }

    /// Whether any rule protects the royal piece.
    #[inline(always)]
    pub fn can_protect_royal(&self) -> bool {
        !self.of_royal.is_empty()
    }

    /// The rules that protect the royal piece.
    pub fn royal_rules(&self) -> impl Iterator<Item = &WithMemory<dyn Protection>> {
        self.of_royal.iter().map(|&index| &self.rules[index])
    }
}
