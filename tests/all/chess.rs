//! Counts, refusals, positions and the computer player.

use houserules::chess::{Chess, Colour, Piece};
use houserules::{Effort, Evaluator};
use rstest::rstest;

use crate::support::{assert_holds, game, set};

const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

#[rstest]
#[case::the_start("chess", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 4, 197_281)]
#[case::castling_and_pins("chess", KIWIPETE, 4, 4_085_603)]
#[case::en_passant_along_a_rank("chess", "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 4, 43_238)]
#[case::promotions("chess", "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 3, 62_379)]
#[case::two_fewer_without_castling("chess -castling", KIWIPETE, 1, 46)]
#[case::one_fewer_without_en_passant("chess -en-passant", "k7/8/8/3pP3/8/8/8/K7 w - d6", 1, 4)]
fn perft_gives_the_published_count(
    #[case] recipe: &str,
    #[case] fen: &str,
    #[case] depth: u32,
    #[case] nodes: u64,
) {
    assert_eq!(game(recipe).position(fen).unwrap().perft(depth, &Effort::default()), Ok(nodes));
}

/// The worked example at the top of the move generator.
#[test]
fn a_check_and_a_pin_leave_one_block_and_three_steps() {
    let position = game("chess").position("7k/8/8/b3r3/8/2N5/8/4KB2 w").unwrap();
    let mut moves = position.moves();
    moves.sort();
    assert_eq!(moves, ["e1d1", "e1d2", "e1f2", "f1e2"]);
}

#[rstest]
#[case::a_pin(
    "4k3/8/8/8/1b6/2N5/8/4K3 w",
    "Ne4",
    "royal-king",
    "the knight on c3 is pinned by the bishop on b4"
)]
#[case::a_check(
    "4k3/8/8/8/1b6/8/7P/4K3 w",
    "h3",
    "royal-king",
    "the king is in check from the bishop on b4"
)]
#[case::a_step_into_attack(
    "3rk3/8/8/8/8/8/8/4K3 w",
    "Kd1",
    "royal-king",
    "the king would be attacked on d1"
)]
#[case::castling_through_attack(
    "4kr2/8/8/8/8/8/8/4K2R w K",
    "O-O",
    "castling",
    "the king would pass through attack on f1"
)]
#[case::castling_with_a_moved_rook(
    "4k3/8/8/8/8/8/8/R3K2R w Q",
    "e1g1",
    "castling",
    "that rook has moved"
)]
#[case::castling_past_a_piece(
    "4k3/8/8/8/8/8/8/4KB1R w K",
    "e1g1",
    "castling",
    "the piece on f1 is in the way"
)]
#[case::a_late_en_passant(
    "4k3/8/8/3pP3/8/8/8/4K3 w",
    "exd6",
    "en-passant",
    "the pawn on d5 has not just stepped"
)]
#[case::a_blocked_line(
    "4k3/8/8/8/8/P7/8/R3K3 w",
    "Ra5",
    "rook",
    "the rook on a1 is blocked by the pawn on a3"
)]
#[case::no_such_line("4k3/8/8/8/8/P7/8/R3K3 w", "a1b2", "rook", "the rook on a1 cannot move to b2")]
#[case::no_promotion("k7/4P3/8/8/8/8/8/4K3 w", "e8", "promotion", "must become one of Q, R, B, N")]
#[case::ambiguous_san(
    "4k3/8/8/8/8/8/4K3/R6R w",
    "Rd1",
    "algebraic",
    "the rook on a1 and the rook on h1 can both"
)]
fn a_refusal_teaches(
    #[case] fen: &str,
    #[case] typed: &str,
    #[case] rule: &str,
    #[case] reason: &str,
) {
    let refusal = game("chess").position(fen).unwrap().play(typed).unwrap_err();
    assert_holds(&refusal.reason, reason);
    assert_eq!((refusal.code, refusal.rule), ("ILLEGAL_MOVE", Some(rule)));
}

