//! Rule sets, and what the factory refuses.

use houserules::{Registry, RuleSet};
use rstest::rstest;

use crate::support::{Desk, assert_holds, fixture, set, try_set};

#[rstest]
#[case::an_unknown_set("yatzee", "did you mean `yahtzee`?")]
#[case::an_unknown_rule("yahtzee +two-pair", "did you mean `two-pairs`?")]
#[case::a_number_for_a_word("yahtzee -3-of-a-kind", "did you mean `three-of-a-kind`?")]
#[case::half_a_name("chess -threefold", "did you mean `threefold-repetition`?")]
#[case::another_games_rule("yahtzee +castling", "it is a rule of chess")]
#[case::a_rule_twice("yahtzee +chance", "`chance` is already in `yahtzee`")]
#[case::two_rules_for_one_box("yahtzee +kata-chance", "`chance` and `kata-chance` both decide")]
#[case::two_sowings("kalah +pit-sowing", "`store-sowing` and `pit-sowing` both decide")]
#[case::a_rule_that_the_game_needs("kalah -board", "such as `board`")]
#[case::a_rule_that_another_needs("chess -rook", "the rule `castling` needs `rook`")]
#[case::a_promotion_to_no_piece("chess promotion.pieces=QA", "needs a piece with the letter A")]
#[case::an_unknown_parameter("yahtzee full-house.point=3", "did you mean `points`?")]
#[case::a_number_out_of_range(
    "kalah board.pits=16",
    "`board.pits` takes a whole number from 1 to 15"
)]
#[case::a_word_for_a_number("yahtzee dice.count=five", "not `five`")]
fn the_factory_says_what_is_wrong(#[case] recipe: &str, #[case] message: &str) {
    assert_holds(try_set(recipe).and_then(|set| set.build()).err().unwrap(), message);
}

#[rstest]
fn a_name_that_is_like_none_gets_no_advice(#[values("zebra", "no-such-thing", "x")] id: &str) {
    let error = try_set(&format!("chess +{id}")).err().unwrap();
    assert_eq!(error.to_string(), format!("unknown rule `{id}`"));
}

#[test]
fn a_replacement_keeps_its_place() {
    let places = |set: RuleSet| Vec::from_iter(set.entries().map(|(rule, _)| rule.fills));
    assert_eq!(places(set("yahtzee -ones +kata-ones")), places(set("yahtzee")));
}

#[test]
fn the_registry_is_in_an_order_that_linking_cannot_change() {
    assert!(Registry::get().unwrap().rules().is_sorted_by_key(|rule| (rule.game, rule.about.id)));
}

#[test]
fn every_set_is_the_same_when_written_out_and_read_back() {
    for set in Registry::get().unwrap().sets().unwrap() {
        assert_eq!(RuleSet::from_toml(&set.to_toml()).unwrap().to_toml(), set.to_toml());
    }
}

#[rstest]
#[case::as_it_is(fixture("rule-set-1.toml"))]
#[case::crlf_and_a_mark(format!("\u{feff}{}", fixture("rule-set-1.toml").replace('\n', "\r\n")))]
#[case::a_word_processors_marks(fixture("rule-set-1.toml").replace('"', "”").replace('-', "–"))]
#[case::names_as_on_the_card(fixture("rule-set-1.toml").replace("\"two-pairs", "\"Two Pairs"))]
fn a_version_1_file_opens(#[case] file: String) {
    let run = Desk::new().with("mine.toml", file).run("score mine.toml 22555 --json", "");
    let boxes = &run.json()["boxes"];
    assert_eq!(
        ["full-house", "two-pairs", "chance"].map(|name| boxes[name].as_u64()),
        [Some(30), Some(14), None]
    );
}

