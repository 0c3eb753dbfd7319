//! The two traits that convert a Rust value to a script's value, which Rhai calls a `Dynamic`, and
//! back. `std_values` implements them for Rust's own types, and `scriptable` for a game's.

use std::hash::{Hash, Hasher};

use rhai::{Array, Dynamic, ImmutableString};

use crate::limits;

/// Values as bytes, by which the memo finds an answer.
pub type Key = Vec<u8>;

/// A value that a script may be given.
#[diagnostic::on_unimplemented(
    message = "a script cannot be given a `{Self}`",
    note = "put `#[scriptable]` on a type of your own, or `#[script(skip)]` on the method that has it"
)]
pub trait ToScript {
    fn to_script(&self) -> Dynamic;

    /// Adds bytes that tell this value from every other of its type, for the memo. It returns
    /// `false` if it cannot, and the answer is then not kept. A value that is lent adds no bytes,
    /// since the memo records what is read from it instead.
    fn write_key(&self, _key: &mut Key) -> bool {
        false
    }

    /// The value, if a script is to get a handle to it and not a copy.
    fn as_lendable(&self) -> Option<&dyn Lendable> {
        None
    }

    /// [`as_lendable`](Self::as_lendable) for a reference to the value. A `&Roll` is lent,
    /// though a `Roll` is copied.
    fn as_lendable_by_reference(&self) -> Option<&dyn Lendable> {
        self.as_lendable()
    }

    /// Copies back a script's changes to a `&mut` argument.
    fn write_back(&mut self, _changed: &Dynamic) -> Result<(), Mismatch> {
        Ok(())
    }
}

/// A value that a script may return, or pass to one of the game's functions.
#[diagnostic::on_unimplemented(
    message = "a script cannot give a `{Self}`",
    note = "put `#[scriptable]` on a type of your own, or `#[script(skip)]` on the method that has it"
)]
pub trait FromScript: Sized {
    fn from_script(value: &Dynamic) -> Result<Self, Mismatch>;

    /// Takes the value that a script has left in a `&mut` argument.
    fn update(&mut self, changed: &Dynamic) -> Result<(), Mismatch> {
        Self::from_script(changed).map(|changed| *self = changed)
    }
}

/// The result of calling a member, or `None` if there is no such member.
pub type Replied = Option<Result<Dynamic, Mismatch>>;

/// Receives a member's value. It is a callback because that value may borrow too, and so cannot be
/// returned.
pub type Reply<'a> = &'a dyn Fn(&dyn ToScript) -> Replied;

/// A type whose values can be lent.
pub trait Lendable {
    fn type_name(&self) -> &'static str;

    /// Calls the member `name`, if there is one that takes so many arguments.
    fn member(&self, name: &str, arguments: &[Dynamic], reply: Reply) -> Replied;
}

/// The members that come from a type's `impl`.
pub trait Methods {
    fn method(&self, name: &str, arguments: &[Dynamic], reply: Reply) -> Replied;
}

/// For a type with no such `impl`. Rust tries this only after [`Methods`], since it must take one
/// more reference to get here.
pub trait NoMethods {
    fn method(&self, _name: &str, _arguments: &[Dynamic], _reply: Reply) -> Replied {
        None
    }
}

impl<T> NoMethods for &T {}

/// A value of the wrong type, or out of range.
pub struct Mismatch {
    /// What was wanted, in words: "true or false".
    pub(crate) wanted: &'static str,
    pub(crate) found: Dynamic,
    /// Which argument of a call it is, counted from 0.
    pub(crate) argument: usize,
}

impl Mismatch {
    pub fn new(wanted: &'static str, found: &Dynamic) -> Self {
        Self { wanted, found: found.clone(), argument: 0 }
    }
}

/// The arguments of a call by a script, to be taken in order. Each comes with its index.
pub struct Arguments<All>(pub All);

impl<'a, All: Iterator<Item = (usize, &'a Dynamic)>> Arguments<All> {
    pub fn take<T: FromScript>(&mut self) -> Result<T, Mismatch> {
        let (argument, value) =
            self.0.next().expect("a function is chosen by its number of arguments");
        T::from_script(value).map_err(|mismatch| Mismatch { argument, ..mismatch })
    }
}

/// [`ToScript::write_key`] for a type whose `Hash` covers all of it.
pub fn hash(value: &(impl Hash + ?Sized), key: &mut Key) -> bool {
    /// A hasher that keeps every byte, so that no two values collide.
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

/// Reads a word that `named` knows.
pub fn word<T>(
    value: &Dynamic,
    wanted: &'static str,
    named: fn(&str) -> Option<T>,
) -> Result<T, Mismatch> {
    let found = value.read_lock::<ImmutableString>().and_then(|word| named(&word));
    found.ok_or_else(|| Mismatch::new(wanted, value))
}

/// Changes a script's variable, which may be one that it shares with a closure.
pub fn assign(variable: &mut Dynamic, value: &dyn ToScript) {
    *variable.write_lock::<Dynamic>().expect("Rhai has checked for a data race") =
        value.to_script();
}

/// Runs `value.field = new`, where `values` are the script's `value` and `new`.
pub fn set_field<T: FromScript + ToScript, Field: FromScript>(
    values: &mut [&mut Dynamic],
    set: fn(&mut T, Field),
) -> Result<Dynamic, Mismatch> {
    let mut arguments = Arguments(values.iter().map(|value| &**value).enumerate());
    let mut this = arguments.take()?;
    set(&mut this, arguments.take()?);
    assign(values[0], &this);
    Ok(Dynamic::UNIT)
}

/// The items as an array.
pub fn array<T: ToScript>(items: impl IntoIterator<Item = T>) -> Dynamic {
    Dynamic::from_array(items.into_iter().map(|item| item.to_script()).collect())
}

/// The items of an array, or of a range such as `1..=5`.
pub fn items<T: FromScript, All: FromIterator<T>>(value: &Dynamic) -> Result<All, Mismatch> {
    if let Some(array) = value.read_lock::<Array>() {
        return array.iter().map(T::from_script).collect();
    }
    let numbers = range(value).ok_or_else(|| Mismatch::new("an array", value))?;
    if numbers.clone().nth(limits::MAX_ITEMS).is_some() {
        return Err(Mismatch::new("a range that is no longer than an array may be", value));
    }
    numbers.map(|number| T::from_script(&number.into())).collect()
}

/// The numbers of `a..b` or `a..=b`.
pub(crate) fn range(value: &Dynamic) -> Option<std::ops::RangeInclusive<i64>> {
    if let Some(range) = value.read_lock::<std::ops::Range<i64>>() {
        return Some(range.start..=range.end.saturating_sub(1));
    }
    value.clone().try_cast()
}

// Rhai's tags have 32 bits, but only 16 in WebAssembly.

/// The tag of text that is the name of something in the game, such as a box.
pub const NAME: i16 = 1;
/// The tag of text that stands for a variant of an enum.
pub const WORD: i16 = 2;
/// The tag of a character from the game, such as a piece's letter.
pub const LETTER: i16 = 3;

/// Text from the game, with a `tag` that says what it is.
pub fn tagged(text: impl Into<Dynamic>, tag: i16) -> Dynamic {
    let mut value = text.into();
    value.set_tag(tag.into());
    value
}
