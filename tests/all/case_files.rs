//! Case files: the project's own, and the ways that people save them.

use std::fs::File;
use std::path::PathBuf;

use houserules::Case;
use rstest::rstest;
use serde_json::json;

use crate::support::{Desk, assert_holds, game};

/// A file's name, up to its first dot, is its rule set.
#[rstest]
fn every_case_passes(#[files("tests/cases/*.cases")] path: PathBuf) {
    let game = game(path.file_name().unwrap().to_str().unwrap().split('.').next().unwrap());
    let cases: Vec<_> =
        Case::read(File::open(&path).unwrap()).unwrap().map(Result::unwrap).collect();
    assert!(!cases.is_empty());
    for case in cases {
        let verdict = case.run(&game).unwrap();
        assert!(verdict.passed, "line {}: {verdict:?}", case.line);
    }
}

#[rstest]
fn every_file_has_a_full_score(#[files("tests/cases/*.cases")] path: PathBuf) {
    let (set, cases) = (path.file_stem().unwrap().display(), std::fs::read(&path).unwrap());
    let run = Desk::new().run(&format!("check {set} - --mutants --json"), cases);
    assert_eq!(run.json()["files"][0]["missed"], json!([]));
}

#[rstest]
#[case::clean("full-house:22555,ones:11234;27;two boxes\nones:1;BAD_DICE;\n")]
#[case::crlf_and_a_mark("\u{feff}full-house:22555,ones:11234;27;\r\n\r\nones:1;BAD_DICE\r\n")]
#[case::a_title_above_a_header(
    "Week 3\nMoves;Expected;Comment\nfull-house:22555,ones:11234;27\nones:1;BAD_DICE"
)]
#[case::tabs_and_comments("# mine\nfull-house:22555,ones:11234\t27\ta;b\nones:1\tBAD_DICE")]
#[case::a_spreadsheets_commas(
    "moves,expected\n\"full-house:22555,ones:11234\",27\nones:1,BAD_DICE"
)]
#[case::typed_freely(" Full House: 2 2 5 5 5 , ONES:[1][1][2][3][4] ; 27 \n“ones:1”;bad dice")]
#[case::another_order(
    "Comment;Expected;Moves\ntwo;27;full-house:22555,ones:11234\n;BAD_DICE;ones:1"
)]
#[case::other_columns(
    "#,moves,by,expected\n1,\"full-house:22555,ones:11234\",Bo,27\n2,ones:1,,BAD_DICE"
)]
#[case::a_hash_in_a_name("id;moves;expected\n#1;ones:1;BAD_DICE\n# 2;ones:1;9\n3;ones:11234;2")]
#[case::a_result_beside_the_expected("Moves;Result;Expected\nones:1;9;BAD_DICE\nones:11234;9;2")]
#[case::two_files_joined("moves;expected\nones:1;BAD_DICE\nexpected\tmoves\n2\tones:11234")]
#[case::a_comment_of_several_lines(
    "ones:11234;2;\"one \"\"box\"\",\n\n# and no; more\"\nones:1;BAD_DICE;\"a\nb\""
)]
#[case::such_a_comment_first("comment;moves;expected\n\"a\nb\";ones:11234;2\n;ones:1;BAD_DICE")]
#[case::a_stray_quote("ones:11234;2;\"one box\nones:1;BAD_DICE;too few\"")]
#[case::a_case_above_the_header("Week 3\nones: 1 1 2 3 4;2\nmoves;expected\nones:1;BAD_DICE")]
#[case::an_en_dash("full–house:22555,ones:11234;27\nones:1;BAD_DICE")]
fn a_file_passes_however_it_is_saved(#[case] file: &str) {
    let run = Desk::new().run("check yahtzee - --json", file);
    assert_eq!((run.status, &run.json()["passed"]), (0, &json!(2)), "{run:?}");
}

#[test]
fn every_bad_line_is_reported() {
    let run = Desk::new()
        .with("a.cases", "6;EMPTY_BIN;\n6;STORE_BIN;\nnonsense\n")
        .run("check kalah a.cases --json", "");
    let failures = &run.json()["failures"];
    assert_eq!(
        (run.status, &run.json()["passed"], &failures[1]["line"]),
        (1, &json!(1), &json!(3))
    );
    let first = ["file", "line", "expected", "actual"].map(|key| &failures[0][key]);
    assert_eq!(json!(first), json!(["a.cases", 1, "EMPTY_BIN", "STORE_BIN"]));
}

#[rstest]
fn a_file_with_no_cases_is_an_error(#[values("", "# soon\n\n", "moves;expected\n")] file: &str) {
    let run = Desk::new().run("check kalah -", file);
    assert_eq!(run.status, 2);
    assert_holds(run.err, "no cases");
}

#[test]
fn fill_writes_the_missing_results_and_keeps_the_rest() {
    let run = Desk::new().run("check kalah-3 - --fill", "6;;a store\n0\n7;STORE_BIN;wrong\n");
    assert_eq!(run.out, "6;STORE_BIN;a store\n0;0,4,4,4,3,3,0,3,3,3,3,3,3,0;\n7;STORE_BIN;wrong\n");
    assert_holds(run.err, "standard input:3: expected STORE_BIN, got WRONG_PLAYER");
}

#[test]
fn coverage_names_what_could_be_wrong_unnoticed() {
    let run = Desk::new().run("check kalah-3 - --coverage --json", "3,3;EMPTY_BIN\n6;STORE_BIN\n");
    let json = run.json();
    let rules = ["empty-row", "extra-turn", "facing-capture", "own-side-sweep", "store-sowing"];
    assert!(
        rules.iter().all(|rule| json["unexercised"]["rules"].to_string().contains(rule)),
        "{json}"
    );
    assert_eq!(
        json["unexercised"]["codes"],
        json!(["GAME_OVER", "NO_SUCH_BIN", "STORE_BIN", "WRONG_PLAYER"])
    );
}

#[rstest]
#[case::with_spaces("0, 7;999")]
#[case::with_a_code_in_words("0, 7;empty bin")]
#[case::with_no_result("0, 7")]
fn a_failing_case_above_the_header_fails(#[case] case: &str) {
    let run =
        Desk::new().run("check kalah - --json", format!("{case}\nmoves;expected\n6;STORE_BIN"));
    assert_eq!((run.status, &run.json()["failed"]), (1, &json!(1)), "{run:?}");
}

#[test]
fn fill_keeps_titles_and_comments() {
    let file = "Week 3\n6\nexpected;moves;comment\n# stores\n;13;\"a\n\"\"b\"\"\"\n";
    let run = Desk::new().run("check kalah - --fill", file);
    assert_eq!(
        run.out,
        "# Week 3\n6;STORE_BIN;\nmoves;expected;comment\n# stores\n13;STORE_BIN;\"a\n\"\"b\"\"\"\n"
    );
    assert_holds(run.err, "standard input:1: `Week 3` is read as a title");
}

#[test]
fn an_expected_turn_is_read_in_upper_or_lower_case() {
    assert_eq!(Desk::new().run("check kalah -", "1;Player 2 to move").status, 0);
}

#[test]
fn a_header_may_have_one_column() {
    let run = Desk::new().run("check kalah - --fill", "Kalah tests\nmoves\n6\n");
    assert_eq!(run.out, "# Kalah tests\nmoves\n6;STORE_BIN;\n");
}

#[test]
fn fields_the_other_way_round_are_pointed_out() {
    assert_holds(Desk::new().run("check kalah -", "STORE_BIN;6").out, "`expected;moves`");
}
