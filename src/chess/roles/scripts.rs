//! The types that a script holds as arrays, and the operators that it may use.

use kernel::scriptable;
use script::__private::{Dynamic, FromScript, Key, Mismatch, ToScript, array, hash, items};

use crate::{Colour, Move, Moves, Square, Squares};

impl ToScript for Squares {
    fn to_script(&self) -> Dynamic {
        array(*self)
    }

    fn write_key(&self, key: &mut Key) -> bool {
        hash(self, key)
    }
}

/// One square will do, and so will an array of arrays.
impl FromScript for Squares {
    fn from_script(value: &Dynamic) -> Result<Self, Mismatch> {
        if value.is_array() {
            items::<Self, _>(value)
        } else {
            Square::from_script(value).map(Self::from)
        }
    }
}

impl ToScript for Moves {
    fn to_script(&self) -> Dynamic {
        array(self.iter())
    }

    fn write_key(&self, key: &mut Key) -> bool {
        Vec::from_iter(self.iter()).write_key(key)
    }
}

impl FromScript for Moves {
    fn from_script(value: &Dynamic) -> Result<Self, Mismatch> {
        items(value).map(|listed| Self { listed, ..Self::default() })
    }

    /// A restriction may remove moves, but may add none.
    fn update(&mut self, changed: &Dynamic) -> Result<(), Mismatch> {
        let kept = Vec::<Move>::from_script(changed)?;
        if self.iter().eq(kept.iter().copied()) {
            return Ok(());
        } else if let Some(new) = kept.iter().find(|&&kept| self.iter().all(|old| old != kept)) {
            return Err(Mismatch::new("some of the moves that it was given", &new.to_script()));
        }
        self.retain(|chosen| kept.contains(&chosen));
        Ok(())
    }
}

/// Those that are in both.
#[scriptable(of = Squares, name = "&")]
fn in_both(this: &Squares, other: Squares) -> Squares {
    *this & other
}

/// Those that are in either.
#[scriptable(of = Squares, name = "|")]
fn in_either(this: &Squares, other: Squares) -> Squares {
    *this | other
}

/// All the others.
#[scriptable(of = Squares, name = "!")]
fn others(this: &Squares) -> Squares {
    !*this
}

/// The other one.
#[scriptable(of = Colour, name = "!")]
fn other(this: &Colour) -> Colour {
    !*this
}
