//! Which rule set each `Variant` tag stands for. A set lists its tags in its note `pgn`.

use kernel::{Registry, RuleSet, text};
use once_cell::sync::Lazy;

/// Every registered set, each game's usual one first.
static SETS: Lazy<Vec<RuleSet>> =
    Lazy::new(|| Registry::get().and_then(Registry::sets).unwrap_or_default());

fn sets_of(game: &str) -> impl Iterator<Item = &'static RuleSet> {
    SETS.iter().filter(move |set| set.game() == game)
}

fn named(game: &str, name: &str) -> Option<&'static RuleSet> {
    let name = text::slug(name);
    sets_of(game).find(|set| set.name() == name)
}

fn note(set: &RuleSet, topic: &str) -> Vec<String> {
    set.note(topic).unwrap_or_default()
}

/// The set that `tag` stands for. A set's own name is a tag too, and comes first.
fn tagged(game: &str, tag: &str) -> Option<&'static RuleSet> {
    let slug = text::slug(tag);
    let has_tag = |set: &&RuleSet| note(set, "pgn").iter().any(|other| text::slug(other) == slug);
    named(game, tag).or_else(|| sets_of(game).find(has_tag))
}

/// The name of the set that `tag` stands for. It may end with a tag of one of the usual set's
/// [`fallbacks`], as `Atomic960` does, which the game's `FEN` tag will then call for.
pub fn set_for(game: &str, tag: &str) -> String {
    let tag = text::slug(tag);
    let without_ending = || {
        let fallbacks = note(sets_of(game).next()?, "pgn-fallback");
        let sets = fallbacks.iter().filter_map(|name| named(game, name));
        let mut endings = sets.flat_map(|set| note(set, "pgn"));
        endings.find_map(|ending| tagged(game, tag.strip_suffix(&text::slug(&ending))?))
    };
    tagged(game, &tag).or_else(without_ending).map_or(tag, |set| set.name().into())
}

/// The registered set that `set` is a form of: the one of its name, or else the one most like it.
/// A saved game holds its rules, and not the name of the set that they extend.
fn base(set: &RuleSet) -> Option<&'static RuleSet> {
    let nearest = || sets_of(set.game()).min_by_key(|base| base.differences(set).len());
    named(set.game(), set.name()).or_else(nearest)
}

/// The `Variant` tag for a game of `set`. A form of the usual set needs none.
pub(super) fn tag_for(set: &RuleSet) -> Option<String> {
    let (game, base) = (set.game(), base(set)?);
    let tag = note(base, "pgn").into_iter().find(|tag| set_for(game, tag) == base.name());
    (sets_of(game).next()?.name() != base.name()).then(|| tag.unwrap_or(base.name().into()))
}

/// How `set` differs from the set that its `Variant` tag stands for.
pub(super) fn house_rules(set: &RuleSet) -> Option<String> {
    let changes = base(set)?.differences(set);
    // Some programs take no quote in a tag, even an escaped one.
    (!changes.is_empty()).then(|| changes.join(", ").replace('"', "'"))
}

/// The sets to try for a game of `set` whose FEN does not fit it: those of its note `pgn-fallback`.
/// Without that note, it borrows the rules that the usual set's fallbacks add.
pub fn fallbacks(set: &RuleSet) -> Vec<RuleSet> {
    let mut owners = named(set.game(), set.name()).into_iter().chain(sets_of(set.game()).next());
    let Some(owner) = owners.find(|owner| !note(owner, "pgn-fallback").is_empty()) else {
        return Vec::new();
    };
    let adapted = |name: &String| {
        let fallback = named(set.game(), name)?;
        if owner.differences(set).is_empty() {
            return Some(fallback.clone());
        }
        let ids = fallback.entries().map(|(rule, _)| rule.about.id);
        let mut added = ids.filter(|&id| owner.entries().all(|(rule, _)| rule.about.id != id));
        added.try_fold(set.clone(), RuleSet::swap_in).ok()
    };
    note(owner, "pgn-fallback").iter().filter_map(adapted).collect()
}
