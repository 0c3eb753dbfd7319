//! The variables that closures capture.
//!
//! Rhai shares such a variable between the function and the closure, and locks it while a method is
//! called on it. So `roll.dice().all(|die| roll.count(die) == 1)` would fail as a data race. A
//! variable that the script never changes need not be shared, so each use of it gets a copy.
//!
//! Shared variables can also form a ring, which would never be freed, or a chain so long that
//! freeing it overflows the stack. So each is noted, and emptied when the call is over.

use std::cell::RefCell;
use std::collections::BTreeSet;

use rhai::Dynamic;
use rustc_hash::FxHashMap;

/// Variables that the closures of one call may capture.
const CAPTURED: usize = 2000;
/// Rhai's functions that change the array that they are called on.
const CHANGE_AN_ARRAY: &str = "append chop clear dedup drain insert pad pop push remove \
    retain reverse set shift sort sort_by sort_desc splice split truncate";
const ASSIGNMENTS: [&str; 11] =
    ["+=", "-=", "*=", "/=", "%=", "**=", "&=", "|=", "^=", "<<=", ">>="];

thread_local! {
    static SHARED: RefCell<FxHashMap<usize, Dynamic>> = RefCell::default();
}

/// Notes a shared variable, and gives a copy of it if that will do.
pub fn captured(shared: &Dynamic, is_changed: bool) -> Result<Option<Dynamic>, String> {
    let Some(value) = shared.read_lock::<Dynamic>() else { return Ok(None) };
    let count = SHARED.with_borrow_mut(|all| {
        all.entry(std::ptr::from_ref(&*value).addr()).or_insert_with(|| shared.clone());
        all.len()
    });
    if count > CAPTURED {
        return Err(format!("its closures are past the limit of {CAPTURED} variables a call"));
    }
    // Rhai makes what it is given here a constant, but not the value within a shared one.
    let may_copy = !is_changed && (value.is_variant() || value.is_array());
    Ok(may_copy.then(|| value.clone().into_shared()))
}

pub fn release_captured() {
    SHARED.with_borrow_mut(|all| {
        for shared in all.values_mut() {
            shared.write_lock::<Dynamic>().map(|mut value| value.take());
        }
        all.clear();
    });
}

/// The names of the variables that a script may change. It errs towards holding too many.
#[derive(Default)]
pub struct ChangedVariables(BTreeSet<String>);

impl ChangedVariables {
    /// Reads `source`, in which the methods `changing` change the value that they are called on.
    pub fn of(source: &str, changing: &[&str]) -> Self {
        let changes = |method: &str| {
            changing.contains(&method) || CHANGE_AN_ARRAY.split(' ').any(|known| known == method)
        };
        let (mut changed, mut earlier) = (BTreeSet::new(), "");
        let mut rest = source;
        while let Some(start) = rest.find(is_a_letter) {
            let (gap, (name, after)) = (rest[..start].trim(), split_name(&rest[start..]));
            let is_declared = earlier == "let" && gap.is_empty();
            let is_first_argument = gap == "(" && changes(earlier);
            if is_first_argument || !is_declared && is_changed_by(after, changes) {
                changed.insert(name.into());
            }
            (earlier, rest) = (name, after);
        }
        Self(changed)
    }

    pub fn may_hold(&self, name: &str) -> bool {
        self.0.contains(name)
    }
}

fn is_a_letter(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

pub fn split_name(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c| !is_a_letter(c)).unwrap_or(text.len()))
}

/// Whether the text `after` a variable's name changes it: `= 1`, `.points += 1`, `[0].push(1)`.
fn is_changed_by(mut after: &str, changes: impl Fn(&str) -> bool) -> bool {
    loop {
        after = after.trim_start().trim_start_matches('?');
        if let Some(member) = after.strip_prefix('.') {
            let (name, rest) = split_name(member.trim_start());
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
            return assigns
                || after.starts_with("/*")
                || ASSIGNMENTS.iter().any(|operator| after.starts_with(operator));
        }
    }
}
