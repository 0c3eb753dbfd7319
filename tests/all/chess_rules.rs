//! Chess under rules that the engine has never heard of.

use houserules::Position;
use rstest::rstest;

use crate::support::{assert_holds, game};

/// The position after `moves`, from a FEN or else from the start.
fn after(recipe: &str, fen: &str, moves: &str) -> Position {
    let game = game(recipe);
    let mut position = if fen.is_empty() { game.start() } else { game.position(fen) }.unwrap();
    moves.split_whitespace().for_each(|typed| drop(position.play(typed).unwrap()));
    position
}

#[rstest]
#[case::a_captured_piece_comes_back(
    "chess +test-rebirth",
    "r6k/8/8/8/8/8/8/R3K3 b",
    "Ra5 Rxa5 Kh7 Ra1 Kh8 Kd1 Kg8 Kd2 Kh8 Ke1"
)]
#[case::a_pawn_shuffles("chess +test-shuffle", "4k3/8/8/8/4P3/8/8/4K3 w", "e4d4 Kd8 d4e4 Ke8")]
#[case::a_pawn_goes_back("chess +test-shuffle", "4k3/8/8/8/4P3/8/8/4K3 w", "e5 Kd8 e5e4 Ke8")]
fn a_position_that_recurs_is_counted(#[case] recipe: &str, #[case] fen: &str, #[case] lap: &str) {
    let position = after(recipe, fen, &[lap; 4].join(" "));
    assert_eq!(position.turn().outcome().unwrap().rule, Some("fivefold-repetition"));
}

#[rstest]
#[case::a_pawn_steps_sideways("e4d4", 8)]
#[case::a_piece_with_no_lines_moves("a1b1", 8)]
#[case::a_pawn_steps_forwards("e5", 0)]
fn only_a_pawn_going_forwards_resets_the_clock(#[case] typed: &str, #[case] clock: u32) {
    let fen = "4k3/8/8/8/4P3/8/8/S3K3 w - - 7 9";
    assert_holds(
        after("chess +test-shuffle +test-statue", fen, typed).text(),
        &format!(" {clock} 9"),
    );
}

#[rstest]
fn a_special_move_gives_check() {
    let mut position = after("chess +test-lunge", "4k3/p7/8/3N4/8/8/8/4K3 w", "");
    assert_eq!(position.play("d5e7").unwrap().label, "Ne7+");
    assert_holds(position.play("a6").unwrap_err(), "in check from the knight on e7");
    assert_holds(position.play("Kd8").unwrap_err(), "would be attacked on d8");
    assert_eq!(position.moves(), ["e8e7"]);
}

#[rstest]
#[case::the_first_time("", 20)]
#[case::the_second_time("Nf3 Nf6 Ng1 Ng8", 16)]
fn a_restriction_sees_repetitions_and_the_moves(#[case] moves: &str, #[case] count: usize) {
    assert_eq!(after("chess +test-impatience", "", moves).moves().len(), count);
}

#[rstest]
#[case::a_pawn_that_went_back("chess +test-shuffle", "4k3/8/8/8/8/8/P7/4K3 w", "a2a1")]
#[case::a_king_that_was_blown_up("chess +explosion", "", "Nf3 a6 Ne5 a5 Nxd7")]
fn a_fen_reads_back(#[case] recipe: &str, #[case] fen: &str, #[case] moves: &str) {
    let position = after(recipe, fen, moves);
    let read = after(recipe, &position.text(), "");
    assert_eq!((read.text(), read.moves()), (position.text(), position.moves()));
}
