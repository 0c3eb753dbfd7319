//! Chess under rules that the engine has never heard of.

use houserules::chess::Record;
use houserules::{Player, Session};
use rstest::rstest;

use crate::support::{Desk, after, assert_holds, game};

const LANCERS: &str = "chess -en-passant -pawn +test-lancer";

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
#[case::a_slanting_double_step(LANCERS, "4k3/8/8/8/3p4/8/2P5/4K3 w", "c2e4")]
#[case::a_late_double_step(LANCERS, "4k3/8/8/3p4/8/3P4/8/4K3 w", "d3f5 Kd8 Kd1 d5d3")]
#[case::one_of_two_pawns_that_could_have_passed(LANCERS, "4k3/8/8/8/2Pp4/8/2P5/4K3 w", "c2e4")]
#[case::past_the_millionth_move("chess", "4k3/8/8/8/8/8/P7/4K3 b - - 0 1000000", "Kd8")]
#[case::at_the_last_move_that_is_counted("chess", "4k3/8/8/8/8/8/P7/4K3 b - - 0 4294967295", "Kd8")]
fn a_fen_reads_back(#[case] recipe: &str, #[case] fen: &str, #[case] moves: &str) {
    let position = after(recipe, fen, moves);
    let read = after(recipe, &position.text(), "");
    assert_eq!((read.text(), read.moves()), (position.text(), position.moves()));
}

#[rstest]
#[case::the_square_alone("8/k7/8/8/3pP3/8/8/4K3 b - d3", "d3")]
#[case::with_the_pawn_that_passed("8/k7/8/8/2PpP3/8/8/4K3 b - d3e4", "c2-e4")]
#[case::with_the_whole_move("8/k7/8/8/2PpP3/8/8/4K3 b - e2-c4", "e2-c4")]
fn a_fen_tells_the_last_move(#[case] fen: &str, #[case] field: &str) {
    assert_eq!(after(LANCERS, fen, "").text().split(' ').nth(3), Some(field));
}

#[rstest]
fn a_pawn_beside_the_one_that_passed_did_not_come_diagonally() {
    let fen = "4k3/8/8/4ppP1/8/8/8/4K3 w - f6 0 1";
    assert_eq!(after("chess", fen, "").text(), fen);
    let error = game("chess").position("4k3/8/8/4p1P1/8/8/8/4K3 w - f6").err().unwrap();
    assert_holds(error, "no pawn has just passed over f6");
}

#[rstest]
fn an_en_passant_square_that_two_pawns_could_have_passed_is_not_guessed_at() {
    let error = game(LANCERS).position("8/k7/8/8/2PpP3/8/8/4K3 b - d3").err().unwrap();
    assert_holds(error, "write e2-c4 or c2-e4");
}

#[rstest]
fn a_move_that_two_rules_give_is_one_move() {
    let twice = game("chess +test-shuffle").set().clone().with("test-shuffle as again").unwrap();
    let moves = twice.build().unwrap().position("k7/8/8/8/4P3/8/8/7K w").unwrap().moves();
    assert_eq!(moves.iter().filter(|text| text.starts_with("e4")).count(), 4);
}

#[rstest]
fn only_castling_is_written_as_castling() {
    let game = game("chess +test-exchange");
    let players = vec![Player::human("North"), Player::human("South")];
    let mut session = Session::new(&game, players, 0, None).unwrap();
    session.play("e1d1").unwrap();
    let pgn = Record::write(&session).unwrap();
    assert_holds(&pgn, "1. e1d1&d1e1 *");
    let record = Record::read(pgn.as_bytes()).unwrap().next().unwrap().unwrap();
    assert_eq!(record.replay(&game).unwrap().text(), session.position().text());
    let as_first_released = pgn.replace("e1d1&d1e1", "O-O-O");
    assert_eq!(game.records().unwrap().is_unedited(&session, &as_first_released), Ok(true));
}

#[rstest]
fn a_setup_that_is_malformed_for_one_seed_is_named() {
    let game = game("chess -setup +test-unlucky");
    assert!(game.start_with(2, 6).is_ok());
    assert_holds(
        game.start_with(2, 7).err().unwrap(),
        "`test-unlucky` does not fit the other rules with the seed 7",
    );
}

#[rstest]
fn a_letter_that_is_left_off_the_board_draws_a_warning_and_its_save_opens() {
    let desk = Desk::new();
    for _first_and_resumed in 0..2 {
        let run =
            desk.run("play chess --save game.json --set setup.placement=k7/8/8/8/8/8/P7/A3K3", "");
        assert_holds(&run.err, "places A, but the set has no such piece");
        assert_eq!(run.status, 0);
    }
}

#[rstest]
fn a_piece_that_is_taken_out_of_a_set_leaves_the_board_with_no_warning() {
    assert_eq!(game("chess-basic -rook").warnings(), []);
}

#[rstest]
#[case::with_resignation("chess", true)]
#[case::without("chess --without resignation", false)]
fn the_prompt_offers_only_the_words_that_the_set_has(#[case] set: &str, #[case] offers: bool) {
    assert_eq!(Desk::new().run(&format!("play {set}"), "").out.contains("END"), offers);
}
