//! The Mancala search, against plain minimax.

use std::collections::HashMap;
use std::time::Duration;

use houserules::{Effort, Game, Position, Random, Turn};
use rstest::rstest;

use crate::support::{game, set, stirred};

/// The first player's margin at the end, or else after so many plies. The key is the whole position.
fn minimax(position: &Position, plies: u32, known: &mut HashMap<(String, u32), i64>) -> i64 {
    let (Turn::Player(mover), 1..) = (position.turn(), plies) else {
        return position.scores()[0] - position.scores()[1];
    };
    let key = (position.text(), plies);
    if let Some(&value) = known.get(&key) {
        return value;
    }
    let moves = position.moves().into_iter();
    let values = moves.map(|pit| minimax(&after(position, &pit), one_less(plies), known));
    let value = if mover == 0 { values.max() } else { values.min() }.unwrap();
    known.insert(key, value);
    value
}

const TO_THE_END: u32 = u32::MAX;

fn one_less(plies: u32) -> u32 {
    if plies == TO_THE_END { plies } else { plies - 1 }
}

fn after(position: &Position, pit: &str) -> Position {
    let mut next = position.clone();
    next.apply(pit).unwrap();
    next
}

/// Whether the value was proven. Where positions can repeat none is, and a search of a few plies is
/// held to minimax of as many.
fn assert_solved_as_minimax(game: &Game, effort: Effort) -> bool {
    let (start, known, rules) = (game.start().unwrap(), &mut HashMap::new(), game.set().to_toml());
    let solution = start.solve(&effort).unwrap();
    let is_proven = solution.figure("proven").unwrap() == true;
    let (plies, effort) = if is_proven { (TO_THE_END, effort) } else { (3, effort.depth(3)) };
    let value = start.solve(&effort).unwrap().value();
    assert_eq!(value, Some(minimax(&start, plies, known) as f64), "{rules}");
    if start.turn().outcome().is_none() {
        let advice = start.advise(&effort).unwrap();
        assert_eq!(
            (advice.proven, advice.moves.len()),
            (is_proven, start.moves().len()),
            "{rules}"
        );
        for choice in advice.moves {
            let plain = minimax(&after(&start, &choice.text), one_less(plies), known);
            assert_eq!(choice.value, plain as f64, "{}: {rules}", choice.text);
        }
    }
    is_proven
}

#[rstest]
#[case::built_in_rules("kalah", 15)]
#[case::a_capture_that_reads_the_stores("kalah +test-underdog", 15)]
#[case::a_turn_that_favours_one_player("kalah +test-handicap", 15)]
#[case::a_sowing_that_skips_its_pit("kalah -store-sowing +test-skipping", 15)]
#[case::a_sowing_that_can_circle("oware -repeated-position", 0)]
fn small_random_boards_are_solved_as_minimax_solves_them(
    #[case] base: &str,
    #[case] fewest_proofs: usize,
) {
    let (mut tried, mut proven) = (0, 0);
    for seed in 0..40 {
        let mut random = Random::new(seed);
        let (pits, stones) =
            *random.pick(&[(1, 9), (2, 3), (2, 6), (3, 2), (3, 3), (4, 1), (5, 1)]).unwrap();
        let base = set(&format!("{base} board.pits={pits} board.stones={stones}"));
        let Ok(game) = stirred(base, random.below(4), &mut random).build() else { continue };
        let effort = Effort::default().threads(1 + seed as usize % 3).memory_mib(seed % 2);
        proven += usize::from(assert_solved_as_minimax(&game, effort));
        tried += 1;
    }
    assert!(tried >= 20 && proven >= fewest_proofs, "{proven} of {tried} sets were proven");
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
