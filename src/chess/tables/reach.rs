//! Where some of a piece's lines reach from any square, on a board of either size.

use super::magic::Magics;
use super::path::Path;
use super::rays::Rays;
use crate::Square;
use crate::roles::bitboard::{Bitboard, SMALL};
use crate::roles::line::LineMode;

/// One of the two is empty. They are not an enum, so that code for small boards need not ask which.
pub(crate) struct ReachTable {
    magics: Magics,
    rays: Vec<Rays>,
}

impl ReachTable {
    /// Tabulates the `wanted` lines of each square of the grid. Returns `None` if that fails.
    pub fn new(lines: &[Vec<Path>], wanted: impl Fn(LineMode) -> bool) -> Option<Self> {
        let lines =
            lines.iter().map(|lines| Vec::from_iter(lines.iter().filter(|line| wanted(line.mode))));
        let lines = Vec::from_iter(lines);
        Some(if lines.len() <= 64 {
            Self { magics: Magics::new(&lines)?, rays: Vec::new() }
        } else {
            Self {
                magics: Magics::new(&[])?,
                rays: lines.iter().map(|lines| Rays::new(lines)).collect(),
            }
        })
    }

    #[inline(always)]
    pub fn get<const WORDS: usize>(
        &self,
        from: Square,
        occupied: Bitboard<WORDS>,
    ) -> Bitboard<WORDS> {
        match self.rays.get(from.index()).filter(|_| WORDS != SMALL) {
            Some(rays) => rays.get(occupied.resized()).resized(),
            None => Bitboard([self.magics.get(from, occupied.0[0])]).resized(),
        }
    }
}
