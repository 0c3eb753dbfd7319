//! Reviews a game: compares each move that a person made with the solver's best.

use serde::Serialize;

use crate::{Advice, Effort, Entry, Error, Position, Session, Turn};

/// A smaller loss would be shown as 0.00.
const SMALLEST_COST: f64 = 0.005;

/// A move that was not the best one, as found by [`Session::review`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Slip {
    /// Its index in the history.
    pub entry: usize,
    /// Who made it, counted from 0.
    pub player: usize,
    /// The move that was made.
    pub chosen: String,
    /// The move that was best.
    pub best: String,
    /// How many expected points were lost.
    pub cost: f64,
}

impl Session {
    /// Every move by a person that lost expected points, in the order that they were made.
    pub fn review(&self, effort: &Effort) -> Result<Vec<Slip>, Error> {
        if !self.game().reviews() {
            let game = self.game().set().game();
            return Err(Error::Unsupported(format!("there is no review for {game}")));
        }
        let (mut position, mut slips) = (self.first_position().clone(), Vec::new());
        let effort = &effort.started();
        for (entry, Entry { player, played }) in self.history().iter().enumerate() {
            if let Some(player) = *player
                && self.is_person(player)
                && position.turn() != Turn::Chance
                && let Some((best, cost)) = better_move(&position, &played.text, effort)?
            {
                slips.push(Slip { entry, player, chosen: played.text.clone(), best, cost });
            }
            position.apply(&played.text)?;
        }
        Ok(slips)
    }
}

/// The best move and how much more it is worth, if `chosen` was a mistake.
fn better_move(
    position: &Position,
    chosen: &str,
    effort: &Effort,
) -> Result<Option<(String, f64)>, Error> {
    let Advice { moves, proven, .. } = position.advise(effort)?;
    if !proven {
        effort.check()?;
        return Err(Error::Limit(
            "the game is too large to solve, so it cannot be reviewed".into(),
        ));
    }
    // It is no mistake to give up points for the best chance to win.
    let plays_to_win = position.hint(effort).is_ok_and(|hint| {
        let mut best = hint.moves.iter().filter(|choice| choice.value == hint.moves[0].value);
        hint.are_chances && best.any(|choice| choice.text == chosen)
    });
    // A hint that ran out of time says nothing about the chance to win.
    effort.check()?;
    if plays_to_win {
        return Ok(None);
    }
    let Some(chosen) = moves.iter().find(|choice| choice.text == chosen) else { return Ok(None) };
    let cost = (moves[0].value - chosen.value).abs();
    Ok((cost >= SMALLEST_COST).then(|| (moves[0].text.clone(), cost)))
}
