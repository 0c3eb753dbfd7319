//! The two kinds of rule that score a box.

use kernel::{Installed, RuleSet};

use crate::{CardBox, Category, Fallback, Section};

/// The rule that scores a box.
pub(crate) enum BoxRule {
    Category(Installed<dyn Category>),
    Fallback(Installed<dyn Fallback>),
}

/// The card's boxes in the set's order, and the rule of each.
pub(crate) fn boxes_of(set: &RuleSet) -> (Vec<CardBox>, Vec<BoxRule>) {
    let mut boxes = Vec::new();
    for rule in set.all::<dyn Category>() {
        let scored = CardBox { name: rule.fills, rule: rule.id, section: rule.section() };
        boxes.push((scored, BoxRule::Category(rule)));
    }
    for rule in set.all::<dyn Fallback>() {
        let scored = CardBox { name: rule.fills, rule: rule.id, section: Section::Lower };
        boxes.push((scored, BoxRule::Fallback(rule)));
    }
    boxes.sort_by_key(|(scored, _)| {
        set.entries().position(|(rule, _)| rule.about.id == scored.rule)
    });
    boxes.into_iter().unzip()
}
