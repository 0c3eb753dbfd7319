//! A cache of the games that were built most recently, and so of what their solvers have worked
//! out.

use std::sync::{Mutex, PoisonError};

use kernel::{Effort, Error, Game, RuleSet};

const KEPT: usize = 4;

/// The game of each rule-set file, the most recently used last.
static RECENT: Mutex<Vec<(String, Game)>> = Mutex::new(Vec::new());

/// Builds the set's game, or reuses the cached one if no script has failed in it.
pub fn build(set: &RuleSet, effort: &Effort) -> Result<Game, Error> {
    let file = set.to_toml();
    if let Some(game) = touch(&file, None) {
        return Ok(game);
    }
    // The list is not locked meanwhile, so a slow build holds up no other game.
    let game = set.build_within(effort)?;
    Ok(touch(&file, Some(&game)).unwrap_or(game))
}

/// Marks the cached game of `file` as the most recently used. If there is none, it caches `new`.
fn touch(file: &str, new: Option<&Game>) -> Option<Game> {
    let mut recent = RECENT.lock().unwrap_or_else(PoisonError::into_inner);
    recent.retain(|(_, game)| game.fault().is_ok());
    let game = match recent.iter().position(|(other, _)| other == file) {
        Some(index) => recent.remove(index).1,
        None => new?.clone(),
    };
    if recent.len() == KEPT {
        recent.remove(0);
    }
    recent.push((file.into(), game.clone()));
    Some(game)
}
