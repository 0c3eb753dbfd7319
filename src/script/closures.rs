//! Makes the variables that closures capture easy to use, and safe.
//!
//! Rhai shares a captured variable between the function and the closure, and locks it while a
//! method is called on it. So `roll.dice().all(|die| roll.count(die) == 1)` would fail as a data
//! race. But a variable that the script never changes need not be shared, so each use of it gets a
//! copy.
//!
//! Shared variables are reference-counted. They can form a cycle, which would never be freed, or a
//! chain so long that freeing it overflows the stack. So each is recorded, and emptied when the
//! call is over.

use std::cell::RefCell;

use rhai::Dynamic;
use rustc_hash::FxHashMap;

/// Variables that the closures of one call may capture.
const MAX_CAPTURED: usize = 2000;

thread_local! {
    /// The shared variables of the current call, by address.
    static SHARED: RefCell<FxHashMap<usize, Dynamic>> = RefCell::default();
}

/// Records a shared variable. Returns a copy of it, if the script may as well use one.
pub fn captured(shared: &Dynamic, is_changed: bool) -> Result<Option<Dynamic>, String> {
    let Some(value) = shared.read_lock::<Dynamic>() else { return Ok(None) };
    let count = SHARED.with_borrow_mut(|all| {
        all.entry(std::ptr::from_ref(&*value).addr()).or_insert_with(|| shared.clone());
        all.len()
    });
    if count > MAX_CAPTURED {
        return Err(format!(
            "its closures capture more than the limit of {MAX_CAPTURED} variables in one call"
        ));
    }
    // Rhai makes what it is given here a constant, but not the value within a shared one.
    let may_copy = !is_changed && (value.is_variant() || value.is_array());
    Ok(may_copy.then(|| value.clone().into_shared()))
}

/// Empties every shared variable, at the end of a call.
pub fn release_captured() {
    SHARED.with_borrow_mut(|all| {
        for shared in all.values_mut() {
            if let Some(mut value) = shared.write_lock::<Dynamic>() {
                drop(value.take());
            }
        }
        all.clear();
    });
}
