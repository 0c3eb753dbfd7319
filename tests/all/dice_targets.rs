//! Dice played for a total, and to beat a rival.

use houserules::solver;
use std::collections::HashMap;

use houserules::dice::{Dice, State};
use houserules::{Best, Effort, Error, Evaluator, Player, Random, Session, Turn};
use rstest::rstest;

use crate::dice_solver::{mixed_set, plain_worth};
use crate::support::{Desk, assert_holds, game};

#[rstest]
fn mixed_sets_have_the_chances_that_the_plain_way_finds(#[values(0, 1, 2, 3)] batch: u64) {
    for seed in 12 * batch..12 * batch + 12 {
        let mut random = Random::new(seed);
        let (set, faces) = mixed_set(&mut random);
        let (dice, effort): (Dice, _) = (set.evaluator().unwrap(), Effort::default());
        let (mut state, known) = (dice.start(1, 0), &mut HashMap::new());
        let mean = solver::<Dice>()
            .solve(&dice, &state, &effort.clone().value_only())
            .unwrap()
            .value()
            .unwrap();
        let target = mean as i64 - 4 + random.below(9) as i64;
        let worth = |total: i64| match dice.best() {
            Best::Highest => f64::from(total >= target),
            Best::Lowest => -f64::from(total <= target),
        };
        let mut assert_chance = |tuned: f64, state: &State| {
            let plain = plain_worth(&dice, faces, state, known, &worth).abs();
            let (position, rules) = (dice.write_position(state), set.to_toml());
            assert!(
                (tuned - plain).abs() < 2e-5,
                "{tuned} is not {plain} for {target} at {position}\n{rules}"
            );
        };
        let solution = solver::<Dice>().solve_for_target(&dice, &state, target, &effort).unwrap();
        assert_chance(solution.figure("chance").unwrap().as_f64().unwrap(), &state);
        while dice.turn(&state) == Turn::Chance {
            let lot = dice.sample_chance(&state, &mut random).unwrap();
            dice.play(&mut state, lot);
            let advice =
                solver::<Dice>().advise_for_target(&dice, &state, target, &effort).unwrap();
            assert_chance(advice.moves[0].value, &state);
            let mut nexts = Vec::new();
            for choice in &advice.moves {
                let mut next = state.clone();
                dice.play(&mut next, dice.read_move(&state, &choice.text).unwrap());
                assert_chance(choice.value, &next);
                nexts.push(next);
            }
            state = random.pick(&nexts).unwrap().clone();
        }
    }
}

/// A card of 150 points, with only `yacht` and `choice` open.
const CARD: &str = "ones=3,twos=6,threes=9,fours=12,fives=15,sixes=18,full-house=19,\
                    four-of-a-kind=8,little-straight=30,big-straight=30";

#[rstest]
#[case::already_reached(150, 1.0)]
#[case::the_most_there_is(230, 0.0011)]
#[case::out_of_reach(231, 0.0)]
#[case::the_lowest_number(i64::MIN, 1.0)]
#[case::the_highest_number(i64::MAX, 0.0)]
fn the_ends_of_the_range_are_exact(#[case] target: i64, #[case] about: f64) {
    let position = game("yacht").position(CARD).unwrap();
    let solution = position.solve_for_target(target, &Effort::default()).unwrap();
    let chance = solution.figure("chance").unwrap().as_f64().unwrap();
    assert!((chance - about).abs() <= about.fract() / 2.0, "{chance}");
}

#[rstest]
fn a_target_keeps_to_the_memory() {
    let start = game("yahtzee").start().unwrap();
    let refused = start.solve_for_target(300, &Effort::default().memory_mib(20));
    assert!(matches!(refused, Err(Error::Limit(_))));
}

/// The rival has finished on 150 and the points of their last two boxes. The mover has 150, and only `choice` open.
fn last_turn([yacht, choice]: [u8; 2], dice: &str) -> String {
    format!("{CARD},yacht={yacht},choice={choice}|{CARD},yacht=0/{dice}/1")
}

#[rstest]
#[case::far_behind_it_gambles([0, 29], "46666", "keep:6666", "the chance to win")]
#[case::just_ahead_it_stands([0, 26], "56664", "score:choice", "the chance to win")]
#[case::only_a_tie_is_left([0, 30], "56666", "keep:6666", "the chance to tie or to win")]
#[case::with_no_hope_it_plays_for_points([50, 20], "16666", "keep:6666", "expected points still to come")]
fn a_hint_and_a_computer_play_to_beat_a_finished_rival(
    #[case] rival: [u8; 2],
    #[case] dice: &str,
    #[case] best: &str,
    #[case] meaning: &str,
) {
    let players = vec![Player::human("North"), Player::computer("South", 3)];
    let session = Session::new(&game("yacht"), players, 0, Some(&last_turn(rival, dice))).unwrap();
    let hint = session.position().hint(&Effort::default()).unwrap();
    assert_eq!((hint.moves[0].text.as_str(), hint.meaning), (best, meaning));
    assert_eq!(session.computer_move(&Effort::default()).unwrap(), best);
}

#[rstest]
fn a_review_does_not_blame_a_choice_that_was_best_to_win() {
    let players = vec![Player::human("North"), Player::human("South")];
    let mut session =
        Session::new(&game("yacht"), players, 0, Some(&last_turn([0, 29], "46666"))).unwrap();
    assert_eq!(
        session.position().advise(&Effort::default()).unwrap().moves[0].text,
        "score:choice"
    );
    session.play("keep:6666").unwrap();
    assert_eq!(session.review(&Effort::default()).unwrap(), []);
}

#[rstest]
fn advice_for_a_target_is_shown_in_percent() {
    let run = Desk::new().run(
        &format!("advise yacht --card {CARD},yacht=0 --dice 46666 --rolls-left 1 --target 180"),
        "",
    );
    assert_holds(run.out.lines().next().unwrap().replace(' ', ""), "keep:666616.67%");
}

#[rstest]
#[case::to_solve("solve kalah --target 30", "cannot be played for a target")]
#[case::to_advise("advise chess --target 30", "cannot be played for a target")]
#[case::an_average("solve yahtzee --average 150", "no model of a player")]
fn a_game_that_has_no_such_aim_says_so(#[case] arguments: &str, #[case] reason: &str) {
    let run = Desk::new().run(arguments, "");
    assert_eq!(run.status, 2);
    assert_holds(run.err, reason);
}

#[rstest]
#[case::solve("solve yacht --target 280", "1.1e-6")]
#[case::advise("advise yacht --dice 12346 --rolls-left 2 --target 280", "<0.01%")]
fn a_tiny_chance_does_not_pass_for_none(#[case] arguments: &str, #[case] shown: &str) {
    assert_holds(Desk::new().run(arguments, "").out, shown);
}