#[rstest]
#[case::a_newer_version("version = 3\nextends = \"kalah\"", "version 3")]
#[case::a_misspelt_key("version = 1\nextend = \"kalah\"", "did you mean `extends`?")]
#[case::a_cycle("version = 1\nextends = \"mine.toml\"", "a cycle: mine.toml → mine.toml")]
#[case::a_newer_version_with_a_new_key("colour = 1\nversion = 3", "version 3")]
#[case::a_key_in_two_spellings("extends = 'kalah'\nExtends = 'oware'", "`Extends` is given twice")]
#[case::a_value_of_the_wrong_type("extends = 'kalah'\nname = 3", "expected a string")]
#[case::bad_syntax("version = 1\nadd = [", "line 2")]
fn a_bad_file_is_refused_by_name(#[case] file: &str, #[case] message: &str) {
    let run = Desk::new().with("mine.toml", file).run("moves mine.toml", "");
    assert_eq!(run.status, 2);
    assert_holds(&run.err, "mine.toml");
    assert_holds(&run.err, message);
}

#[rstest]
#[case::a_key("extends = \"kalah\"\n\nRank = \"first\"", 3)]
#[case::a_rule_in_a_list("extends = \"yahtzee\"\nadd = [\n\"two-pairs\",\n\"two-pairs\",\n]", 4)]
#[case::a_rule_with_no_list("name = \"zebra\"\nextends = \"kalah\"\nremove = \"zebra\"", 3)]
#[case::a_dotted_parameter("extends = \"kalah\"\n[set]\nboard.stones = 3\nboard.pits = 0", 4)]
#[case::a_quoted_parameter("extends = \"kalah\"\n[set]\n\"board.pits\" = 0", 3)]
#[case::a_parameter_in_a_table("name = \"pits\"\nextends = \"kalah\"\n[set.board]\npits = 0", 4)]
#[case::a_key_below_the_parameters("extends = \"kalah\"\n[set]\nadd = \"pie-rule\"", 3)]
#[case::after_curly_quotes("extends = “kalah”\nadd = [“zebra”]", 2)]
fn an_error_in_a_file_names_its_line(#[case] file: &str, #[case] line: usize) {
    assert_holds(RuleSet::from_toml(file).unwrap_err(), &format!("line {line}: "));
}

#[rstest]
#[case::restrictions(
    "chess +forced-capture +no-checks",
    "chess +no-checks +forced-capture",
    &["order: forced-capture, no-checks → no-checks, forced-capture"]
)]
#[case::pieces("chess +camel +amazon", "chess +amazon +camel", &[])]
#[case::rules_of_two_roles("chess +hill +no-checks", "chess +no-checks +hill", &[])]
#[case::boxes("yahtzee +one-pair +two-pairs", "yahtzee +two-pairs +one-pair", &[])]
fn order_is_a_difference_where_it_changes_the_game(
    #[case] first: &str,
    #[case] second: &str,
    #[case] differences: &[&str],
) {
    assert_eq!(set(first).differences(&set(second)), differences);
}

#[rstest]
#[case::dice("dice", "yahtzee")]
#[case::bowling("bowling", "tenpin")]
#[case::chess("chess", "chess")]
#[case::mancala("mancala", "kalah")]
fn each_game_has_its_usual_set(#[case] game: &str, #[case] name: &str) {
    assert_eq!(RuleSet::usual(game).unwrap().name(), name);
}

#[test]
fn a_set_does_not_inherit_notes() {
    assert_eq!(
        set("atomic").note::<Vec<String>>("pgn").unwrap(),
        ["Atomic", "Atomic chess", "Atom"]
    );
    let mine = RuleSet::from_toml("extends = \"atomic\"").unwrap();
    assert_eq!(mine.note::<Vec<String>>("pgn"), None);
}

#[test]
fn a_set_can_be_built_on_another_thread_and_under_catch_unwind() {
    let set = set("kalah");
    let built = std::thread::spawn(move || std::panic::catch_unwind(|| set.build().is_ok()));
    assert!(built.join().unwrap().unwrap());
}
