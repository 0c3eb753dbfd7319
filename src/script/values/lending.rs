//! Lends a script an argument that the rule only borrows, such as a `&View` or a `&Roll`.
//!
//! Rhai can hold only values that own their data. So the script gets a [`Handle`], which says
//! "argument 0 of this call", while the argument itself stays in the [call] that is in progress.
//! When the script writes `view.standing()`, that becomes a [`Query`], which finds the argument and
//! calls its method in Rust.
//!
//! Every read goes through here, so this is also where the memo learns what a script reads.

use rhai::Dynamic;

use super::binding::DEREF;
use super::call;
use super::convert::{Mismatch, Replied, ToScript, word};
use super::query::{Place, Query};

/// The member that gives a copy of a borrowed value, if its type allows one.
pub const CLONE: &str = "clone";

/// What a script holds of a borrowed value.
#[derive(Clone)]
pub struct Handle {
    pub type_name: &'static str,
    place: Place,
}

/// What a script is given for the argument with this index.
pub fn argument(index: usize, value: &dyn ToScript) -> Dynamic {
    handle_or_value(value, || Place { argument: index, path: Vec::new() })
}

fn handle_or_value(value: &dyn ToScript, place: impl FnOnce() -> Place) -> Dynamic {
    match value.as_lendable() {
        Some(lent) => Dynamic::from(Handle { type_name: lent.type_name(), place: place() }),
        None => value.to_script(),
    }
}

impl Handle {
    pub fn of(value: &Dynamic) -> Option<Self> {
        value.read_lock::<Self>().map(|handle| handle.clone())
    }

    /// Calls the value's member `name`, if it has one.
    pub fn ask(self, name: &'static str, arguments: Vec<Dynamic>) -> Replied {
        let query = Query { place: self.place, name, arguments };
        let place = || Place { path: [&query.place.path, &[name][..]].concat(), ..query.place };
        call::ask(&query, &|value| Some(Ok(handle_or_value(value, place))))
    }

    /// The value of a member that takes no arguments.
    pub fn get(self, name: &'static str) -> Option<Dynamic> {
        self.ask(name, Vec::new())?.ok()
    }

    /// A copy of the value, or of what it derefs to, if that is of this type.
    fn copy(self, type_name: &str) -> Option<Dynamic> {
        if self.type_name == type_name {
            return self.get(CLONE);
        }
        Self::of(&self.get(DEREF)?)?.copy(type_name)
    }
}

/// Reads a value of a game's type. The script may hold the value itself,
/// a handle to it, or a word for it that `named` knows.
pub fn object<T: Clone + Send + Sync + 'static>(
    value: &Dynamic,
    type_name: &str,
    wanted: &'static str,
    named: fn(&str) -> Option<T>,
) -> Result<T, Mismatch> {
    let held = value.read_lock::<T>().map(|held| held.clone());
    let found = held.or_else(|| Handle::of(value)?.copy(type_name)?.try_cast());
    found.map_or_else(|| word(value, wanted, named), Ok)
}
