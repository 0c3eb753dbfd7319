//! The squares that an attack passes over, on a board of either size.

use crate::roles::bitboard::{Bitboard, SMALL};
use crate::{Square, Squares};

/// Each table is by the attack's target, and then by its source.
pub(crate) struct Routes {
    /// The first quarter's, which a small board reads in one step.
    small: Box<[[u64; 64]; 64]>,
    /// Indices in `routes`. Most pairs of squares have no attack, and so this is far smaller than a
    /// table of sets.
    indices: Vec<[u16; 256]>,
    /// The first is empty.
    routes: Vec<Squares>,
}

impl Routes {
    /// No route yet, for a grid of so many squares.
    pub fn new(squares: usize) -> Self {
        let (small, indices) = (Box::new([[0; 64]; 64]), vec![[0; 256]; squares]);
        Self { small, indices, routes: vec![Squares::NONE] }
    }

    pub fn add(&mut self, target: Square, source: Square, passed: Squares) {
        if target.quarter() == 0 && source.quarter() == 0 {
            self.small[target.place()][source.place()] |= passed.0.0[0];
        }
        match &mut self.indices[target.index()][source.index()] {
            _ if passed.is_empty() => {}
            index @ 0 => {
                *index = self.routes.len() as u16;
                self.routes.push(passed);
            }
            index => self.routes[usize::from(*index)] |= passed,
        }
    }

    #[inline(always)]
    pub fn get<const WORDS: usize>(&self, target: Square, source: Square) -> Bitboard<WORDS> {
        if WORDS == SMALL {
            return Bitboard([self.small[target.place()][source.place()]]).resized();
        }
        self.routes[usize::from(self.indices[target.index()][source.index()])].into()
    }
}
