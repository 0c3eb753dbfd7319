//! Which rule set each `Variant` tag stands for. A set lists its tags in its note `pgn`.

use once_cell::sync::Lazy;

use crate::Chess;
use kernel::text;
use kernel::{Error, Evaluator, Registry, RuleSet};

/// Each set's name and its tags, the usual one first.
static TAGS: Lazy<Vec<(String, Vec<String>)>> = Lazy::new(|| {
    let sets = Registry::get().and_then(Registry::sets).unwrap_or_default();
    let sets = sets.iter().filter(|set| set.game() == Chess::NAME);
    sets.map(|set| (set.name().into(), set.note("pgn").unwrap_or_default())).collect()
});

/// The set of a game that has no tag.
pub(super) fn usual() -> Result<RuleSet, Error> {
    RuleSet::usual(Chess::NAME)
}

/// The name of the set that `tag` stands for. A set's own name is a tag too, and comes first.
pub(super) fn set_for(tag: &str) -> String {
    let tag = text::slug(tag);
    let named = TAGS.iter().find(|(set, _)| *set == tag);
    let tagged = || TAGS.iter().find(|(_, tags)| tags.iter().any(|other| text::slug(other) == tag));
    named.or_else(tagged).map_or(tag, |(set, _)| set.clone())
}

/// The tag that stands for the set of this name.
pub(super) fn tag_for(name: &str) -> &str {
    let mut tags = TAGS.iter().filter(|(set, _)| set == name).flat_map(|(_, tags)| tags);
    tags.find(|tag| set_for(tag) == name).map_or(name, String::as_str)
}

/// The sets to try for a game under this one whose FEN does not fit it: its note `pgn-fallback`.
pub(super) fn fallbacks(name: &str) -> Vec<String> {
    RuleSet::built_in(name).ok().and_then(|set| set.note("pgn-fallback")).unwrap_or_default()
}

/// How `set` differs from the built-in set of its name, or else from the usual one.
pub(super) fn house_rules(set: &RuleSet) -> Option<String> {
    let named = RuleSet::built_in(set.name()).ok().filter(|named| named.game() == Chess::NAME);
    let changes = named.or_else(|| usual().ok())?.differences(set);
    // Some programs take no quote in a tag, even an escaped one.
    (!changes.is_empty()).then(|| changes.join(", ").replace('"', "'"))
}
