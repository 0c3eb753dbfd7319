//! `--vary`, `--aim`, skill and credit.

use houserules::{Effort, Playtest};
use rstest::rstest;
use serde_json::{Value, json};

use crate::support::{ALL_EVEN, Desk, assert_holds, game, solved_value};

fn rows(arguments: &str, field: &str) -> Value {
    let json = Desk::new().run(&format!("{arguments} --json"), "").json();
    json["rows"].as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

#[rstest]
#[case::a_range_has_both_ends("1..3", json!([1, 2, 3]))]
#[case::a_step("1..5:2", json!([1, 3, 5]))]
#[case::a_step_stops_short_of_an_end_that_it_misses("1..4:2", json!([1, 3]))]
#[case::a_list_keeps_its_order("3,1", json!([3, 1]))]
#[case::both_with_spaces("1~..=~2,~5", json!([1, 2, 5]))]
fn values_are_read(#[case] typed: &str, #[case] values: Value) {
    let rows =
        rows(&format!("solve kalah --set board.pits=2 --vary board.stones={typed}"), "values");
    let stones = rows.as_array().unwrap().iter().map(|it| it["board.stones"].clone());
    assert_eq!(Value::from_iter(stones), values);
}

#[rstest]
fn each_cell_of_a_grid_is_a_single_solve_and_the_last_parameter_changes_fastest() {
    let singles = [(2, 1), (2, 2), (3, 1), (3, 2)].map(|(pits, stones)| {
        solved_value(&format!("kalah board.pits={pits} board.stones={stones}")) as i64
    });
    assert_eq!(
        rows("solve kalah --vary board.pits=2,3 --vary board.stones=1..2", "value"),
        json!(singles)
    );
}

#[rstest]
#[case::backwards("board.pits=4..2", "backwards")]
#[case::empty("board.pits=", "no values")]
#[case::no_step("board.pits=1..4:0", "step")]
#[case::not_numbers("board.pits=2-4", "whole numbers")]
#[case::a_long_range("board.pits=-9000000000000000000..9000000000000000000", "limit of 10000")]
#[case::a_large_grid("board.pits=1..101 --vary board.stones=1..100", "10100")]
#[case::twice("board.pits=2 --vary board.pits=3", "twice")]
#[case::a_misspelt_parameter("board.pit=2", "did you mean `pits`")]
#[case::an_item_of_no_list("board.pits.2=2", "list")]
#[case::a_misspelt_figure("board.pits=2 --figure valu", "did you mean `value`")]
#[case::only_refused_values("board.pits=0,99", "from 1 to 15")]
fn a_bad_study_is_refused(#[case] arguments: &str, #[case] cause: &str) {
    let run = Desk::new().run(&format!("solve kalah --vary {arguments}"), "");
    assert_eq!((run.status, &*run.out), (2, ""));
    assert_holds(run.err, cause);
}

#[rstest]
fn a_refused_or_unproven_cell_says_so_and_the_rest_go_on() {
    let run = Desk::new().run("solve kalah --vary board.pits=0,15,1 --time 2 --csv", "");
    let lines = Vec::from_iter(run.out.lines());
    assert_eq!((run.status, lines[0]), (0, "board.pits,first player's margin,low,high,remark"));
    assert_holds(lines[1], "takes a whole number");
    assert_holds(lines[2], ",not proven");
    assert_eq!(lines[3], format!("1,{0},{0},{0},", solved_value("kalah board.pits=1")));
}

#[rstest]
#[case::a_number("solve tenpin --average 150 --vary frames.count --aim 44", json!({ "frames.count": 3 }))]
#[case::the_original_value("solve yacht --set yacht.points=90 --vary yacht.points --aim same", json!({ "yacht.points": 50 }))]
#[case::a_drawn_game("solve kalah-empty-capture --set board.pits=3 --vary board.stones=3,2,1 --aim fair", json!({ "board.stones": 1 }))]
#[case::equal_bowlers_need_equal_handicaps("solve tenpin --with handicap --set handicap.pins=17 --average 160,160 --vary handicap.pins.2 --aim fair", json!({ "handicap.pins.2": 17 }))]
#[case::a_box_as_good_as_its_twin("solve yacht --vary big-straight.points=10,30,60 --figure boxes.big-straight.mean --aim boxes.little-straight.mean", json!({ "big-straight.points": 30 }))]
#[case::in_a_playtest("playtest tenpin --with handicap --level 2,4 --games 200 --vary handicap.pins=0..120:60 --aim fair", json!({ "handicap.pins": 60 }))]
fn an_aim_finds_the_closest_value(#[case] arguments: &str, #[case] values: Value) {
    assert_eq!(
        Desk::new().run(&format!("{arguments} --json"), "").json()["closest"]["values"],
        values
    );
}

#[rstest]
#[case::out_of_reach(
    "solve yacht --vary yacht.points=1,2 --aim 900",
    "No value that was tried reaches"
)]
#[case::luck_is_no_trend(
    "playtest tenpin --games 20 --vary frames.count=9,10",
    "no sure difference"
)]
fn a_finding_claims_no_more_than_was_found(#[case] arguments: &str, #[case] words: &str) {
    assert_holds(Desk::new().run(arguments, "").out, words);
}

