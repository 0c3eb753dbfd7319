//! The Mancala search, against plain minimax.

use std::collections::HashMap;
use std::time::Duration;

use houserules::{Effort, Position, Random, Turn};
use rstest::rstest;

use crate::support::{game, set, stirred};

/// The first player's final margin. The key is the whole position.
fn minimax(position: &Position, known: &mut HashMap<String, i64>) -> i64 {
    let Turn::Player(mover) = position.turn() else {
        return position.scores()[0] - position.scores()[1];
    };
    if let Some(&value) = known.get(&position.text()) {
        return value;
    }
    let values = position.moves().into_iter().map(|pit| minimax(&after(position, &pit), known));
    let value = if mover == 0 { values.max() } else { values.min() }.unwrap();
    known.insert(position.text(), value);
    value
}

fn after(position: &Position, pit: &str) -> Position {
    let mut next = position.clone();
    next.apply(pit).unwrap();
    next
}

#[rstest]
#[case::built_in_rules("kalah")]
#[case::a_capture_that_reads_the_stores("kalah +test-underdog")]
#[case::a_turn_that_favours_one_player("kalah +test-handicap")]
fn small_random_boards_are_solved_as_minimax_solves_them(#[case] base: &str) {
    let mut proven = 0;
    for seed in 0..40 {
        let mut random = Random::new(seed);
        let (pits, stones) =
            *random.pick(&[(1, 9), (2, 3), (2, 6), (3, 2), (3, 3), (4, 1), (5, 1)]).unwrap();
        let base = set(&format!("{base} board.pits={pits} board.stones={stones}"));
        let Ok(game) = stirred(base, random.below(4), &mut random).build() else { continue };
        if game
            .set()
            .rules()
            .any(|(rule, _)| rule.role == "sowing" && rule.about.id != "store-sowing")
        {
            continue;
        }
        let (start, known) = (game.start().unwrap(), &mut HashMap::new());
        let effort = Effort::default().threads(1 + seed as usize % 3).memory_mib(seed % 2);
        assert_eq!(
            start.solve(&effort).unwrap().value(),
            Some(minimax(&start, known) as f64),
            "{}",
            game.set().to_toml()
        );
        for choice in start.advise(&effort).into_iter().flat_map(|advice| advice.moves) {
            assert_eq!(choice.value, minimax(&after(&start, &choice.text), known) as f64);
        }
        proven += 1;
    }
    assert!(proven >= 15, "only {proven} sets were tried");
}

#[test]
fn solve_speaks_for_the_first_player_and_advice_for_the_mover() {
    let position = game("kalah").position("1,0,0,0,0,0,2,0,0,0,0,0,1,9/2").unwrap();
    assert_eq!(position.solve(&Effort::default()).unwrap().value(), Some(-7.0));
    let advice = position.advise(&Effort::default()).unwrap();
    assert_eq!((advice.moves[0].value, advice.proven), (7.0, true));
}

#[rstest]
#[case::time_runs_out("kalah board.stones=6", Effort::default().time(Duration::ZERO))]
#[case::positions_can_repeat("oware", Effort::default().depth(4))]
#[case::the_largest_board("kalah board.pits=15 board.stones=100", Effort::default().time(Duration::from_millis(50)))]
fn an_unfinished_search_gives_a_move_and_says_so(#[case] recipe: &str, #[case] effort: Effort) {
    let start = game(recipe).start().unwrap();
    let advice = start.advise(&effort).unwrap();
    assert_eq!((advice.proven, advice.moves.len()), (false, start.moves().len()));
    assert_eq!(start.solve(&effort).unwrap().figure("proven").unwrap(), false);
}

#[test]
fn a_game_that_only_circles_ends_at_the_limit() {
    let mut position =
        game("oware -repeated-position").position("0,0,0,0,0,1,23,0,0,0,0,0,1,23/1").unwrap();
    let plies =
        std::iter::from_fn(|| position.moves().pop().map(|pit| position.apply(&pit))).count();
    assert_eq!(plies, 1000);
}
