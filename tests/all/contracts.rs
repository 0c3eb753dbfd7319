//! A rule that breaks its contract is named.

use std::sync::atomic::{AtomicU16, Ordering::Relaxed};

use houserules::{Effort, bowling, chess, dice, mancala, rule};
use rstest::rstest;

use crate::support::{assert_holds, game, set};

rule! {
    /// Remembers more than it declares.
    struct Hoarder: dice::Bonus {}
    id = "bad-memory";
    examples = ["chance:12345" => 15];
}

impl dice::Bonus for Hoarder {
    fn memory(&self) -> u16 {
        2
    }

    fn award(&self, memory: u16, _fill: &dice::Fill) -> dice::Award {
        dice::Award::remember(memory + 1)
    }
}

fn ever_more() -> u16 {
    static CALLS: AtomicU16 = AtomicU16::new(0);
    CALLS.fetch_add(1, Relaxed) % 251
}

rule! {
    /// Never scores a roll the same twice.
    struct Fickle: dice::Category {}
    id = "bad-box";
    examples = ["12345" => 0];
}

impl dice::Category for Fickle {
    fn score(&self, _roll: &dice::Roll) -> u16 {
        ever_more()
    }
}

rule! {
    /// Captures unpredictably.
    struct Whim: mancala::Capture {}
    id = "bad-capture";
    examples = ["0" => "player 2 to move"];
}

impl mancala::Capture for Whim {
    fn captures(&self, sown: &mancala::Sown) -> mancala::Pits {
        ever_more().is_multiple_of(2).then_some(sown.last).into_iter().collect()
    }
}

rule! {
    /// Looks further ahead than any bonus may.
    struct Seer: bowling::Bonus {}
    id = "bad-reach";
    examples = ["X" => 10];
}

impl bowling::Bonus for Seer {
    fn looks_ahead(&self, _frame: &bowling::Frame) -> usize {
        9
    }

    fn points(&self, _frame: &bowling::Frame, _next: &[u8]) -> u16 {
        0
    }
}

rule! {
    /// Moves to where it stands.
    struct Idler: chess::Movement {}
    id = "bad-line";
    examples = ["a1" => "a1"];
}

impl chess::Movement for Idler {
    fn letter(&self) -> char {
        'I'
    }

    fn lines(&self, from: chess::Square) -> Vec<chess::Line> {
        vec![chess::Line::through([from])]
    }
}

rule! {
    /// Is a bonus too, and does not say so.
    struct Moonlighter: bowling::FrameEnd {}
    id = "bad-second-role";
    examples = ["1" => 1];
}

impl bowling::FrameEnd for Moonlighter {
    fn ends(&self, _frame: &bowling::Frame) -> bool {
        false
    }
}

impl bowling::Bonus for Moonlighter {
    fn points(&self, _frame: &bowling::Frame, _next: &[u8]) -> u16 {
        1
    }
}

trait Cheer: houserules::Rule {}
houserules::role!(Cheer in bowling::Bowling, "cheer", Many);

rule! {
    /// Answers a question that bowling never asks.
    struct Unheard: Cheer {}
    id = "bad-unasked";
    examples = ["1" => 1];
}

impl Cheer for Unheard {}

rule! {
    /// Has only an example in which it does nothing.
    struct Bystander: mancala::ExtraTurn {}
    id = "bad-example";
    examples = ["0" => "player 2 to move"];
}

impl mancala::ExtraTurn for Bystander {
    fn moves_again(&self, sown: &mancala::Sown) -> bool {
        sown.from.place() == 5
    }
}

#[rstest]
#[case::a_role_that_is_not_declared("bad-second-role", "it implements the role \"bonus\"")]
#[case::a_role_that_is_never_asked("bad-unasked", "bowling never asks for its role, \"cheer\"")]
fn a_part_with_no_effect_is_named(#[case] rule: &str, #[case] fault: &str) {
    let set = set(&format!("tenpin +{rule}"));
    assert_holds(&set.build().unwrap().warnings()[0], fault);
    assert_holds(set.check().unwrap_err(), fault);
}

#[test]
#[should_panic = "each of its examples holds without it too"]
fn some_example_must_need_its_rule() {
    houserules::assert_rule::<Bystander>();
}

#[rstest]
#[case::memory_past_its_size("yahtzee", "bad-memory")]
#[case::an_impure_box("yahtzee", "bad-box")]
#[case::an_impure_capture("kalah", "bad-capture")]
#[case::reach_past_the_limit("tenpin", "bad-reach")]
#[case::a_line_that_goes_nowhere("chess", "bad-line")]
fn the_check_names_the_rule(#[case] base: &str, #[case] rule: &str) {
    let error = set(&format!("{base} +{rule}")).check().unwrap_err();
    assert_holds(error, &format!("the rule `{rule}` breaks its contract"));
}

#[rstest]
#[case::memory_past_its_size("yahtzee +bad-memory")]
#[case::an_impure_box("yahtzee +bad-box")]
#[case::an_impure_capture("kalah board.pits=3 +bad-capture")]
fn a_solve_is_refused_and_not_wrong(#[case] recipe: &str) {
    assert_holds(
        game(recipe).start().unwrap().solve(&Effort::default()).unwrap_err(),
        "the rule `bad-",
    );
}

#[test]
fn conformance_finds_the_bad_rules_and_no_others() {
    let faults: Vec<_> = houserules::conformance().iter().map(ToString::to_string).collect();
    assert!(faults.iter().all(|fault| fault.starts_with("tests")), "{faults:#?}");
    assert_eq!(faults.len(), 9, "{faults:#?}");
}
