//! The general search, the approximate dice player, and the levels.

use houserules::dice::Dice;
use houserules::mancala::Mancala;
use houserules::{Effort, Evaluator, Playtest, tree_search};
use rstest::rstest;

use crate::support::{after, game, set, solved_value};

#[rstest]
fn the_general_search_plays_a_small_kalah_as_the_solver_does(#[values("", "1", "0")] moves: &str) {
    let position = after("kalah board.pits=3 board.stones=2", "", moves);
    let kalah: Mancala = set("kalah board.pits=3 board.stones=2").evaluator().unwrap();
    let found =
        tree_search(&kalah, position.state::<Mancala>().unwrap(), &Effort::default().depth(12))
            .unwrap();
    let exact = position.advise(&Effort::default()).unwrap();
    for choice in &found.moves {
        let margin = exact.moves.iter().find(|other| other.text == choice.text).unwrap().value;
        let result = if margin == 0.0 { 0.5 } else { f64::from(margin > 0.0) };
        assert!((choice.value - result).abs() < 0.1, "{choice:?} for a margin of {margin}");
    }
    assert!(!found.proven);
}

const ALL_BUT_CHOICE: &str = "ones=3,twos=6,threes=9,fours=12,fives=15,sixes=18,full-house=19,\
                              four-of-a-kind=8,little-straight=30,big-straight=30,yacht=0";

#[rstest]
#[case::alone_for_points(format!("{ALL_BUT_CHOICE}/16666/1"), 177.5, 0.3)]
#[case::third_of_three_to_win(format!("{ALL_BUT_CHOICE},choice=20|{ALL_BUT_CHOICE},choice=28|{ALL_BUT_CHOICE}/16666/1"), 2.5 / 6.0, 0.03)]
fn the_general_search_allows_for_chance(
    #[case] position: String,
    #[case] value: f64,
    #[case] error: f64,
) {
    let dice: Dice = set("yacht").evaluator().unwrap();
    let advice =
        tree_search(&dice, &dice.read_position(&position).unwrap(), &Effort::default().depth(8))
            .unwrap();
    assert_eq!(advice.moves[0].text, "keep:6666");
    assert!((advice.moves[0].value - value).abs() < error, "{:?}", advice.moves[0]);
}

#[rstest]
fn with_no_tables_a_dice_computer_still_averages_225() {
    let playtest = Playtest::default().players(1).games(60);
    let findings = playtest.run(&game("yahtzee"), &Effort::default().memory_mib(0)).unwrap();
    assert_eq!(findings.played_at, "level 3 (approximate play)");
    assert!(findings.scores[0].low > 225.0, "{:?}", findings.scores[0]);
}

#[rstest]
#[case::saved_rolls("yatzy +saved-rolls -ones -twos -threes -fours -fives -sixes -upper-bonus")]
#[case::a_forced_order("forced-yatzy")]
#[case::the_lowest_total("yacht +test-least")]
fn the_approximate_player_is_near_the_optimum_under_other_rules(#[case] recipe: &str) {
    let optimum = solved_value(recipe);
    let playtest = Playtest::default().players(1).games(60);
    let mean = playtest.run(&game(recipe), &Effort::default().memory_mib(0)).unwrap().scores[0];
    assert!(mean.low <= optimum * 1.1 && mean.high >= optimum * 0.9, "{mean:?} for {optimum}");
}

#[rstest]
fn a_game_too_large_to_solve_has_advice_that_is_not_proven() {
    let advice =
        game("triple-yahtzee").position("-/66666/2").unwrap().advise(&Effort::default()).unwrap();
    assert_eq!((advice.moves[0].text.as_str(), advice.proven), ("score:yahtzee-3", false));
}

#[rstest]
#[case::chess("chess", 3, 2, 40)]
#[case::chess_against_chance("chess", 1, 0, 40)]
#[case::antichess("antichess", 3, 1, 40)]
#[case::oware("oware", 3, 1, 60)]
#[case::bowling("tenpin", 4, 2, 60)]
#[case::dice("yacht", 1, 0, 30)]
fn a_higher_level_wins(
    #[case] name: &str,
    #[case] higher: u8,
    #[case] lower: u8,
    #[case] games: u64,
) {
    let playtest = Playtest::default().levels(&[lower, higher]).games(games);
    let score = playtest.run(&game(name), &Effort::default()).unwrap().first_player;
    assert!(score.value < 0.25, "{score:?}");
}

#[rstest]
fn every_set_can_be_playtested() {
    for set in crate::support::sample_sets() {
        let playtest = Playtest::default().levels(&[1]).games(2);
        let findings = playtest.run(&set.build().unwrap(), &Effort::default().memory_mib(0));
        assert_eq!(findings.map(|it| it.games), Ok(2), "{}", set.name());
    }
}

#[rstest]
fn a_side_that_is_lost_finds_a_perpetual_check() {
    let position = after("chess", "5k2/5p1p/8/6Q1/8/1r6/1qr3PP/7K w", "");
    let advice = position.advise(&Effort::default().depth(5)).unwrap();
    assert_eq!((advice.moves[0].text.as_str(), advice.moves[0].value), ("g5d8", 0.0));
}
