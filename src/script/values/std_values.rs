//! Converts Rust's numbers, text, options, lists and pairs to and from a script's values.

use kernel::text;
use rhai::{Array, Dynamic};

use super::call;
use super::convert::{
    FromScript, Key, LETTER, Lendable, Mismatch, NAME, ToScript, array, hash, items, tagged, word,
};

/// `u8: 0 to 255,` implements both conversions for `u8`, and refuses a script's number outside that
/// range.
macro_rules! numbers {
    ($($number:ty: $least:literal to $most:literal,)*) => {$(
        impl ToScript for $number {
            fn to_script(&self) -> Dynamic {
                Dynamic::from_int(*self as i64)
            }

            fn write_key(&self, key: &mut Key) -> bool {
                hash(self, key)
            }
        }

        impl FromScript for $number {
            fn from_script(value: &Dynamic) -> Result<Self, Mismatch> {
                let wanted = concat!("a whole number from ", $least, " to ", $most);
                let number = value.as_int().ok().filter(|number| ($least..=$most).contains(number));
                number.map(|number| number as Self).ok_or_else(|| Mismatch::new(wanted, value))
            }
        }
    )*};
}

// The wide types stop at a billion, which leaves an engine room to add and to negate.
numbers! {
    u8: 0 to 255,
    i8: -127 to 127,
    u16: 0 to 65535,
    i16: -32767 to 32767,
    u32: 0 to 1000000000,
    i32: -1000000000 to 1000000000,
    usize: 0 to 1000000000,
    i64: -1000000000 to 1000000000,
}

/// A seed. A script's numbers have a sign, so it gets the low 63 bits.
impl ToScript for u64 {
    fn to_script(&self) -> Dynamic {
        Dynamic::from_int(*self as i64 & i64::MAX)
    }

    fn write_key(&self, key: &mut Key) -> bool {
        hash(self, key)
    }
}

impl ToScript for () {
    fn to_script(&self) -> Dynamic {
        Dynamic::UNIT
    }

    fn write_key(&self, key: &mut Key) -> bool {
        hash(self, key)
    }
}

/// A Rhai function always returns its last value, so any value will do where none is wanted.
impl FromScript for () {
    fn from_script(_: &Dynamic) -> Result<Self, Mismatch> {
        Ok(())
    }
}

impl ToScript for bool {
    fn to_script(&self) -> Dynamic {
        Dynamic::from_bool(*self)
    }

    fn write_key(&self, key: &mut Key) -> bool {
        hash(self, key)
    }
}

impl FromScript for bool {
    fn from_script(value: &Dynamic) -> Result<Self, Mismatch> {
        value.as_bool().map_err(|_| Mismatch::new("true or false", value))
    }
}

impl ToScript for char {
    fn to_script(&self) -> Dynamic {
        tagged(*self, LETTER)
    }

    fn write_key(&self, key: &mut Key) -> bool {
        hash(self, key)
    }
}

impl FromScript for char {
    fn from_script(value: &Dynamic) -> Result<Self, Mismatch> {
        value.as_char().or_else(|_| word(value, "one character", |text| text.parse().ok()))
    }
}

impl ToScript for str {
    fn to_script(&self) -> Dynamic {
        tagged(self, NAME)
    }

    fn write_key(&self, key: &mut Key) -> bool {
        hash(self, key)
    }
}

impl ToScript for String {
    fn to_script(&self) -> Dynamic {
        self.into()
    }

    fn write_key(&self, key: &mut Key) -> bool {
        hash(self, key)
    }
}

impl FromScript for String {
    fn from_script(value: &Dynamic) -> Result<Self, Mismatch> {
        word(value, "text", |text| Some(text.into()))
    }
}

/// The name of something in the game, such as a box, written as the game writes it.
pub struct Name(String);

impl std::ops::Deref for Name {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl FromScript for Name {
    fn from_script(value: &Dynamic) -> Result<Self, Mismatch> {
        let wanted = "a name in lower case, with a dash between its words";
        let is_well_written = |name: &str| text::slug(name) == name || call::is_lenient();
        let name = String::from_script(value).ok().filter(|name| is_well_written(name));
        name.map(Self).ok_or_else(|| Mismatch::new(wanted, value))
    }
}

const SHORT_NAME: &str = "a short name, within the limit on the names that one script may return";

impl FromScript for &'static str {
    fn from_script(value: &Dynamic) -> Result<Self, Mismatch> {
        call::intern(&String::from_script(value)?).ok_or_else(|| Mismatch::new(SHORT_NAME, value))
    }
}

