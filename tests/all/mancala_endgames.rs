//! A search that uses an endgame database, checked against the same search without one.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use houserules::mancala::prelude::*;
use houserules::{Effort, Random, RuleSet};
use rstest::rstest;

use crate::support::{set, stirred_among};

rule! {
    /// The game ends once the player to move has stored this many stones.
    struct Mercy: Ending {
        /// How many.
        stones: u16 = 20 in 1..=1000,
    }
    id = "test-mercy";
    examples = ["1,1,0,0,0,1,19,1,0,0,0,0,0,0/1 => 5" => "player 1 wins"];
}

impl Ending for Mercy {
    fn ends(&self, board: &Board) -> bool {
        board.stored(Side::Own) >= self.stones
    }
}

rule! {
    /// A last stone that makes a pit of the opponent's even captures it, and earns another move.
    struct Evens: Capture + ExtraTurn {}
    id = "test-evens";
    examples = ["1,0,0,0,0,2,0,3,1,0,0,0,0,0/1 => 5" => "1,0,0,0,0,0,5,0,1,0,0,0,0,0"];
}

impl Capture for Evens {
    fn captures(&self, sown: &Sown) -> Pits {
        let takes = sown.last.is_pit_of(Side::Other) && sown.in_pit(sown.last).is_multiple_of(2);
        takes.then_some(sown.last).into_iter().collect()
    }
}

impl ExtraTurn for Evens {
    fn moves_again(&self, sown: &Sown) -> bool {
        sown.last.is_pit_of(Side::Other) && sown.captured.contains(sown.last)
    }
}

rule! {
    /// The game ends when the player to move has three stones in their first pit, and no others.
    struct Corner: Ending {}
    id = "test-corner";
    examples = ["1,0,0,0,0,0,9,3,0,0,0,0,0,0/1 => 0" => "player 1 wins"];
}

impl Ending for Corner {
    fn ends(&self, board: &Board) -> bool {
        board.in_row(Side::Own) == 3
            && board.row(Side::Own).take(1).all(|pit| board.in_pit(pit) == 3)
    }
}

rule! {
    /// The first pit is sown from the opponent's last pit onwards.
    struct ShortCut: Sowing {}
    id = "test-short-cut";
    examples = ["1,1,0,0,0,0,0,1,0,0,0,0,0,0/1 => 0" => "0,1,0,0,0,0,0,1,0,0,0,0,1,0"];
}

impl Sowing for ShortCut {
    fn lap(&self, from: Bin) -> Vec<Bin> {
        let mut lap: Vec<Bin> = from.onwards().collect();
        if from.place() == 0 {
            lap.rotate_right(3);
        }
        lap
    }
}

/// The value of each first move, and whether the search began an endgame database.
fn advice(set: &RuleSet, threads: usize) -> Option<(Vec<(String, f64)>, bool)> {
    let began_a_database = Arc::new(AtomicBool::new(false));
    let seen = began_a_database.clone();
    let effort = Effort::default().threads(threads).memory_mib(64).on_progress(move |doing, _| {
        seen.fetch_or(doing.contains("valuing every position"), Relaxed);
    });
    let advice = set.build().ok()?.start().unwrap().advise(&effort).unwrap();
    assert!(advice.proven, "{}", set.to_toml());
    let mut moves: Vec<_> = advice.moves.into_iter().map(|pit| (pit.text, pit.value)).collect();
    moves.sort_by(|a, b| a.0.cmp(&b.0));
    Some((moves, began_a_database.load(Relaxed)))
}

/// Whether a database was begun. The mercy rule never ends these games, but it reads a store, and so
/// the search goes without one.
fn assert_same_without_a_database(set: RuleSet, threads: usize) -> bool {
    let Some((moves, began_a_database)) = advice(&set, threads) else { return false };
    let plain = set.clone().with("test-mercy").unwrap().set("test-mercy.stones", 1000).unwrap();
    assert_eq!(advice(&plain, 1), Some((moves, false)), "{}", set.to_toml());
    began_a_database
}

#[rstest]
#[case::built_in_rules("kalah", 4, 3)]
#[case::handfuls_that_go_round("kalah", 3, 6)]
#[case::empty_captures("kalah-empty-capture", 4, 3)]
#[case::the_emptier_store_wins("kalah +test-misere", 4, 3)]
#[case::sowing_into_both_stores("kalah -store-sowing +test-skipping", 3, 5)]
#[case::a_capture_in_the_other_row("kalah +test-evens", 5, 3)]
#[case::a_capture_that_reads_too_many_pits("kalah +count-capture", 4, 3)]
#[case::an_ending_that_reads_too_much("kalah +test-corner", 4, 3)]
fn an_endgame_database_changes_no_value(
    #[case] recipe: &str,
    #[case] pits: u8,
    #[case] stones: u8,
) {
    let set = set(&format!("{recipe} board.pits={pits} board.stones={stones}"));
    assert!(assert_same_without_a_database(set, 2));
}

#[rstest]
fn a_sowing_that_crosses_without_storing_gets_no_database() {
    let set = set("kalah -store-sowing +test-short-cut board.pits=4 board.stones=4");
    assert!(!assert_same_without_a_database(set, 2));
}

#[rstest]
fn an_endgame_database_changes_no_value_in_random_sets() {
    const RULES: [&str; 10] = [
        "empty-capture",
        "facing-capture",
        "extra-turn",
        "empty-row",
        "own-side-sweep",
        "last-to-capture",
        "count-capture",
        "test-misere",
        "test-skipping",
        "test-evens",
    ];
    let with_a_database = (0..30).filter(|&seed| {
        let mut random = Random::new(seed);
        let (pits, stones) = *random.pick(&[(3, 4), (3, 5), (4, 3)]).unwrap();
        let base = set(&format!("kalah board.pits={pits} board.stones={stones}"));
        let set = stirred_among(&RULES, base, 3, &mut random);
        assert_same_without_a_database(set, 1 + seed as usize % 2)
    });
    assert!(with_a_database.count() >= 15);
}
