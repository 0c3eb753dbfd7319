//! Finds the variables that a script may change, by scanning its text. A closure can be given a
//! copy of any other variable: see [`closures`](crate::closures).
//!
//! The scan does not parse, and goes by names alone. When in doubt it counts a variable as changed,
//! which at worst leaves Rhai's own behaviour in place.

use std::collections::BTreeSet;

use crate::binding;
use crate::identifiers::{is_identifier_char, split_identifier};

/// Rhai's functions that change the array that they are called on.
const CHANGE_AN_ARRAY: &str = "append chop clear dedup drain insert pad pop push remove \
    retain reverse set shift sort sort_by sort_desc splice split truncate";
const ASSIGNMENTS: [&str; 11] =
    ["+=", "-=", "*=", "/=", "%=", "**=", "&=", "|=", "^=", "<<=", ">>="];

/// The names of the variables that a script may change.
#[derive(Default)]
pub struct ChangedVariables(BTreeSet<String>);

impl ChangedVariables {
    pub fn of(source: &str, game: &str) -> Self {
        let members = binding::types(game).into_iter().flat_map(|bound| bound.members);
        let changing: Vec<_> =
            members.filter(|member| member.changes).map(|member| member.name()).collect();
        let changes = |method: &str| {
            changing.contains(&method) || CHANGE_AN_ARRAY.split(' ').any(|known| known == method)
        };
        let (mut changed, mut previous) = (BTreeSet::new(), "");
        let mut rest = source;
        while let Some(start) = rest.find(is_identifier_char) {
            let (gap, (name, after)) = (rest[..start].trim(), split_identifier(&rest[start..]));
            let is_declared = previous == "let" && gap.is_empty();
            // `push(list, 1)` is the same as `list.push(1)`.
            let is_first_argument = gap == "(" && changes(previous);
            if is_first_argument || (!is_declared && is_changed_by(after, changes)) {
                changed.insert(name.into());
            }
            (previous, rest) = (name, after);
        }
        Self(changed)
    }

    pub fn contains(&self, name: &str) -> bool {
        self.0.contains(name)
    }
}

/// Whether the text `after` a variable's name changes it: `= 1`, `.points += 1`, `[0].push(1)`.
fn is_changed_by(mut after: &str, changes: impl Fn(&str) -> bool) -> bool {
    loop {
        after = after.trim_start().trim_start_matches('?');
        if let Some(member) = after.strip_prefix('.') {
            let (name, rest) = split_identifier(member.trim_start());
            if rest.trim_start().starts_with('(') {
                return changes(name);
            }
            after = rest;
        } else if let Some(index) = after.strip_prefix('[') {
            match index.split_once(']') {
                Some((index, rest)) if !index.contains('[') => after = rest,
                _ => return true,
            }
        } else {
            let assigns =
                after.starts_with('=') && !after.starts_with("==") && !after.starts_with("=>");
            // A comment might hide an assignment.
            return assigns
                || after.starts_with("/*")
                || ASSIGNMENTS.iter().any(|operator| after.starts_with(operator));
        }
    }
}
