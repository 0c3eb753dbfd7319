//! One rule in several roles, and one rule installed several times.

use houserules::dice::prelude::*;
use houserules::{Effort, Player, Registry, RuleSet, Session};
use rstest::rstest;

use crate::support::{Desk, assert_holds, game, set, try_set};

rule! {
    /// A box for the sixes, which pays a tip besides whenever any box scores.
    struct TipJar: Category + Bonus {
        /// What each box that scores earns more.
        tip: u16 = 1,
    }
    examples = ["66123" => 12];
    id = "test-tip-jar";
}

impl Category for TipJar {
    fn score(&self, roll: &Roll) -> u16 {
        roll.sum_of(6)
    }
}

impl Bonus for TipJar {
    fn memory(&self) -> u16 {
        1
    }

    fn award(&self, _memory: u16, fill: &Fill) -> Award {
        Award::remember(0).pay(if fill.points > 0 { self.tip } else { 0 })
    }
}

rule! {
    /// One die, rolled once, and a box for it.
    struct OneDie: houserules::dice::Cup + Category {}
    within = "yacht";
    fills = "choice";
    id = "test-one-die";
    examples = ["4" => 40];
}

impl Cup for OneDie {
    fn count(&self) -> u8 {
        1
    }

    fn rolls(&self) -> u8 {
        1
    }
}

impl Category for OneDie {
    fn score(&self, roll: &Roll) -> u16 {
        10 * roll.sum()
    }
}

fn total(set: RuleSet, turns: &str) -> i64 {
    let mut position = set.build().unwrap().start().unwrap();
    turns.split(',').for_each(|turn| position.apply(turn).unwrap());
    position.scores()[0]
}

#[rstest]
fn both_roles_act_and_share_the_parameters() {
    let set = set("yacht +test-tip-jar test-tip-jar.tip=3");
    assert_eq!(total(set, "test-tip-jar:66123,ones:11234"), 12 + 3 + 2 + 3);
}

#[rstest]
fn the_rule_is_listed_once_with_its_roles() {
    let rules = Registry::get().unwrap().rules().iter();
    let found: Vec<_> = rules.filter(|rule| rule.about.id == "test-tip-jar").collect();
    assert_eq!((found.len(), &found[0].roles[..]), (1, &["bonus", "box"][..]));
}

#[rstest]
#[case::by_its_box("yacht -dice +test-one-die", "both decide `choice`")]
#[case::by_its_sole_role("yacht -choice +test-one-die", "both decide `dice`")]
fn it_takes_a_place_for_each_role(#[case] recipe: &str, #[case] message: &str) {
    assert_holds(try_set(recipe).unwrap_err(), message);
}

#[rstest]
fn it_is_solved_in_both_roles() {
    let game = RuleSet::empty("dice").unwrap().with("test-one-die").unwrap().build().unwrap();
    assert_eq!(game.start().unwrap().solve(&Effort::default()).unwrap().value(), Some(35.0));
}

fn two_houses() -> RuleSet {
    set("yahtzee").with("Full House as Big House").unwrap().set("big-house.points", 40).unwrap()
}

#[rstest]
fn a_copy_has_its_own_name_and_parameters() {
    assert_eq!(total(two_houses(), "full-house:22555,big-house:22555"), 25 + 40);
    assert_eq!(
        set("yahtzee").differences(&two_houses()),
        ["+ full-house as big-house", "big-house.points: 25 → 40"]
    );
}

#[rstest]
fn a_copy_is_not_another_rule_of_its_name() {
    let [house, chance] =
        ["full-house", "chance"].map(|id| set("yatzy").with(&format!("{id} as x")));
    assert_eq!(house.unwrap().differences(&chance.unwrap()), ["- x", "+ chance as x"]);
}

#[rstest]
fn a_save_keeps_a_copy() {
    let game = two_houses().build().unwrap();
    let session = Session::new(&game, vec![Player::human("North")], 1, None).unwrap();
    let resumed = Session::from_json(&session.to_json()).unwrap();
    assert_eq!(resumed.game().set().differences(&two_houses()), [""; 0]);
}

#[rstest]
fn a_second_bonus_is_solved_beside_the_first() {
    let value = |set: RuleSet| {
        let start = set.build().unwrap().position("ones=3,twos=6,threes=9,fours=12").unwrap();
        start.solve(&Effort::default().value_only()).unwrap().value().unwrap()
    };
    let twice = game("yatzy").set().clone().with("upper-bonus as again").unwrap();
    let doubled = set("yatzy upper-bonus.points=85");
    assert!((value(twice) - value(doubled)).abs() < 0.001);
}

#[rstest]
#[case::a_copy("chance~as~luck", 0, "\"luck\":19")]
#[case::a_name_in_use("chance~as~ones", 2, "`ones` is already in `yahtzee`")]
#[case::no_name("chance~as~a.b", 2, "`a.b` cannot be a name")]
#[case::a_role_that_holds_one("dice~as~more-dice", 2, "both decide `dice`")]
#[case::a_copy_of_nothing("chanse~as~luck", 2, "did you mean `chance`?")]
fn the_command_adds_a_copy(#[case] with: &str, #[case] status: i32, #[case] said: &str) {
    let run = Desk::new().run(&format!("score yahtzee 22555 --json --with {with}"), "");
    assert_eq!(run.status, status);
    assert_holds(run.out + &run.err, said);
}
