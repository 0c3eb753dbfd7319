//! Places on the board, as the mover sees them.

/// Whose a bin is, from where the mover sits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The mover's.
    Own,
    /// The opponent's.
    Other,
}

impl Side {
    /// The side across the board.
    #[inline]
    pub fn opposite(self) -> Self {
        if self == Self::Own { Self::Other } else { Self::Own }
    }
}

/// A pit or a store.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bin {
    pub(super) side: Side,
    /// A store comes after its row's pits.
    pub(super) place: u8,
    pub(super) pits: u8,
}

impl Bin {
    /// Whose it is.
    #[inline]
    pub fn side(self) -> Side {
        self.side
    }

    /// Its place on its side, from 0, in the order of sowing. The store is last.
    #[inline]
    pub fn place(self) -> u8 {
        self.place
    }

    /// Whether it is a pit on `side`.
    #[inline]
    pub fn is_pit_of(self, side: Side) -> bool {
        self.side == side && !self.is_store()
    }

    /// Whether it is the store of `side`.
    #[inline]
    pub fn is_store_of(self, side: Side) -> bool {
        self.side == side && self.is_store()
    }

    /// Whether it is either store.
    #[inline]
    pub fn is_store(self) -> bool {
        self.place == self.pits
    }

    /// The pit across the board. A store faces the other store.
    #[inline]
    pub fn facing(self) -> Self {
        let place = if self.is_store() { self.place } else { self.pits - 1 - self.place };
        Self { side: self.side.opposite(), place, ..self }
    }

    /// Every bin once, upwards and round from the next one, and so ending with this one.
    pub fn onwards(self) -> impl DoubleEndedIterator<Item = Self> {
        (1..=2 * (self.pits + 1)).map(move |steps| self.ahead(steps))
    }

    /// Every bin once, downwards and round, beginning with this one.
    pub fn backwards(self) -> impl Iterator<Item = Self> {
        self.onwards().rev()
    }

    #[inline]
    fn ahead(self, steps: u8) -> Self {
        let (mut side, mut place) = (self.side, self.place + steps);
        while place > self.pits {
            (side, place) = (side.opposite(), place - self.pits - 1);
        }
        Self { side, place, ..self }
    }

    /// A number below 32 that no other bin has.
    #[inline]
    pub(super) fn index(self) -> usize {
        self.side as usize * 16 + usize::from(self.place)
    }
}

/// A set of pits. Collect it from bins; a store is left out, since no stone leaves one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pits(pub(super) u32);

impl Pits {
    /// No pit.
    pub const NONE: Self = Self(0);

    /// Whether `bin` is one of them.
    #[inline]
    pub fn contains(self, bin: Bin) -> bool {
        self.0 >> bin.index() & 1 == 1
    }

    /// Each pit, on a board with so many to a row.
    #[inline]
    pub(super) fn bins(self, pits: u8) -> impl Iterator<Item = Bin> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let index = (rest != 0).then(|| rest.trailing_zeros() as u8)?;
            rest &= rest - 1;
            let side = if index < 16 { Side::Own } else { Side::Other };
            Some(Bin { side, place: index % 16, pits })
        })
    }
}

impl FromIterator<Bin> for Pits {
    #[inline]
    fn from_iter<T: IntoIterator<Item = Bin>>(bins: T) -> Self {
        Self(bins.into_iter().fold(0, |set, bin| set | u32::from(!bin.is_store()) << bin.index()))
    }
}
