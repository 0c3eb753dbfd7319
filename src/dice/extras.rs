//! The rows of a card below its boxes: bonuses, what rules remember, and head starts.

use serde::Serialize;

use super::{Card, Dice};

#[derive(Serialize)]
pub(super) struct Extra {
    pub name: &'static str,
    /// One for each card.
    pub standings: Vec<Cell>,
}

#[derive(Serialize)]
pub(super) struct Cell {
    pub points: i64,
    /// Words to show in place of the points.
    pub progress: Option<String>,
}

pub(super) fn extras(dice: &Dice, cards: &[Card]) -> Vec<Extra> {
    let mut rows = Vec::new();
    for (index, keeper) in dice.keepers.iter().enumerate() {
        let cell = |card: &Card| {
            let (points, words) =
                (card.earned[index], keeper.describe(card.standing.memories[index]));
            let is_pending = points == 0 && !card.standing.open.is_empty();
            Cell { points, progress: words.filter(|_| is_pending || !keeper.is_bonus()) }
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
