//! `compare` says what a change does, and no more than it knows.

use rstest::rstest;
use serde_json::json;

use crate::support::{Desk, assert_holds};

#[rstest]
#[case::dice_are_solved(
    "yacht --set yacht.points=0",
    "With perfect play, the expected score falls from 166.96 to"
)]
#[case::mancala_is_solved(
    "kalah-3 --set board.pits=3",
    "With perfect play, the first player's margin"
)]
#[case::no_change("yacht yacht", "stays at 166.96.")]
#[case::bowling_is_for_a_bowler(
    "tenpin no-tap",
    "averages 150, the expected score rises from 150.00 to"
)]
#[case::of_any_average(
    "tenpin no-tap --average 200",
    "averages 200, the expected score rises from 200.00 to"
)]
#[case::chess_is_played(
    "chess --without castling --games 20 --level 1",
    "within chance at 20 games."
)]
#[case::an_unproven_game_is_played("oware --without no-grand-slam --games 20", "Player 1's score")]
#[case::a_referee_is_played("tenpin --with skins --games 20", "Player 1's score")]
#[case::a_head_start_is_played(
    "tenpin --with handicap --set handicap.pins=0,50 --games 100",
    "Player 1's score falls"
)]
#[case::a_game_too_large_is_played_alone(
    "triple-yahtzee --without columns --games 3",
    "The mean total falls"
)]
fn it_opens_with_a_plain_sentence(#[case] arguments: &str, #[case] sentence: &str) {
    let run = Desk::new().run(&format!("compare {arguments}"), "");
    assert_holds(run.out.lines().next().unwrap_or(&run.err), sentence);
}

#[rstest]
fn a_playtest_says_its_level_and_what_the_changed_rule_did() {
    let run = Desk::new().run("compare chess --without castling --games 10 --level 2", "");
    assert_holds(&run.out, "10 games at level 2 (2 plies ahead)");
    assert_holds(&run.out, "`castling` acted in");
}

#[rstest]
fn sets_that_share_few_rules_get_no_sentence_for_each() {
    let run = Desk::new().run("compare kalah oware --games 10 --level 0 --memory 0", "");
    assert_holds(&run.out, "count-capture");
    assert!(!run.out.contains("acted in"), "{}", run.out);
}

#[rstest]
fn exact_figures_and_games_each_name_their_players() {
    let json = Desk::new().run("compare tenpin no-tap --average 200 --games 5 --json", "").json();
    assert_holds(&json["headline"], "averages 200");
    assert_holds(&json["remarks"], "played at level 3 (a bowler who averages 150)");
}

#[rstest]
fn the_fields_of_the_first_release_are_kept_beside_the_playtests() {
    let json =
        Desk::new().run("compare chess --without castling --games 4 --level 0 --json", "").json();
    assert_eq!(json["differences"], json!(["- castling"]));
    assert_eq!(json["solutions"][1]["perft_4"], 197_281);
    assert_eq!(json["playtests"][1]["games"], 4);
}

#[rstest]
fn a_solved_game_is_not_played() {
    assert_eq!(Desk::new().run("compare yacht yacht --json", "").json().get("playtests"), None);
}

#[rstest]
fn a_large_effect_is_found() {
    let json = Desk::new()
        .run("compare oware --set board.stones=2 --games 100 --level 1 --json", "")
        .json();
    assert_eq!(json["different"], true, "{json}");
}

#[rstest]
fn a_set_is_found_to_differ_from_itself_about_once_in_twenty() {
    let is_different = |seed: &u32| {
        let arguments =
            format!("compare oware oware --games 40 --level 0 --seed {seed} --memory 0 --json");
        Desk::new().run(&arguments, "").json()["different"] == true
    };
    assert!((2..=18).contains(&(0..160).filter(is_different).count()));
}
