//! Where a piece's lines reach on a large board, whose lines are too long for [magic](super::magic)
//! tables.
//!
//! A line is cut into *segments*. Each lies in one word of a bitboard, and its squares' bits only
//! rise or only fall. The first blocker is then the lowest or the highest bit of `segment &
//! occupied`, and a subtraction or a shift gives the squares up to it.
//!
//! The answer must equal [`Path::reach`].

use super::path::Path;
use crate::roles::bitboard::{Bitboard, LARGE};
use crate::roles::line::LONGEST_LINE;
use crate::{Square, Squares};

type Bits = Bitboard<LARGE>;

/// The lines from one square, sorted by how they are followed.
pub(crate) struct Rays {
    /// The lines of one square, which nothing can block.
    leaps: Bits,
    has_only_leaps: bool,
    /// The lines on which the piece may stop anywhere up to the first blocker.
    slides: Vec<Segment>,
    /// The same, but after a screen. No two of these share a square.
    hops: Vec<Segment>,
    /// Each lame leap: the squares on the way, and the one at its end.
    lame: Vec<(Bits, Bits)>,
    /// Any other line, which is walked a square at a time.
    others: Vec<Path>,
}

struct Segment {
    bits: u64,
    quarter: u8,
    rises: bool,
    begins_a_line: bool,
}

impl Rays {
    pub fn new(lines: &[&Path]) -> Self {
        let (slides, hops, lame, others) = Default::default();
        let (mut rays, mut hopped) = (
            Self {
                leaps: Bits::NONE,
                has_only_leaps: lines.iter().all(|line| line.squares.len() < 2),
                slides,
                hops,
                lame,
                others,
            },
            Squares::NONE,
        );
        for &line in lines {
            let squares: Squares = line.squares.iter().copied().collect();
            let stops_anywhere = line.stops_anywhere();
            match line.mode.hop {
                _ if squares.len() < 2 => rays.leaps |= line.reach(Squares::NONE),
                None if line.mode.is_lame => {
                    rays.lame.push((line.blocker_mask().0, line.stops().0))
                }
                None if stops_anywhere => rays.slides.extend(segments(&line.squares)),
                Some(LONGEST_LINE) if stops_anywhere && !hopped.meets(squares) => {
                    hopped |= squares;
                    rays.hops.extend(segments(&line.squares));
                }
                _ => rays.others.push(line.clone()),
            }
        }
        rays
    }

    #[inline(always)]
    pub fn get(&self, occupied: Bits) -> Bits {
        if self.has_only_leaps {
            return self.leaps;
        }
        let mut reach = self.leaps | slide(&self.slides, occupied);
        if !self.hops.is_empty() {
            let up_to_the_screens = slide(&self.hops, occupied);
            reach |=
                slide(&self.hops, occupied.without(up_to_the_screens)).without(up_to_the_screens);
        }
        for &(way, end) in &self.lame {
            reach |= end.only_if(!way.meets(occupied));
        }
        self.others.iter().fold(reach, |reach, line| reach | line.reach(occupied.into()))
    }
}

fn segments(squares: &[Square]) -> Vec<Segment> {
    let mut segments: Vec<Segment> = Vec::new();
    for (index, square) in squares.iter().enumerate() {
        let rises = index > 0 && squares[index - 1] < *square;
        let goes_on = |last: &&mut Segment| {
            usize::from(last.quarter) == square.quarter()
                && (last.bits.count_ones() == 1 || last.rises == rises)
        };
        match segments.last_mut().filter(goes_on) {
            Some(last) => (last.bits, last.rises) = (last.bits | square.bit(), rises),
            None => segments.push(Segment {
                bits: square.bit(),
                quarter: square.quarter() as u8,
                rises,
                begins_a_line: index == 0,
            }),
        }
    }
    segments
}

/// The squares of each line up to its first blocker, that one included.
#[inline(always)]
fn slide(segments: &[Segment], occupied: Bits) -> Bits {
    let (mut reach, mut is_open) = (Bits::NONE, false);
    for segment in segments {
        let quarter = usize::from(segment.quarter) % LARGE;
        let blockers = segment.bits & occupied.0[quarter];
        let up_to_the_first = if segment.rises {
            blockers ^ blockers.wrapping_sub(1)
        } else {
            u64::MAX << (blockers | 1).ilog2()
        };
        is_open |= segment.begins_a_line;
        reach.0[quarter] |= segment.bits & up_to_the_first & u64::from(is_open).wrapping_neg();
        is_open &= blockers == 0;
    }
    reach
}
