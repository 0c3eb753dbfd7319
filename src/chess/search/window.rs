//! The window of a search.

use super::node::WIN;

/// Whether a value is the true one, or the true one is at least or at most that.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Bound {
    Exact,
    Lower,
    #[default]
    Upper,
}

/// The values between which a search must be exact.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    pub const WHOLE: Self = Self { alpha: -WIN, beta: WIN };

    /// A null window only asks whether the value is more than `alpha`.
    pub fn above(alpha: i32) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    pub fn is_null(self) -> bool {
        self.beta == self.alpha + 1
    }

    pub fn bound(self, value: i32) -> Bound {
        match value {
            _ if value >= self.beta => Bound::Lower,
            _ if value <= self.alpha => Bound::Upper,
            _ => Bound::Exact,
        }
    }
}
