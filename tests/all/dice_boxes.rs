//! Every one of the 7,776 rolls, against a statement of each box that shares nothing with its rule.

use houserules::dice::Dice;
use rstest::rstest;

use crate::support::{assert_holds, set};

type Statement = fn(&str, [u16; 5]) -> u16;

fn face(name: &str) -> Option<u16> {
    (1..)
        .zip(["ones", "twos", "threes", "fours", "fives", "sixes"])
        .find(|(_, other)| *other == name)
        .map(|(face, _)| face)
}

fn pays(holds: bool, points: u16) -> u16 {
    if holds { points } else { 0 }
}

/// The dice are in rising order.
fn yahtzee(name: &str, dice @ [a, b, c, d, e]: [u16; 5]) -> u16 {
    let sum = a + b + c + d + e;
    match name {
        "three-of-a-kind" => pays(a == c || b == d || c == e, sum),
        "four-of-a-kind" => pays(a == d || b == e, sum),
        "full-house" => pays(a == b && d == e && (c == a) != (c == e), 25),
        "small-straight" => {
            pays((1..=3).any(|low| (low..low + 4).all(|die| dice.contains(&die))), 30)
        }
        "large-straight" => pays(dice == [1, 2, 3, 4, 5] || dice == [2, 3, 4, 5, 6], 40),
        "yahtzee" | "yatzy" | "yacht" => pays(a == e, 50),
        "chance" | "choice" => sum,
        _ => dice.iter().filter(|&&die| die == face(name).unwrap()).sum(),
    }
}

fn kata(name: &str, dice @ [a, b, _, d, e]: [u16; 5]) -> u16 {
    let others = [
        "three-of-a-kind",
        "four-of-a-kind",
        "full-house",
        "small-straight",
        "large-straight",
        "yahtzee",
    ];
    let counts = match name {
        "three-of-a-kind" => a != d && b != e,
        "four-of-a-kind" => a != e,
        "small-straight" => yahtzee("large-straight", dice) == 0,
        "chance" => others.iter().all(|other| kata(other, dice) == 0),
        _ => true,
    };
    pays(counts, yahtzee(name, dice) / face(name).unwrap_or(1))
}

fn yatzy(name: &str, dice @ [a, b, c, d, e]: [u16; 5]) -> u16 {
    let mut pairs: Vec<u16> =
        dice.windows(2).filter(|two| two[0] == two[1]).map(|two| two[0]).collect();
    pairs.dedup();
    match name {
        "one-pair" => 2 * pairs.last().unwrap_or(&0),
        "two-pairs" => pays(pairs.len() == 2, 2 * pairs.iter().sum::<u16>()),
        "three-of-a-kind" => pays(yahtzee(name, dice) > 0, 3 * c),
        "four-of-a-kind" => pays(yahtzee(name, dice) > 0, 4 * c),
        "full-house" => pays(yahtzee(name, dice) > 0, a + b + c + d + e),
        "small-straight" => pays(dice == [1, 2, 3, 4, 5], 15),
        "large-straight" => pays(dice == [2, 3, 4, 5, 6], 20),
        _ => yahtzee(name, dice),
    }
}

fn yacht(name: &str, dice: [u16; 5]) -> u16 {
    match name {
        "little-straight" => pays(dice == [1, 2, 3, 4, 5], 30),
        "big-straight" => pays(dice == [2, 3, 4, 5, 6], 30),
        _ => yatzy(name, dice),
    }
}

/// A box that has joined the set since is left to its own cases.
#[rstest]
#[case::yahtzee("yahtzee", 13, yahtzee)]
#[case::kata("yahtzee-kata", 13, kata)]
#[case::yatzy("yatzy", 15, yatzy)]
#[case::yacht("yacht", 12, yacht)]
fn every_roll_scores_as_stated(
    #[case] name: &str,
    #[case] boxes: usize,
    #[case] statement: Statement,
) {
    let evaluator: Dice = set(name).evaluator().unwrap();
    assert!(evaluator.boxes().len() >= boxes);
    for number in 0..6_u16.pow(5) {
        let mut dice = [0, 1, 2, 3, 4].map(|place| number / 6_u16.pow(place) % 6 + 1);
        let scores =
            evaluator.score(&dice.map(|die| die.to_string()).concat().parse().unwrap()).unwrap();
        dice.sort();
        for (scored, points) in scores.all().take(boxes) {
            assert_eq!(points, statement(scored.name, dice), "{} for {dice:?}", scored.name);
        }
    }
}

