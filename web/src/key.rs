//! The keys under which the page stores games and high scores.

use kernel::{RuleEntry, RuleSet};

use super::variant::{Setting, values};

/// The same text for the same game, whatever the set is called.
pub fn of(set: &RuleSet) -> String {
    unordered(set) + &orders(set)
}

/// Like [`of`], but the same whatever numbers the players have, such as their handicaps.
pub fn for_any_players(set: &RuleSet) -> String {
    listing(set, |setting| !setting.is_by_player) + &orders(set)
}

fn orders(set: &RuleSet) -> String {
    set.sequences().into_iter().map(|ids| format!("; {}", ids.join(" then "))).collect()
}

/// The part of [`of`] that ignores the order of rules. Older entries are stored under this alone.
pub fn unordered(set: &RuleSet) -> String {
    listing(set, |_| true)
}

/// Default values are left out, so that the key stays the same when a rule gains a parameter.
fn listing(set: &RuleSet, counts: fn(&Setting) -> bool) -> String {
    let values = values(set).filter(|setting| counts(setting) && setting.value != setting.default);
    let values = values.map(|setting| format!("{}={}", setting.parameter, setting.value));
    let name = |rule: &RuleEntry| match rule.script() {
        Some(text) => format!("{}#{:016x}", rule.as_added(), fingerprint(text)),
        None => rule.as_added(),
    };
    let mut words: Vec<_> = set.entries().map(|(rule, _)| name(rule)).chain(values).collect();
    words.sort();
    format!("{}: {}", set.game(), words.join(" "))
}

/// FNV-1a. It is in stored keys, so it is a hash that no release of Rust or of a crate can change.
pub fn fingerprint(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}
