//! Tests of a script's answer, for a role's `#[script(check = …)]`.

use kernel::{Outcome, text};

/// Refuses a `memory` that is too large for the rule's `size`.
pub fn is_a_memory(memory: u16, size: u16) -> Result<(), String> {
    if memory >= size {
        return Err(format!(
            "its answer is {memory}, but a memory must be less than its `size`, which is {size}"
        ));
    }
    Ok(())
}

/// Refuses a `player` who is not among so many `players`.
pub fn is_a_player(player: usize, players: usize) -> Result<(), String> {
    if player >= players {
        let players = text::counted(players, "player");
        return Err(format!("there is no player {player}: the game has {players}, counted from 0"));
    }
    Ok(())
}

/// Refuses an `outcome` whose winners are not among so many `players`.
pub fn is_an_outcome(outcome: &Option<Outcome>, players: usize) -> Result<(), String> {
    let mut winners = outcome.iter().flat_map(|outcome| &outcome.winners);
    winners.try_for_each(|&winner| is_a_player(winner, players))
}
