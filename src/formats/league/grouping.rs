//! Finds the rows that belong together, however a name is spelled.

use std::collections::HashMap;
use std::hash::Hash;

use kernel::text;
use unicode_normalization::UnicodeNormalization;

/// The items that share each key, with the groups in the order that they first appear.
pub(super) fn grouped<T, K: Hash + Eq>(
    items: impl Iterator<Item = T>,
    key: impl Fn(&T) -> K,
) -> Vec<Vec<T>> {
    let (mut groups, mut indexes) = (Vec::<Vec<T>>::new(), HashMap::new());
    for item in items {
        let index = *indexes.entry(key(&item)).or_insert(groups.len());
        groups.resize_with(indexes.len(), Vec::new);
        groups[index].push(item);
    }
    groups
}

/// A name in a form that ignores its case, how its accents are stored, and a full stop at its end.
pub(super) fn name_key(name: &str) -> String {
    let name: String = text::plain(name).nfkc().filter(|c| !c.is_control()).collect();
    name.trim_end_matches(['.', ' ']).to_lowercase()
}
