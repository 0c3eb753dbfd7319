//! A flag is used or refused, and what the command is given is not dropped.

use rstest::rstest;

use crate::support::{ALL_EVEN, Desk, assert_holds, script};

#[rstest]
#[case::depth_in_dice("advise yacht --dice 12345 --rolls-left 0 --depth 2", "no use for --depth")]
#[case::depth_in_bowling("advise tenpin --depth 2", "no use for --depth")]
#[case::depth_with_a_target(
    "advise yacht --dice 12345 --rolls-left 0 --depth 2 --target 9",
    "--target"
)]
#[case::a_handicap_for_one_line("score tenpin X --basis 220", "--basis")]
#[case::columns_for_a_roll("score yahtzee 22555 --columns name", "--columns")]
#[case::a_card_beside_a_position("advise yacht --position=-/66666/2 --card ones=3", "--card")]
#[case::rolls_beside_a_position("advise yacht --position=-/66666/2 --rolls-left 1", "--rolls-left")]
#[case::real_dice_in_chess("play chess --real-dice", "no use for --real-dice")]
#[case::a_change_to_a_rule("show chance --set full-house.points=1", "`chance` is a rule")]
#[case::a_change_to_a_script("show all_even.rhai --with chance", "is a rule")]
#[case::completions_as_json("completions bash --json", "no form in JSON")]
fn a_flag_with_no_use_is_refused(#[case] arguments: &str, #[case] cause: &str) {
    let run = Desk::new().with("all_even.rhai", ALL_EVEN).run(arguments, "");
    assert_holds(&run.err, cause);
    assert_eq!(run.status, 2);
}

const BEGIN: &str = "play yahtzee --save game.json --players North,computer:0,computer:0 --seed 1 \
    --with all_even.rhai --set full-house.points=30";

#[rstest]
#[case::other_players("play yahtzee --save game.json --players South", "--players")]
#[case::another_seed("play yahtzee --save game.json --seed 2", "--seed")]
#[case::real_dice("play yahtzee --save game.json --real-dice", "--real-dice")]
#[case::another_position("play yahtzee --save game.json --position ones=3/-/3", "--position")]
#[case::another_value("play yahtzee --save game.json --set full-house.points=40", "--set")]
#[case::another_rule("replay yahtzee --file game.json --with two-pairs", "--with")]
fn a_flag_that_does_not_fit_the_saved_game_is_refused(#[case] arguments: &str, #[case] flag: &str) {
    let desk = Desk::new().with("all_even.rhai", ALL_EVEN);
    desk.run(BEGIN, "");
    let (saved, run) = (desk.read("game.json"), desk.run(arguments, "chance"));
    assert_holds(&run.err, flag);
    assert_eq!((run.status, desk.read("game.json")), (2, saved));
}

#[rstest]
#[case::the_same_command(BEGIN, ALL_EVEN.into())]
#[case::even_after_an_edit(BEGIN, ALL_EVEN.replace("points: 20", "points: 25"))]
#[case::or_one_with_no_flags("play yahtzee --save game.json", ALL_EVEN.into())]
fn a_saved_game_is_resumed_by(#[case] arguments: &str, #[case] edited: String) {
    let desk = Desk::new().with("all_even.rhai", ALL_EVEN);
    desk.run(BEGIN, "");
    let run = desk.with("all_even.rhai", edited).run(arguments, "chance");
    assert_eq!(run.status, 0, "{run:?}");
}

#[rstest]
#[case::legal_moves("e4\ne5\n", 0)]
#[case::an_illegal_one_among_them("e4\ne4\ne5\n", 1)]
fn a_piped_game_ends_with_the_status_of_its_moves(#[case] moves: &str, #[case] status: i32) {
    let run = Desk::new().run("play chess --json", moves);
    assert_eq!((run.status, &run.json()["plies"]), (status, &2.into()));
}

#[test]
fn a_comparison_that_is_solved_is_played_too_at_the_level_asked_for() {
    let run = Desk::new().run("compare yacht --set dice.rolls=2 --level 0 --games 4 --json", "");
    assert_eq!(run.json()["playtests"][1]["played_at"], "level 0 (random moves)");
}

#[test]
fn a_playtest_gives_a_games_length_in_each_players_moves() {
    let playtest = "playtest chess --games 2 --level 0";
    let plies =
        Desk::new().run(&format!("{playtest} --json"), "").json()["plies"].as_f64().unwrap();
    let out = Desk::new().run(playtest, "").out;
    let row = out.lines().find(|line| line.contains("moves by each player")).unwrap();
    assert_holds(row, &format!(" {:.1}", plies / 2.0));
}

#[rstest]
#[case::the_usual_header(
    "Moves;Expected;Why\n\n6;;a store\n",
    "Moves;Expected;Why\n\n6;STORE_BIN;a store\n"
)]
#[case::another_order(
    "Why,Moves,Expected\na store,6,\n",
    "moves;expected;comment\n6;STORE_BIN;a store\n"
)]
fn fill_keeps_a_header(#[case] file: &str, #[case] filled: &str) {
    assert_eq!(Desk::new().run("check kalah - --fill", file).out, filled);
}

#[rstest]
#[case::the_same_place("mine.rhai", r#", fills: "chance""#)]
#[case::the_same_id("chance.rhai", "")]
fn a_clash_names_its_cure(#[case] file: &str, #[case] fills: &str) {
    let text = script("dice", &format!(r#"role: "box"{fills}"#), "fn score(roll) { 1 }");
    let run = Desk::new().with(file, text).run(&format!("score yahtzee 12345 --with {file}"), "");
    assert_holds(&run.err, "`--without chance`");
}

#[test]
fn a_scripts_examples_run_within_a_set_file_beside_it() {
    let about = r#"role: "box", within: "six.toml", examples: [["123456", 21]]"#;
    let desk = Desk::new();
    std::fs::create_dir(desk.0.path().join("game")).unwrap();
    let desk = desk
        .with("game/mine.rhai", script("dice", about, "fn score(roll) { roll.sum() }"))
        .with("game/six.toml", "extends = \"yacht\"\nadd = [\"mine.rhai\"]\nset.dice.count = 6");
    let run = desk.run("check game/mine.rhai --json", "");
    assert_eq!((run.status, &run.json()["within"]), (0, &"six".into()), "{run:?}");
}
