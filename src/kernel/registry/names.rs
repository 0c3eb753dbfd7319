//! Names that are made while the program runs, and that rules and errors hold as `&'static str`.
//!
//! Each is stored once, however often it is asked for.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use crate::{Error, limits};

struct Stored {
    names: BTreeSet<&'static str>,
    lists: BTreeSet<&'static [&'static str]>,
    bytes: usize,
}

static STORED: Mutex<Stored> =
    Mutex::new(Stored { names: BTreeSet::new(), lists: BTreeSet::new(), bytes: 0 });

impl Stored {
    fn make_room(&mut self, bytes: usize) -> Result<(), Error> {
        let bytes = self.bytes + bytes + size_of::<&str>();
        limits::check("bytes of new names since the program began", bytes, limits::NAME_BYTES)?;
        self.bytes = bytes;
        Ok(())
    }
}

/// A copy of `name` that lasts as long as the program.
pub fn lasting(name: &str) -> Result<&'static str, Error> {
    let mut stored = STORED.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(known) = stored.names.get(name) {
        return Ok(known);
    }
    stored.make_room(name.len())?;
    let name = String::leak(name.into());
    stored.names.insert(name);
    Ok(name)
}

/// [`lasting`] for a list of such names.
pub fn lasting_list(list: &[&'static str]) -> Result<&'static [&'static str], Error> {
    let mut stored = STORED.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(known) = stored.lists.get(list) {
        return Ok(known);
    }
    stored.make_room(size_of_val(list))?;
    let list = list.to_vec().leak();
    stored.lists.insert(list);
    Ok(list)
}
