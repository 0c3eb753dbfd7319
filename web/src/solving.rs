//! The calls that may take long, and how long the page lets them take.

use std::time::Duration;

use serde_json::{Value, json};

use kernel::{Effort, Error, Game, Session};

const HINTS: usize = 3;
/// Tables of this size are most often filled within seconds, even in a browser.
const QUICK_MIB: u64 = 48;

/// A search stops after a second. Exact advice is worth the wait, so it gets all that it needs.
fn for_advice(game: &Game, effort: &Effort) -> Effort {
    if game.reviews() { effort.clone() } else { quick(effort) }
}

pub fn quick(effort: &Effort) -> Effort {
    effort.clone().memory_mib(QUICK_MIB).time(Duration::from_secs(1))
}

pub fn computer_move(session: &Session, effort: &Effort) -> Result<String, Error> {
    session.computer_move(&for_advice(session.game(), effort))
}

/// The best few moves.
pub fn hint(session: &Session, effort: &Effort) -> Result<Value, Error> {
    let position = session.position();
    let advice = position.hint(&for_advice(session.game(), effort))?;
    let moves = advice.moves.iter().take(HINTS).map(|choice| {
        let label = position.clone().play(&choice.text)?.label;
        Ok(json!({ "move": choice.text, "label": label, "value": choice.value, "note": choice.note }))
    });
    let moves: Vec<_> = moves.collect::<Result<_, Error>>()?;
    Ok(json!({
        "moves": moves,
        "meaning": advice.meaning,
        "proven": advice.proven,
        "left_out": advice.left_out,
        "chances": advice.are_chances,
    }))
}

/// The choices that gave points away, the dearest first, each with the lot that came before it.
pub fn review(session: &Session, effort: &Effort) -> Result<Value, Error> {
    let mut slips = session.review(&for_advice(session.game(), effort))?;
    slips.sort_by(|a, b| b.cost.total_cmp(&a.cost));
    let described = slips.iter().map(|slip| {
        let before = session.history()[..slip.entry].last().filter(|entry| entry.player.is_none());
        let mut value = json!(slip);
        value["after"] = json!(before.map(|entry| &entry.played.label));
        value
    });
    Ok(described.collect())
}
