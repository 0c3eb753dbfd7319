//! The types that a script writes in a form of their own.

use kernel::scriptable;
use script::__private::{Dynamic, FromScript, Mismatch, ToScript, items, object};

use super::{Bin, Fall, Pits};

impl FromScript for Pits {
    fn from_script(value: &Dynamic) -> Result<Self, Mismatch> {
        items::<Bin, _>(value)
    }
}

/// The empty set.
#[scriptable(of = Pits)]
fn none() -> Vec<Bin> {
    Vec::new()
}

impl ToScript for Fall {
    fn to_script(&self) -> Dynamic {
        Dynamic::from(*self)
    }
}

/// `in` is a keyword in Rhai, so `Fall::In(bin)` is written as the bin itself.
impl FromScript for Fall {
    fn from_script(value: &Dynamic) -> Result<Self, Mismatch> {
        let wanted = "a bin, `captures(pit, side)` or \"skips\"";
        let other =
            |_| object(value, "Fall", wanted, |word| (word == "skips").then_some(Self::Skips));
        Bin::from_script(value).map(Self::In).or_else(other)
    }
}
