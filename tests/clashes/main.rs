//! A crate whose rules and sets have the names of built-in ones. It is a program of its own, since
//! the clashes change what those names mean throughout it.

use houserules::chess::Record;
use houserules::dice::prelude::*;
use houserules::{Player, Registry, RuleSet, Session};
use rstest::rstest;

rule! {
    /// Their chance: the highest die, so many times.
    struct Chance: Category {
        /// How many times.
        times: u16 = 10,
    }
    id = "chance";
    examples = ["12346" => 60];
}

impl Category for Chance {
    fn score(&self, roll: &Roll) -> u16 {
        self.times * u16::from(roll.dice().last().unwrap_or(0))
    }
}

rule! {
    /// Their full house, which is a bonus and not a box: a point for each box that is filled.
    struct FullHouse: Bonus {}
    id = "full-house";
    fills = "housekeeping";
    examples = ["ones:11234" => 3];
}

impl Bonus for FullHouse {
    fn memory(&self) -> u16 {
        1
    }

    fn award(&self, _memory: u16, _fill: &Fill) -> Award {
        Award::remember(0).pay(1)
    }
}

houserules::rule_set!("yatzy.toml");
houserules::rule_set!("atomic.toml");

fn built_in(name: &str) -> RuleSet {
    RuleSet::built_in(name).unwrap()
}

fn total(set: &RuleSet, turn: &str) -> i64 {
    let mut position = set.build().unwrap().start().unwrap();
    position.apply(turn).unwrap();
    position.scores()[0]
}

#[rstest]
#[case::a_built_in_set_keeps_the_built_in_rule(built_in("yahtzee"), 16)]
#[case::so_does_one_that_extends_a_set_whose_name_is_taken(built_in("maxi-yatzy").set("dice.count", 5).unwrap(), 16)]
#[case::the_built_in_set_has_a_long_name(built_in("houserules:yatzy"), 16)]
#[case::their_set_has_their_rule(built_in("yatzy"), 60)]
#[case::their_rule_takes_its_namesakes_place(built_in("yahtzee").with("chance").unwrap(), 60)]
#[case::the_built_in_rule_has_a_long_name(built_in("yacht").with("houserules:chance").unwrap(), 16)]
#[case::a_parameter_goes_to_their_rule(built_in("yatzy").set("chance.times", 2).unwrap(), 12)]
fn chance_scores(#[case] set: RuleSet, #[case] points: i64) {
    assert_eq!(total(&set, "chance:12346"), points);
    let session = Session::new(&set.build().unwrap(), vec![Player::human("North")], 0, None);
    let resumed = Session::from_json(&session.unwrap().to_json()).unwrap();
    assert_eq!(total(resumed.game().set(), "chance:12346"), points);
}

#[rstest]
fn the_plain_name_reaches_the_built_in_rule_in_a_set_that_has_only_that() {
    let set = built_in("yahtzee").set("full-house.points", 30).unwrap();
    assert_eq!(total(&RuleSet::from_toml(&set.to_toml()).unwrap(), "full-house:22555"), 30);
    assert_eq!(total(&set.with("full-house").unwrap(), "full-house:22555"), 31);
}

#[rstest]
fn a_file_of_their_rules_alone_finds_its_game() {
    let set = RuleSet::from_toml("add = [\"chance\", \"dice\"]").unwrap();
    assert_eq!(total(&set, "chance:12346"), 60);
}

#[rstest]
#[case::theirs("atomic")]
#[case::the_built_in_one("houserules:atomic")]
fn a_pgn_names_the_set_that_it_was_played_under(#[case] name: &str) {
    let game = built_in(name).build().unwrap();
    let session = Session::new(&game, vec![Player::human("North"); 2], 0, None).unwrap();
    let pgn = Record::write(&session).unwrap();
    let record = Record::read(pgn.as_bytes()).unwrap().next().unwrap().unwrap();
    assert_eq!(record.variant().unwrap(), name);
}

#[rstest]
fn both_of_each_pair_are_listed() {
    let registry = Registry::get().unwrap();
    let ids = registry.rules().iter().map(|rule| rule.about.id);
    assert_eq!(ids.filter(|id| ["chance", "houserules:chance"].contains(id)).count(), 2);
    assert_eq!(
        registry.set_names().filter(|name| ["yatzy", "houserules:yatzy"].contains(name)).count(),
        2
    );
}

#[rstest]
fn every_rule_and_set_keeps_its_contract() {
    houserules::assert_conformance();
}
