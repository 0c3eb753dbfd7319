//! `check`, given one rule.

use rstest::rstest;

use crate::support::{Desk, assert_holds};

const FORGETFUL: &str = r#"//! A strike pays for each earlier ball.
fn about() { #{ game: "bowling", role: "bonus", examples: [["11 X --", 14]] } }
fn size() { 3 }
fn points(frame, next) { if frame.is_strike() { frame.memory() } else { 0 } }
"#;

#[rstest]
#[case::a_rule_in_rust_by_its_id("check full-house", 0, "ok      `22555` gives `25`")]
#[case::its_file_in_json("check full-house --json", 0, "full_house.rs")]
#[case::a_misspelt_id("check ful-house", 2, "did you mean `full-house`?")]
#[case::a_set_still_needs_its_cases("check yahtzee", 2, "give a set and case files")]
#[case::no_other_set_can_be_chosen("check full-house --with two-pairs", 2, "`within`")]
#[case::a_failed_example_comes_with_its_likely_cause(
    "check forgetful.rhai",
    1,
    "`size` is never used"
)]
fn check_reports(#[case] arguments: &str, #[case] status: i32, #[case] shown: &str) {
    let run = Desk::new().with("forgetful.rhai", FORGETFUL).run(arguments, "");
    assert_eq!(run.status, status, "{}{}", run.out, run.err);
    assert_holds(run.out + &run.err, shown);
}

#[test]
fn a_case_may_expect_that_the_dice_move_next() {
    let run = Desk::new()
        .run("check yahtzee -", "chance:33345;chance to move\nroll:33345;chance to move");
    assert_holds(run.out, "got player 1 to move\n1 passed, 1 failed");
}