#[rstest]
fn each_row_of_a_comparison_has_its_usual_fields() {
    let differences = rows("compare yacht --no-skill --vary yacht.points=50,60", "differences");
    assert_eq!(differences, json!([[], ["yacht.points: 50 → 60"]]));
}

#[rstest]
fn a_match_of_two_averages_agrees_with_a_playtest() {
    let exact =
        Desk::new().run("solve tenpin --average 120,150 --json", "").json()["value"].as_f64();
    let played =
        Playtest::default().levels(&[2, 3]).games(3000).run(&game("tenpin"), &Effort::default());
    let score = played.unwrap().first_player;
    assert!((score.low..score.high).contains(&exact.unwrap()), "{exact:?} {score:?}");
}

#[rstest]
fn each_level_of_dice_scores_more_than_the_one_below(#[values("yahtzee", "yacht")] set: &str) {
    let playtest = Playtest::default().levels(&[0, 1, 2, 3]).games(1500);
    let scores = playtest.run(&game(set), &Effort::default()).unwrap().scores;
    assert!(scores.windows(2).all(|pair| pair[0].high < pair[1].low), "{scores:?}");
}

#[rstest]
fn a_shorter_game_of_bowling_is_more_one_of_luck() {
    let json = Desk::new().run("compare tenpin --set frames.count=1 --games 600 --json", "").json();
    assert_holds(&json["remarks"], "The game is more one of luck");
    let [long, short] = [0, 1].map(|set| json["skill"][set][1]["games_to_tell"].as_u64().unwrap());
    assert!(long <= 10 && short > 2 * long, "{long} {short}");
}

#[rstest]
#[case::a_new_box("--with all_even.rhai", "yacht +worthless-box", "is the extra turn")]
#[case::a_lost_box("--without choice", "yacht -choice +worthless-box", "is the lost turn")]
fn a_box_is_credited_only_with_what_a_worthless_one_lacks(
    #[case] change: &str,
    #[case] control: &str,
    #[case] words: &str,
) {
    let desk = Desk::new().with("all_even.rhai", ALL_EVEN);
    let json = desk.run(&format!("compare yacht {change} --no-skill --json"), "").json();
    let [before, after] = [0, 1].map(|set| json["solutions"][set]["value"].as_f64().unwrap());
    let turn =
        if after > before { solved_value(control) - before } else { after - solved_value(control) };
    assert!(
        (json["credit"]["placebo"].as_f64().unwrap() - turn).abs() < 0.001,
        "{}",
        json["credit"]
    );
    assert_holds(&json["remarks"][0], words);
}

#[rstest]
fn a_box_in_place_of_another_needs_no_credit() {
    let run =
        Desk::new().run("compare yacht --without choice --with two-pairs --no-skill --json", "");
    assert_eq!(run.json().get("credit"), None);
}

#[rstest]
fn players_are_not_offered_a_placebo() {
    assert!(!Desk::new().run("list dice", "").out.contains("worthless"));
}
