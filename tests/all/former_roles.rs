//! Scripts that play a role which has since become part of a wider one.

use houserules::{Effort, Session};
use rstest::rstest;

use crate::support::{assert_holds, fixture, script, scripted, set};

/// Each script plays the former role beside the one that took its place.
#[rstest]
#[case::tally("tally", "qn1Bbr2/5k2/2B1nQr1/1p3P2/pP1P4/P6N/2K4P/RN5R b - - 0+4 4 47")]
#[case::shelter("shelter", "1R5Q/7k/P3N1pr/2p5/r3b2P/3P3P/2PK4/1N3BR1 b - - 1 52")]
fn a_saved_game_of_chess_ends_as_it_did(#[case] role: &str, #[case] fen: &str) {
    let session = Session::from_json(&fixture(&format!("save-2-{role}.json"))).unwrap();
    assert_eq!(session.position().text(), fen);
    assert_eq!(session.position().turn().to_string(), "player 1 wins");
}

#[test]
fn a_saved_game_of_bowling_has_the_scores_that_it_had() {
    let session = Session::from_json(&fixture("save-2-counting.json")).unwrap();
    assert_eq!(session.position().scores(), [153, 98]);
}

#[rstest]
#[case::counting(
    "no-tap",
    "no-tap -no-tap",
    "counting",
    "fn count(earlier, standing, pins) { if earlier == [] && pins >= 9 { standing } else { pins } }",
    "9,9,9,9,9,9,9,9,9,9,9"
)]
#[case::tally(
    "three-check",
    "three-check -third-check",
    "tally",
    "fn target() { 3 } fn counts(after) { after.is_check() }",
    "e4,e5,Bc4,Nc6,Bxf7,Kxf7,Qh5,g6"
)]
#[case::shelter(
    "atomic",
    "atomic -touching-kings",
    "shelter",
    "fn squares(other) { if other == () { !\"a1\".around() | \"a1\".around() } else { other.around() } }",
    "e4,e5,Ke2,Ke7,Kd3,Kd6,Kc4"
)]
fn a_script_plays_as_the_rule_that_had_its_role(
    #[case] built_in: &str,
    #[case] without_the_rule: &str,
    #[case] role: &str,
    #[case] code: &str,
    #[case] moves: &str,
) {
    let former = scripted(without_the_rule, &format!("role: \"{role}\""), code);
    former.check().unwrap();
    let [expected, found] = [set(built_in), former].map(|set| {
        let mut position = set.build().unwrap().start().unwrap();
        moves.split(',').for_each(|text| position.apply(text).unwrap());
        (position.text(), position.scores(), position.perft(3, &Effort::default()).unwrap())
    });
    assert_eq!(found, expected);
}

#[test]
fn a_missing_function_is_named() {
    let text = script("chess", "role: \"tally\"", "fn target() { 3 }");
    let error = set("chess").with_script("mine.rhai", &text).unwrap_err();
    assert_holds(error, "the role \"tally\" needs `counts`");
}

#[test]
fn a_set_has_only_one_tally() {
    let error = set("three-check").with("third-check as more").unwrap().build().err().unwrap();
    assert_holds(error, "both decide the tally");
}
