//! How two rule sets differ. Sets with no difference are the same game, whatever their names.

use crate::{Registry, RuleEntry, RuleSet, Settings};

impl RuleSet {
    /// How `other` differs from this set, with a line for each difference: `- chance`, `+
    /// two-pairs`, `full-house.points: 25 → 30` or `order: a, b → b, a`.
    pub fn differences(&self, other: &Self) -> Vec<String> {
        let gone = self.entries().filter(|(rule, _)| other.settings_of(rule).is_none());
        let mut lines: Vec<_> = gone.map(|(rule, _)| format!("- {}", rule.about.id)).collect();
        for (rule, settings) in other.entries() {
            let before = self.settings_of(rule);
            if before.is_none() {
                let is_edited = self.entries().any(|(old, _)| old.as_added() == rule.as_added());
                let remark = if is_edited { ", with another text" } else { "" };
                lines.push(format!("+ {}{remark}", rule.as_added()));
            }
            for (index, (name, new)) in settings.iter().enumerate() {
                let default = &rule.about.parameters[index].default;
                let old = before.map_or(default, |before| &before.values[index].1);
                if old != new {
                    lines.push(format!("{}.{name}: {old} → {new}", rule.about.id));
                }
            }
        }
        lines.extend(self.reorderings(other));
        lines
    }

    /// The groups of two or more rules whose order changes the game, each in this set's order.
    pub fn sequences(&self) -> Vec<Vec<&'static str>> {
        let game = Registry::get().and_then(|registry| registry.game(self.game));
        let mut sequences = game.map(|game| (game.sequences)(self)).unwrap_or_default();
        sequences.retain(|sequence| sequence.len() > 1);
        sequences
    }

    fn settings_of(&self, rule: &RuleEntry) -> Option<&Settings> {
        self.entries().find(|(other, _)| other.is(rule)).map(|(_, settings)| settings)
    }

    /// A line for each group of rules that both sets have, but in a different order.
    fn reorderings(&self, other: &Self) -> Vec<String> {
        let shared = |ids: &[&str], others: &[&str]| {
            Vec::from_iter(ids.iter().copied().filter(|id| others.contains(id))).join(", ")
        };
        let (later, mut lines) = (other.sequences(), Vec::new());
        for before in self.sequences() {
            for after in &later {
                let (old, new) = (shared(&before, after), shared(after, &before));
                let line = format!("order: {old} → {new}");
                if old != new && !lines.contains(&line) {
                    lines.push(line);
                }
            }
        }
        lines
    }
}
