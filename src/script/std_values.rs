//! Rust's numbers, text, options, lists and pairs, to and from a script.

use rhai::{Array, Dynamic, ImmutableString};

use crate::call;
use crate::lending::Lend;
use crate::memo::Key;
use crate::values::{FromScript, Mismatch, ToScript, array, hash, items, word};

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

/// A Rhai function gives its last value whether or not that is wanted.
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
        Dynamic::from_char(*self)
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
        ImmutableString::from(self).into()
    }

    fn write_key(&self, key: &mut Key) -> bool {
        hash(self, key)
    }
}

impl ToScript for String {
    fn to_script(&self) -> Dynamic {
        self.as_str().to_script()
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

const FEW_NAMES: &str = "one of the few short names that a script may give";

impl FromScript for &'static str {
    fn from_script(value: &Dynamic) -> Result<Self, Mismatch> {
        call::lasting(&String::from_script(value)?).ok_or_else(|| Mismatch::new(FEW_NAMES, value))
    }
}

impl FromScript for &'static [&'static str] {
    fn from_script(value: &Dynamic) -> Result<Self, Mismatch> {
        let names = Vec::<&str>::from_script(value)?;
        kernel::names::lasting_list(&names).map_err(|_| Mismatch::new(FEW_NAMES, value))
    }
}

impl<T: ToScript + ?Sized> ToScript for &T {
    fn to_script(&self) -> Dynamic {
        T::to_script(self)
    }

    fn as_lent(&self) -> Option<&dyn Lend> {
        T::as_borrowed(self)
    }

    fn write_key(&self, key: &mut Key) -> bool {
        self.as_lent().is_some() || T::write_key(self, key)
    }
}

/// A shared value is the one kind whose changes outlast the call.
impl<T: ToScript + FromScript> ToScript for &mut T {
    fn to_script(&self) -> Dynamic {
        T::to_script(self).into_shared()
    }

    fn take_back(&mut self, changed: &Dynamic) -> Result<(), Mismatch> {
        T::from_script(changed).map(|changed| **self = changed)
    }
}

impl<T: ToScript> ToScript for Option<T> {
    fn to_script(&self) -> Dynamic {
        self.as_ref().map_or(Dynamic::UNIT, T::to_script)
    }

    fn as_lent(&self) -> Option<&dyn Lend> {
        self.as_ref()?.as_lent()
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

/// Text that is no answer is the reason why there is none.
impl<T: FromScript> FromScript for Result<T, String> {
    fn from_script(value: &Dynamic) -> Result<Self, Mismatch> {
        let reason = |mismatch| String::from_script(value).map(Err).map_err(|_| mismatch);
        T::from_script(value).map(Ok).or_else(reason)
    }
}

/// What is in an array is copied and never lent, so its key must be a whole one.
fn write_part(part: &impl ToScript, key: &mut Key) -> bool {
    part.as_lent().is_none() && part.write_key(key)
}

impl<T: ToScript> ToScript for [T] {
    fn to_script(&self) -> Dynamic {
        array(self)
    }

    fn write_key(&self, key: &mut Key) -> bool {
        hash(&(self.len() as u32), key) && self.iter().all(|item| write_part(item, key))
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
        write_part(&self.0, key) && write_part(&self.1, key)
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
