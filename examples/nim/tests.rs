use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use houserules::{Drawing, Effort, Evaluator, Game, Player, RuleSet, Session, Turn, tree_search};
use rstest::rstest;

use super::game::{Nim, State};

fn nim(most: u8) -> Game {
    RuleSet::usual("nim").unwrap().set("take-a-few.most", most).unwrap().build().unwrap()
}

#[rstest]
fn every_rule_keeps_its_contract() {
    houserules::assert_conformance();
}

/// Bouton's theorem: the mover loses just where the piles, each modulo one more than the most that
/// may be taken, have an exclusive or of zero.
#[rstest]
fn the_solver_agrees_with_the_theory(#[values(1, 3, 9)] most: u8) {
    let game = nim(most);
    for piles in (0..216_u8).map(|number| [number / 36, number / 6 % 6, number % 6]) {
        let sum = piles.iter().fold(0, |sum, held| sum ^ (held % (most + 1)));
        let position = game.position(&piles.map(|held| held.to_string()).join(",")).unwrap();
        let value = position.solve(&Effort::default()).unwrap().value();
        assert_eq!(value, Some(if sum == 0 { -1.0 } else { 1.0 }), "{piles:?}");
    }
}

/// Whether the general search, moving now, wins against every defence.
fn search_wins(nim: &Nim, state: &State, known: &mut HashMap<String, bool>) -> bool {
    if let Some(&wins) = known.get(&nim.write_position(state)) {
        return wins;
    }
    let effort = Effort::default().depth(8);
    let Ok(advice) = tree_search(nim, state, &effort) else { return false };
    let (mut after, mut answers) = (state.clone(), Vec::new());
    nim.play(&mut after, nim.read_move(state, &advice.moves[0].text).unwrap());
    nim.moves(&after, &mut answers);
    let wins = answers.into_iter().all(|answer| {
        let mut next = after.clone();
        nim.play(&mut next, answer);
        nim.turn(&next) == Turn::Player(0) && search_wins(nim, &next, known)
    });
    known.insert(nim.write_position(state), wins);
    wins
}

#[rstest]
#[case::the_usual_game(3, "21")]
#[case::a_long_game(3, "63")]
#[case::three_piles(9, "3,4,5")]
#[case::four_piles(9, "1,2,4,6")]
fn the_general_search_never_loses_a_won_game(#[case] most: u8, #[case] piles: &str) {
    let game = nim(most);
    let nim: &Nim = game.evaluator().unwrap();
    assert!(search_wins(nim, &nim.read_position(piles).unwrap(), &mut HashMap::new()));
}

#[rstest]
#[case::time(Effort::default().time(Duration::from_millis(20)))]
#[case::memory(Effort::default().memory_mib(1))]
fn a_large_game_stops_at_its_limit_and_says_so(#[case] effort: Effort) {
    let has_reported = Arc::new(AtomicBool::new(false));
    let flag = has_reported.clone();
    let effort = effort.on_progress(move |_, _| flag.store(true, Relaxed));
    let position = nim(3).position("99,98,97,96,95,94,93,92").unwrap();
    assert_eq!(position.solve(&effort).unwrap().figure("proven").unwrap(), false);
    assert!(has_reported.load(Relaxed));
}

#[rstest]
fn a_record_replays_to_where_it_was_written() {
    let game = nim(3);
    let mut session = Session::new(&game, vec![Player::human("North"); 2], 0, None).unwrap();
    session.play("3").unwrap();
    let format = game.records().unwrap();
    let file = format.write(&session).unwrap();
    let recorded = format.read(Box::new(file.as_bytes()), &game).unwrap().next().unwrap().unwrap();
    assert_eq!((recorded.plies, recorded.position.unwrap().text()), (1, "18/2".into()));
}

#[rstest]
fn the_score_is_the_winning_move() {
    assert_eq!(nim(3).score_text("6").unwrap().text(), "Take 2.");
}

#[rstest]
fn the_board_has_a_match_for_each_in_the_piles() {
    let Some(Drawing::Svg(svg)) = nim(3).position("2,3").unwrap().drawing() else { panic!() };
    assert_eq!(svg.matches("data-move").count(), 5);
}

#[rstest]
fn a_script_can_play_its_roles() {
    let guide = include_str!("roles.md");
    let sample = guide.split_once("```rhai\n").unwrap().1.split_once("```").unwrap().0;
    let set = RuleSet::usual("nim").unwrap().with_script("squares.rhai", sample).unwrap();
    assert_eq!(set.build().unwrap().start().unwrap().moves(), ["1", "2", "3", "4", "9", "16"]);
}
