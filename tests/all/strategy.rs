//! The worked examples in a set's note `strategy`, checked against the solver.

use houserules::Effort;
use rstest::rstest;
use serde_json::Value;

use crate::support::game;

#[rstest]
fn the_solver_confirms_every_example(#[values("basic", "advanced")] chapter: &str) {
    let game = game("yahtzee");
    let strategy: Value = game.set().note("strategy").unwrap();
    let tips = strategy[chapter].as_array().unwrap();
    assert!(!tips.is_empty());
    for tip in tips {
        let [card, dice, best, tempting] =
            ["card", "dice", "best", "tempting"].map(|key| tip[key].as_str().unwrap_or_default());
        let position = game.position(&format!("{card}/{dice}/{}", tip["rolls_left"])).unwrap();
        let moves = position.advise(&Effort::default()).unwrap().moves;
        let lesser = moves.iter().find(|choice| choice.text == tempting).unwrap();
        let lost = ((moves[0].value - lesser.value) * 10.0).round() / 10.0;
        assert_eq!((moves[0].text.as_str(), Some(lost)), (best, tip["cost"].as_f64()), "{tip}");
    }
}
