//! Which rule set each `Variant` tag stands for. A set lists its tags in its note `pgn`.

use once_cell::sync::Lazy;

use crate::Chess;
use kernel::text;
use kernel::{Error, Evaluator, Registry, RuleSet};

/// Each chess set and its tags, the usual set first.
static SETS: Lazy<Vec<(RuleSet, Vec<String>)>> = Lazy::new(|| {
    let sets = Registry::get().and_then(Registry::sets).unwrap_or_default();
    let with_tags = |set: RuleSet| {
        let tags = set.note("pgn").unwrap_or_default();
        (set, tags)
    };
    sets.into_iter().filter(|set| set.game() == Chess::NAME).map(with_tags).collect()
});

fn named(name: &str) -> Option<&'static RuleSet> {
    let name = text::slug(name);
    SETS.iter().map(|(set, _)| set).find(|set| set.name() == name)
}

/// The set of a game that has no tag.
pub(super) fn usual() -> Result<RuleSet, Error> {
    RuleSet::usual(Chess::NAME)
}

/// The name of the set that `tag` stands for. A set's own name is a tag too, and comes first.
pub(super) fn set_for(tag: &str) -> String {
    let tag = text::slug(tag);
    let has_tag = |tags: &[String]| tags.iter().any(|other| text::slug(other) == tag);
    let tagged = || SETS.iter().find(|(_, tags)| has_tag(tags)).map(|(set, _)| set);
    named(&tag).or_else(tagged).map_or(tag, |set| set.name().into())
}

/// The tag that stands for the set of this name.
pub(super) fn tag_for(name: &str) -> &str {
    let mut tags = SETS.iter().filter(|(set, _)| set.name() == name).flat_map(|(_, tags)| tags);
    tags.find(|tag| set_for(tag) == name).map_or(name, String::as_str)
}

/// The sets to try for a game under this one whose FEN does not fit it: its note `pgn-fallback`.
pub(super) fn fallbacks(name: &str) -> Vec<String> {
    named(name).and_then(|set| set.note("pgn-fallback")).unwrap_or_default()
}

/// How `set` differs from the built-in set of its name, or else from the usual one.
pub(super) fn house_rules(set: &RuleSet) -> Option<String> {
    let usual = SETS.first().map(|(usual, _)| usual);
    let changes = named(set.name()).or(usual)?.differences(set);
    // Some programs take no quote in a tag, even an escaped one.
    (!changes.is_empty()).then(|| changes.join(", ").replace('"', "'"))
}