#[rstest]
#[case::needless_check_and_file("Ncb5+!?", "c3b5")]
#[case::long_form("Nc3-b5", "c3b5")]
#[case::figurine("♘b5", "c3b5")]
#[case::lower_case_piece("nb5", "c3b5")]
#[case::upper_case_squares("C3B5", "c3b5")]
#[case::lower_case_bishop("bc4", "e2c4")]
#[case::pawn_before_bishop("b3", "b2b3")]
#[case::no_capture_sign("de6", "d5e6")]
#[case::zeros_and_an_en_dash("0–0–0", "e1c1")]
#[case::king_onto_rook("e1h1", "e1g1")]
fn a_move_is_read_as_people_write_it(#[case] typed: &str, #[case] uci: &str) {
    assert_eq!(game("chess").position(KIWIPETE).unwrap().play(typed).unwrap().text, uci);
}

#[rstest]
#[case::seven_ranks("8/8/8/8/8/8/4K2k w", "8 ranks, not 7")]
#[case::a_long_rank("4k4/8/8/8/8/8/8/4K3 w", "rank 8 has 9 squares")]
#[case::no_king("8/8/8/8/8/8/8/4K3 w", "Black has 0 kings")]
#[case::two_kings("4k3/8/8/8/8/8/8/K3K3 w", "White has 2 kings")]
#[case::the_wrong_side_in_check("4k3/8/8/8/8/8/8/K3R3 w", "Black is in check")]
#[case::a_pawn_on_the_far_rank("P3k3/8/8/8/8/8/8/4K3 w", "the pawn on a8 would have been promoted")]
#[case::a_pawn_at_home("p3k3/8/8/8/8/8/8/4K3 w", "the pawn on a8 is behind where it starts")]
#[case::nine_pawns("4k3/8/8/8/8/P7/PPPPPPPP/4K3 w", "White has 9 pawns")]
#[case::castling_with_no_rook("4k3/8/8/8/8/8/8/4K3 w K", "the king or that rook is not at home")]
#[case::en_passant_with_no_pawn("4k3/8/8/8/8/8/8/4K3 w - d6", "no pawn has just passed over d6")]
#[case::a_piece_of_another_set("4k3/8/8/8/8/8/8/A3K3 w", "`A` on a1 is not a piece of this set")]
fn an_impossible_position_is_refused(#[case] fen: &str, #[case] reason: &str) {
    assert_holds(game("chess").position(fen).err().unwrap(), reason);
}

#[rstest]
fn a_basic_square_is_a_digit_and_a_letter(
    #[values("a1", "1", "1aa", "1 a", "34", "8i", "")] name: &str,
) {
    let chess: Chess = set("chess-basic").evaluator().unwrap();
    assert_eq!(chess.square("1a").unwrap().to_string(), "a8");
    assert_eq!(chess.square(name).unwrap_err().code, "BAD_SQUARE");
}

#[test]
fn a_piece_that_is_set_down_can_move() {
    let chess: Chess = set("chess-basic").evaluator().unwrap();
    let (mut state, [from, to]) =
        (chess.start(2, 0), ["3d", "1e"].map(|name| chess.square(name).unwrap()));
    assert!(!chess.is_legal(&state, from, to));
    assert_eq!(state.set(from, Piece::new(Colour::White, 'N')), None);
    assert_eq!(chess.make(&mut state, from, to), Ok(Piece::new(Colour::Black, 'K')));
    assert_eq!(chess.turn(&state).to_string(), "player 1 wins");
}

#[rstest]
#[case::on_the_back_rank("chess", "6k1/5ppp/8/8/8/8/8/R3K3 w", "Ra8#, wins in 1")]
#[case::after_a_sacrifice("chess", "kbK5/pp6/1P6/8/8/8/8/R7 w", "Ra6, wins in 2")]
#[case::with_a_fairy_piece("chess +amazon", "7k/8/8/8/8/8/6M1/K7 w", "Mg6#, wins in 1")]
#[case::by_reaching_the_hill("king-of-the-hill", "k7/8/8/8/8/2K5/8/8 w", "Kd4#, wins in 1")]
fn advice_finds_a_short_win(#[case] recipe: &str, #[case] fen: &str, #[case] note: &str) {
    assert_eq!(
        game(recipe).position(fen).unwrap().advise(&Effort::default().depth(4)).unwrap().moves[0]
            .note,
        note
    );
}
