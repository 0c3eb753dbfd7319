//! How the solver states its figures.

use crate::Dice;

/// The solver always maximises. Where the lowest total wins, it multiplies the points by -1.
pub fn sign(dice: &Dice) -> f64 {
    dice.goals.best.sign().into()
}

/// The rules that the solver ignores.
pub fn left_out(dice: &Dice) -> Vec<&'static str> {
    dice.referees.iter().map(|rule| rule.id).collect()
}

/// Rounds to four decimals, since single precision makes any others noise.
pub fn rounded(value: f64) -> f64 {
    // Adding zero turns -0 into 0.
    (value * 1e4).round() / 1e4 + 0.0
}

/// The same for a chance, which may be tiny: five digits, wherever they begin.
pub fn rounded_chance(chance: f64) -> f64 {
    format!("{:.4e}", chance.min(1.0)).parse().unwrap_or(chance)
}
