//! The questions that a dice game asks its rules, and the types that a rule is handed.
//!
//! - `traits.rs`: one trait for each role.
//! - `roll.rs`: some dice, and the patterns that a box looks for.
//! - `boxes.rs`: a box of the card, and sets of boxes.
//! - `card.rs`: one player's score card.
//! - `fill.rs`: what a bonus is told, and what it answers.
//! - `offer.rs`: what a joker rule is told, and what it answers.
//! - `view.rs`: what a rule can see of a turn, and a referee of the whole game.
//! - `reads.rs`: what the rules have looked at, for the solver.

pub(crate) mod boxes;
pub(crate) mod card;
pub(crate) mod fill;
pub(crate) mod offer;
pub(crate) mod reads;
pub(crate) mod roll;
pub(crate) mod traits;
pub(crate) mod view;