#[test]
fn the_two_sections_are_scored_apart() {
    let scores = set("yahtzee")
        .evaluator::<Dice>()
        .unwrap()
        .score(&"[2][2][5][5][5]".parse().unwrap())
        .unwrap();
    assert_eq!(Vec::from_iter(scores.upper().map(|(_, points)| points)), [0, 4, 0, 0, 15, 0]);
    assert_eq!(
        Vec::from_iter(scores.lower().map(|(_, points)| points))[..7],
        [19, 0, 25, 0, 0, 0, 19]
    );
}

#[rstest]
#[case::kata_small_straight("kata-small-straight", 30)]
#[case::yatzy_small_straight("yatzy-small-straight", 15)]
#[case::yatzy_large_straight("yatzy-large-straight", 20)]
#[case::little_straight("little-straight", 30)]
#[case::big_straight("big-straight", 30)]
#[case::full_straight("full-straight", 21)]
fn a_straight_from_another_game_pays_a_joker_in_full(#[case] rule: &str, #[case] points: i64) {
    let game = set("yahtzee").swap_in(rule).unwrap().build().unwrap();
    let mut position = game.position("yahtzee=0,ones=0/11111/0").unwrap();
    position.play(rule).unwrap();
    assert_eq!(position.scores(), [points]);
}

#[rstest]
#[case::five_fours_after_the_yahtzee("yahtzee=50,fours=20", 70)]
#[case::five_fours_before_it("fours=20,yahtzee=50", 70)]
#[case::five_sixes_in_chance("yahtzee=50,chance=30", 80)]
#[case::a_stated_bonus("yahtzee-bonus=100,fours=20,yahtzee=50", 170)]
#[case::two_of_them("yahtzee=50,fours=20,full-house=25,Yahtzee Bonus=200", 295)]
#[case::one_by_its_dice_and_one_stated("yahtzee=50,fours=20,twos:22222,yahtzee-bonus=200", 280)]
#[case::the_upper_bonus_needs_no_stating("sixes=30,fives=25,fours=8", 98)]
#[case::and_is_not_paid_twice("sixes=30,fives=25,fours=8,upper-bonus=35", 98)]
fn a_card_from_paper_has_one_total(#[case] card: &str, #[case] total: i64) {
    let game = crate::support::game("yahtzee");
    let position = game.position(card).unwrap();
    assert_eq!(position.scores(), [total]);
    assert_eq!(game.position(&position.text()).unwrap().scores(), [total]);
}

#[rstest]
#[case::more_than_the_boxes_allow("yahtzee=50,fours=20,yahtzee-bonus=200", "earn 200")]
#[case::no_five_alike("yahtzee=50,fours=16,yahtzee-bonus=100", "earn 100")]
#[case::no_first_yahtzee("yahtzee=0,fours=20,yahtzee-bonus=100", "earn 100")]
#[case::an_upper_bonus_too_soon("sixes=30,fives=25,upper-bonus=35", "earn 35")]
#[case::twice("yahtzee-bonus=0,yahtzee-bonus=0", "on the card twice")]
fn a_bonus_that_cannot_have_been_earned_is_refused(#[case] card: &str, #[case] reason: &str) {
    crate::support::assert_holds(
        crate::support::game("yahtzee").position(card).err().unwrap(),
        reason,
    );
}

#[rstest]
fn a_score_that_a_modifiers_memory_rules_out_names_the_modifier() {
    let script = r#"//! After a zero, the next box earns 10 more.
        fn about() { #{ game: "dice", roles: ["modifier", "remember"] } }
        fn size() { 2 }
        fn remember(memory, fill) { if fill.points == 0 { 1 } else { 0 } }
        fn points(view, scored, points) { points + 10 * view.memory() }"#;
    let game = set("yahtzee").with_script("comeback.rhai", script).unwrap().build().unwrap();
    assert_eq!(game.position("ones=3,yahtzee=0").unwrap().scores(), [3]);
    assert_holds(game.position("yahtzee=0,ones=3").err().unwrap(), "`comeback` remembers them");
}

#[rstest]
#[case::after_the_turn_that_it_remembers("ones:11234,echo=2", None)]
#[case::before_it("echo=2,ones:11234", Some("played in order"))]
fn a_box_with_a_memory_is_read_in_the_cards_order(#[case] card: &str, #[case] fault: Option<&str>) {
    let script = r#"//! It scores the last turn's points again.
        fn about() { #{ game: "dice", roles: ["box", "remember"] } }
        fn size() { 51 }
        fn remember(memory, fill) { fill.points }
        fn score(roll) { 0 }
        fn adjust(view, points) { view.memory() }"#;
    let game = set("yahtzee").with_script("echo.rhai", script).unwrap().build().unwrap();
    match fault {
        Some(fault) => assert_holds(game.position(card).err().unwrap(), fault),
        None => assert_eq!(game.position(card).unwrap().scores(), [4]),
    }
}
