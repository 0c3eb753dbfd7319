//! The games that were built last. Keeping them keeps what their solvers have worked out.

use std::sync::{Mutex, PoisonError};

use kernel::{Error, Game, RuleSet};

const KEPT: usize = 4;

/// The game of each rule-set file, the most recently used last.
static RECENT: Mutex<Vec<(String, Game)>> = Mutex::new(Vec::new());

/// [`RuleSet::build`], unless it was done lately and no script has failed since.
pub fn build(set: &RuleSet) -> Result<Game, Error> {
    let file = set.to_toml();
    let mut recent = RECENT.lock().unwrap_or_else(PoisonError::into_inner);
    recent.retain(|(_, game)| game.fault().is_ok());
    let game = match recent.iter().position(|(other, _)| *other == file) {
        Some(index) => recent.remove(index).1,
        None => set.build()?,
    };
    if recent.len() == KEPT {
        recent.remove(0);
    }
    recent.push((file, game.clone()));
    Ok(game)
}
