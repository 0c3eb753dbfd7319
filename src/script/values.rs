//! How a value goes to a script and comes back.

use std::hash::{Hash, Hasher};

use rhai::{Array, Dynamic, ImmutableString};

use crate::lending::{Lend, Ticket};
use crate::memo::Key;

/// A value that a script may be given.
pub trait ToScript {
    fn to_script(&self) -> Dynamic;

    /// Adds bytes that tell this value from every other of its type, unless there is no short way.
    /// A value that is lent adds none: what is read of it counts instead.
    fn write_key(&self, _key: &mut Key) -> bool {
        false
    }

    /// The value, if a script is to be lent it.
    fn as_lent(&self) -> Option<&dyn Lend> {
        None
    }

    /// [`as_lent`](Self::as_lent) for a reference to the value.
    fn as_borrowed(&self) -> Option<&dyn Lend> {
        self.as_lent()
    }

    /// Takes over what a script has made of a `&mut` argument.
    fn take_back(&mut self, _changed: &Dynamic) -> Result<(), Mismatch> {
        Ok(())
    }
}

/// A value that a script may give.
pub trait FromScript: Sized {
    fn from_script(value: &Dynamic) -> Result<Self, Mismatch>;
}

/// A value of the wrong type, or out of range.
pub struct Mismatch {
    pub(crate) wanted: &'static str,
    pub(crate) found: Dynamic,
    /// Which argument of a call it is, counted from 0.
    pub(crate) argument: usize,
}

impl Mismatch {
    pub(crate) fn new(wanted: &'static str, found: &Dynamic) -> Self {
        Self { wanted, found: found.clone(), argument: 0 }
    }
}

/// The arguments of a call by a script, to be taken in order. Each comes with its place.
pub struct Arguments<All>(pub All);

impl<'a, All: Iterator<Item = (usize, &'a Dynamic)>> Arguments<All> {
    pub fn take<T: FromScript>(&mut self) -> Result<T, Mismatch> {
        let (argument, value) =
            self.0.next().expect("a function is chosen by its arguments' number");
        T::from_script(value).map_err(|mismatch| Mismatch { argument, ..mismatch })
    }
}

/// [`ToScript::write_key`] for a type whose `Hash` covers all of it.
pub fn hash(value: &(impl Hash + ?Sized), key: &mut Key) -> bool {
    struct Bytes<'a>(&'a mut Key);

    impl Hasher for Bytes<'_> {
        fn write(&mut self, bytes: &[u8]) {
            self.0.extend_from_slice(bytes);
        }

        fn finish(&self) -> u64 {
            0
        }
    }

    value.hash(&mut Bytes(key));
    true
}

/// A value of a type that scripts hold as it is, or else one that is `named` by a word.
pub fn object<T: Clone + Send + Sync + 'static>(
    value: &Dynamic,
    type_name: &str,
    wanted: &'static str,
    named: fn(&str) -> Option<T>,
) -> Result<T, Mismatch> {
    let held = value.read_lock::<T>().map(|held| held.clone());
    let found = held.or_else(|| Ticket::of(value)?.copy(type_name)?.try_cast());
    found.map_or_else(|| word(value, wanted, named), Ok)
}

/// The value that is `named` by a word.
pub fn word<T>(
    value: &Dynamic,
    wanted: &'static str,
    named: fn(&str) -> Option<T>,
) -> Result<T, Mismatch> {
    let found = value.read_lock::<ImmutableString>().and_then(|word| named(&word));
    found.ok_or_else(|| Mismatch::new(wanted, value))
}

/// The items as an array.
pub(crate) fn array<T: ToScript>(items: impl IntoIterator<Item = T>) -> Dynamic {
    Dynamic::from_array(items.into_iter().map(|item| item.to_script()).collect())
}

/// The items of an array, or of a range such as `1..=5`.
pub(crate) fn items<T: FromScript, All: FromIterator<T>>(value: &Dynamic) -> Result<All, Mismatch> {
    if let Some(array) = value.read_lock::<Array>() {
        return array.iter().map(T::from_script).collect();
    }
    let numbers = range(value).ok_or_else(|| Mismatch::new("an array", value))?;
    numbers.take(crate::sandbox::ITEMS).map(|number| T::from_script(&number.into())).collect()
}

/// The numbers of `a..b` or `a..=b`.
pub(crate) fn range(value: &Dynamic) -> Option<std::ops::RangeInclusive<i64>> {
    let open = value.read_lock::<std::ops::Range<i64>>();
    let closed = open.map(|range| range.start..=range.end.saturating_sub(1));
    closed.or_else(|| value.clone().try_cast())
}
