//! What a game may do besides playing by its rules. Each trait has a default for every method, so a
//! game writes only those that it does better, and registers them with `capability!`.

pub(crate) mod checker;
pub(crate) mod presenter;
pub(crate) mod registration;
pub(crate) mod solver;
