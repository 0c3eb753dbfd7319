//! Interns names that are made at run time, since rules and errors hold names as `&'static str`.
//!
//! Each distinct name is leaked once, and the total is limited.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use crate::{Error, limits};

struct Interned {
    names: BTreeSet<&'static str>,
    lists: BTreeSet<&'static [&'static str]>,
    bytes: usize,
}

static INTERNED: Mutex<Interned> =
    Mutex::new(Interned { names: BTreeSet::new(), lists: BTreeSet::new(), bytes: 0 });

impl Interned {
    fn make_room(&mut self, bytes: usize) -> Result<(), Error> {
        let bytes = self.bytes + bytes + size_of::<&str>();
        limits::check("bytes of new names since the program began", bytes, limits::NAME_BYTES)?;
        self.bytes = bytes;
        Ok(())
    }
}

/// A copy of `name` that lasts as long as the program.
pub fn intern(name: &str) -> Result<&'static str, Error> {
    let mut interned = INTERNED.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(known) = interned.names.get(name) {
        return Ok(known);
    }
    interned.make_room(name.len())?;
    let name = String::leak(name.into());
    interned.names.insert(name);
    Ok(name)
}

/// [`intern`] for a list of such names.
pub fn intern_list(list: &[&'static str]) -> Result<&'static [&'static str], Error> {
    let mut interned = INTERNED.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(known) = interned.lists.get(list) {
        return Ok(known);
    }
    interned.make_room(size_of_val(list))?;
    let list = list.to_vec().leak();
    interned.lists.insert(list);
    Ok(list)
}
