//! The rows of a card below its boxes: bonuses, what rules remember, and head starts.

use serde::Serialize;

use crate::state::scoring::Throw;
use crate::{Award, Card, Dice};

#[derive(Serialize)]
pub(crate) struct Extra {
    pub name: &'static str,
    /// One for each card.
    pub standings: Vec<Cell>,
}

#[derive(Serialize)]
pub(crate) struct Cell {
    pub points: i64,
    /// Words to show in place of the points.
    pub progress: Option<String>,
}

pub(crate) fn extras(dice: &Dice, cards: &[Card]) -> Vec<Extra> {
    let mut rows = Vec::new();
    for (index, keeper) in dice.keepers.iter().enumerate() {
        let cell = |card: &Card| {
            let (points, words) =
                (card.earned[index], keeper.describe(card.standing.memories[index]));
            let is_pending = points == 0 && !card.standing.open.is_empty();
            let progress = match words {
                Some(_) if keeper.is_bonus() && !is_pending => None,
                Some(_) if keeper.is_bonus() && is_settled(dice, card, index) => {
                    Some("missed".into())
                }
                words => words,
            };
            Cell { points, progress }
        };
        let standings: Vec<_> = cards.iter().map(cell).collect();
        if keeper.is_bonus() || standings.iter().any(|cell| cell.progress.is_some()) {
            rows.push(Extra { name: keeper.id(), standings });
        }
    }
    if cards.iter().any(|card| card.head_start != 0) {
        let cell = |card: &Card| Cell { points: card.head_start.into(), progress: None };
        rows.push(Extra { name: "head-start", standings: cards.iter().map(cell).collect() });
    }
    rows
}

/// Whether nothing that could go in an open box would change what a keeper remembers or has paid.
fn is_settled(dice: &Dice, card: &Card, keeper: usize) -> bool {
    let unmoved = Award::remember(card.standing.memories[keeper]);
    let mut rolls = dice.every_roll().into_iter();
    rolls.all(|roll| {
        let throws = [1, card.rolls].map(|number| Throw::nth(roll, number, card.rolls));
        card.standing.open.indices().all(|index| {
            throws.iter().all(|&throw| {
                let in_full = dice.scores_in_full(card, index, throw);
                dice.effect(card, index, throw, in_full).awards[keeper] == unmoved
            })
        })
    })
}
