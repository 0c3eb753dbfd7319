//! Sixteen numbers side by side, in loops that the compiler turns into vector instructions.
//!
//! The solver does the same sums for many states that differ only in their memory. It gives each
//! such state a *lane*, and so solves sixteen at once. Each operation must equal the same one on a
//! single `f32`, lane by lane.

use std::array;
use std::ops::{Add, Mul, Sub};

pub(crate) const LANES: usize = 16;

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(crate) struct Lanes(pub [f32; LANES]);

impl Lanes {
    #[inline(always)]
    pub fn all(value: f32) -> Self {
        Self([value; LANES])
    }

    /// Unlike `f32::max`, this is one instruction. There are no NaNs to look out for.
    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        self.each(other, |a, b| if a > b { a } else { b })
    }

    #[inline(always)]
    pub fn is_zero(self) -> bool {
        self.0.iter().fold(0, |bits, lane| bits | lane.to_bits()) == 0
    }

    /// Moves out the lanes in which `value` reaches `best`, leaving zeros.
    #[inline(always)]
    pub fn take_where_best(&mut self, value: Self, best: Self) -> Self {
        let taken =
            Self(array::from_fn(
                |lane| if value.0[lane] >= best.0[lane] { self.0[lane] } else { 0.0 },
            ));
        *self = *self - taken;
        taken
    }

    /// These numbers in the lanes where `rank` reaches `needed`, and elsewhere the worst there is.
    #[inline(always)]
    pub fn where_ranked(self, rank: Self, needed: Self) -> Self {
        Self(array::from_fn(
            |lane| if rank.0[lane] >= needed.0[lane] { self.0[lane] } else { f32::MIN },
        ))
    }

    #[inline(always)]
    fn each(mut self, other: Self, combine: impl Fn(f32, f32) -> f32) -> Self {
        for lane in 0..LANES {
            self.0[lane] = combine(self.0[lane], other.0[lane]);
        }
        self
    }
}

impl Add for Lanes {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.each(other, |a, b| a + b)
    }
}

impl Sub for Lanes {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.each(other, |a, b| a - b)
    }
}

impl Mul<f32> for Lanes {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f32) -> Self {
        self.each(Self::all(factor), |a, b| a * b)
    }
}