impl FromScript for &'static [&'static str] {
    fn from_script(value: &Dynamic) -> Result<Self, Mismatch> {
        let names = Vec::<&str>::from_script(value)?;
        kernel::names::intern_list(&names).map_err(|_| Mismatch::new(SHORT_NAME, value))
    }
}

impl<T: ToScript + ?Sized> ToScript for &T {
    fn to_script(&self) -> Dynamic {
        T::to_script(self)
    }

    fn as_lendable(&self) -> Option<&dyn Lendable> {
        T::as_lendable_by_reference(self)
    }

    fn write_key(&self, key: &mut Key) -> bool {
        self.as_lendable().is_some() || T::write_key(self, key)
    }
}

/// Rhai passes arguments by copy. Only a shared value shows the script's changes after the call.
impl<T: ToScript + FromScript> ToScript for &mut T {
    fn to_script(&self) -> Dynamic {
        T::to_script(self).into_shared()
    }

    fn write_key(&self, key: &mut Key) -> bool {
        T::write_key(self, key)
    }

    fn write_back(&mut self, changed: &Dynamic) -> Result<(), Mismatch> {
        T::update(self, changed)
    }
}

impl<T: ToScript> ToScript for Option<T> {
    fn to_script(&self) -> Dynamic {
        self.as_ref().map_or(Dynamic::UNIT, T::to_script)
    }

    fn as_lendable(&self) -> Option<&dyn Lendable> {
        self.as_ref()?.as_lendable()
    }

    fn write_key(&self, key: &mut Key) -> bool {
        hash(&self.is_some(), key) && self.iter().all(|value| value.write_key(key))
    }
}

impl<T: FromScript> FromScript for Option<T> {
    fn from_script(value: &Dynamic) -> Result<Self, Mismatch> {
        if value.is_unit() { Ok(None) } else { T::from_script(value).map(Some) }
    }
}

/// Text that cannot be read as a `T` is the `Err`, with that text as its reason.
impl<T: FromScript> FromScript for Result<T, String> {
    fn from_script(value: &Dynamic) -> Result<Self, Mismatch> {
        let reason = |mismatch| String::from_script(value).map(Err).map_err(|_| mismatch);
        T::from_script(value).map(Ok).or_else(reason)
    }
}

/// An array's items are copied and never lent, so each must write all of itself to the key.
fn write_item_key(item: &impl ToScript, key: &mut Key) -> bool {
    item.as_lendable().is_none() && item.write_key(key)
}

impl<T: ToScript> ToScript for [T] {
    fn to_script(&self) -> Dynamic {
        array(self)
    }

    fn write_key(&self, key: &mut Key) -> bool {
        hash(&(self.len() as u32), key) && self.iter().all(|item| write_item_key(item, key))
    }
}

impl<T: ToScript, const N: usize> ToScript for [T; N] {
    fn to_script(&self) -> Dynamic {
        array(self)
    }
}

impl<T: ToScript> ToScript for Vec<T> {
    fn to_script(&self) -> Dynamic {
        array(self)
    }

    fn write_key(&self, key: &mut Key) -> bool {
        self[..].write_key(key)
    }
}

impl<T: FromScript> FromScript for Vec<T> {
    fn from_script(value: &Dynamic) -> Result<Self, Mismatch> {
        items(value)
    }
}

impl<T: FromScript, const N: usize> FromScript for [T; N] {
    fn from_script(value: &Dynamic) -> Result<Self, Mismatch> {
        let wanted = "an array of the length that the role asks for";
        Vec::from_script(value)?.try_into().map_err(|_| Mismatch::new(wanted, value))
    }
}

impl<A: ToScript, B: ToScript> ToScript for (A, B) {
    fn to_script(&self) -> Dynamic {
        Dynamic::from_array(vec![self.0.to_script(), self.1.to_script()])
    }

    fn write_key(&self, key: &mut Key) -> bool {
        write_item_key(&self.0, key) && write_item_key(&self.1, key)
    }
}

impl<A: FromScript, B: FromScript> FromScript for (A, B) {
    fn from_script(value: &Dynamic) -> Result<Self, Mismatch> {
        match value.read_lock::<Array>().as_deref().map(Vec::as_slice) {
            Some([first, second]) => Ok((A::from_script(first)?, B::from_script(second)?)),
            _ => Err(Mismatch::new("an array of two", value)),
        }
    }
}

/// An argument that does not tell all that the answer depends on, so that the memo must not keep it.
pub struct Uncached<T>(pub T);

impl<T: ToScript> ToScript for Uncached<T> {
    fn to_script(&self) -> Dynamic {
        self.0.to_script()
    }
}
