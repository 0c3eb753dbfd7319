//! The tuned solver, against a plain one and against play.

use std::collections::HashMap;

use houserules::dice::{Dice, Move, State};
use houserules::{Effort, Error, Evaluator, Player, Random, RuleSet, Session, Turn};
use rstest::rstest;

use crate::support::{assert_holds, game, rules_of};

/// Expectimax over the evaluator's own moves, which ask the rules every time.
fn plain_value(dice: &Dice, state: &State, known: &mut HashMap<String, f64>) -> f64 {
    let key = dice.write_position(state);
    if let Some(&value) = known.get(&key) {
        return value;
    }
    let mut moves = Vec::new();
    dice.moves(state, &mut moves);
    let values = moves.iter().map(|&chosen| {
        let mut next = state.clone();
        dice.play(&mut next, chosen);
        chance_of(state, chosen) * plain_value(dice, &next, known)
    });
    let value = match dice.turn(state) {
        Turn::Chance => values.sum(),
        Turn::Player(_) => values.fold(0.0, f64::max),
        _ => dice.scores(state)[0] as f64,
    };
    known.insert(key, value);
    value
}

fn chance_of(state: &State, chosen: Move) -> f64 {
    let Move::Roll(roll) = chosen else { return 1.0 };
    let factorial = |count: u8| (1..=count).map(f64::from).product::<f64>();
    let thrown = roll.size() - state.dice().size();
    let alike: f64 =
        (1..=6).map(|face| factorial(roll.count(face) - state.dice().count(face))).product();
    factorial(thrown) / alike / 6_f64.powi(thrown.into())
}

/// Three boxes and two dice, or two and three, with some of the bonuses and jokers.
fn small_set(seed: u64) -> RuleSet {
    let (mut random, count) = (Random::new(seed), 2 + seed % 2);
    let mut boxes: Vec<_> = rules_of("dice")
        .iter()
        .filter(|rule| ["box", "fallback"].contains(&rule.role))
        .map(|rule| rule.about.id)
        .collect();
    boxes.extend(["test-odds", "sixes", "sixes", "one-pair", "chance"].repeat(4));
    let mut set = RuleSet::empty("dice").unwrap().with("dice").unwrap().with("yahtzee").unwrap();
    while set.rules().count() < 6 - count as usize {
        set = set.swap_in(random.pick(&boxes).unwrap()).unwrap();
    }
    for extra in ["upper-bonus", "yahtzee-bonus", "test-streak", "free-joker", "forced-joker"] {
        if random.below(2) == 0 {
            set = set.swap_in(extra).unwrap();
        }
    }
    let set = set.set("dice.count", count).unwrap().set("dice.rolls", 1 + random.below(3)).unwrap();
    set.clone().set("upper-bonus.threshold", random.below(12)).unwrap_or(set)
}

#[rstest]
fn small_random_sets_are_solved_as_the_plain_way_solves_them(#[values(0, 1, 2, 3)] batch: u64) {
    for seed in 4 * batch..4 * batch + 4 {
        let set = small_set(seed);
        let dice: Dice = set.evaluator().unwrap();
        let start = dice.start(1, 0);
        let tuned = dice.solve(&start, &Effort::default().value_only()).unwrap().value().unwrap();
        let plain = plain_value(&dice, &start, &mut HashMap::new());
        assert!((tuned - plain).abs() < 0.001, "{tuned} is not {plain} for\n{}", set.to_toml());
    }
}

#[rstest]
#[case::yahtzee("yahtzee", 254.5877)]
#[case::free_joker("yahtzee-free-joker", 254.5896)]
#[case::no_joker("yahtzee-plain", 245.8708)]
#[case::yatzy("yatzy", 248.4400)]
fn the_published_optimum_is_found(#[case] name: &str, #[case] optimum: f64) {
    let value = game(name)
        .start()
        .unwrap()
        .solve(&Effort::default().value_only())
        .unwrap()
        .value()
        .unwrap();
    assert!((value - optimum).abs() < 0.001, "{value}");
}

const SHORT: &str = "yahtzee -ones -twos -threes -fours -chance -small-straight -four-of-a-kind \
                     +test-odds +test-streak upper-bonus.threshold=33";

#[test]
fn threads_change_no_figure() {
    let [one, three] = [1, 3]
        .map(|threads| game(SHORT).start().unwrap().solve(&Effort::default().threads(threads)));
    assert_eq!(one.unwrap(), three.unwrap());
}

#[test]
fn games_played_by_the_advice_average_the_value() {
    const GAMES: u32 = 400;
    let (game, effort) = (game(SHORT), Effort::default());
    let solution = game.start().unwrap().solve(&effort).unwrap();
    let totals = (0..GAMES).map(|seed| {
        let mut session =
            Session::new(&game, vec![Player::computer("Computer", 5)], seed.into(), None).unwrap();
        while session.mover().is_some() {
            session.play(&session.computer_move(&effort).unwrap()).unwrap();
        }
        session.position().scores()[0] as f64
    });
    let mean = totals.sum::<f64>() / f64::from(GAMES);
    let standard_error =
        solution.figure("std_dev").unwrap().as_f64().unwrap() / f64::from(GAMES).sqrt();
    assert!((mean - solution.value().unwrap()).abs() < 3.0 * standard_error, "{mean}");
    let parts: f64 =
        solution.tables.iter().flat_map(|table| &table.rows).map(|(_, figures)| figures[0]).sum();
    assert!(
        (parts - solution.value().unwrap()).abs() < 0.01,
        "the boxes and bonuses add up to {parts}"
    );
}

#[test]
fn a_review_prices_a_poor_choice() {
    let game = game("yahtzee-plain -upper-bonus");
    let mut session =
        Session::new(&game, vec![Player::human("North")], 0, Some("-/66666/0")).unwrap();
    let advice = session.position().advise(&Effort::default()).unwrap().moves;
    session.play("score:ones").unwrap();
    let slips = session.review(&Effort::default()).unwrap();
    let ones = advice.iter().find(|choice| choice.text == "score:ones").unwrap();
    assert_eq!(
        (slips.len(), slips[0].best.as_str(), slips[0].cost),
        (1, "score:yahtzee", advice[0].value - ones.value)
    );
}

#[rstest]
#[case::no_roll_scores_it("twos=3/22555/1", "no roll scores 3 in twos")]
#[case::a_box_twice("ones=1,ones=2/22555/1", "ones is on the card twice")]
#[case::too_many_rolls_left("-/22555/3", "3 cannot be left")]
fn a_card_that_cannot_arise_is_refused(#[case] position: &str, #[case] reason: &str) {
    assert_holds(game("yahtzee").position(position).err().unwrap(), reason);
}

#[test]
fn a_set_too_large_for_memory_is_refused_with_its_size() {
    let error =
        game("maxi-yatzy").start().unwrap().solve(&Effort::default().memory_mib(10)).unwrap_err();
    assert!(matches!(error, Error::Limit(_)));
    assert_holds(error, "the limit is 10 MiB");
}
