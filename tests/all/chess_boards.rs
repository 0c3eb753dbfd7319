//! Boards larger than 8 by 8, and what a rule sees on a board of either size.

use houserules::chess::prelude::*;
use houserules::{Player, Session};
use rstest::rstest;

use crate::support::{after, assert_holds, game, scripted, set, try_set};

/// The largest board, with every kind of line.
fn largest(more: &str) -> houserules::RuleSet {
    let (pieces, pawns, empty) = ("rnbqkbnroggoqbnr", "p".repeat(16), "16/".repeat(12));
    let placement =
        format!("{pieces}/{pawns}/{empty}{}", format!("{pawns}/{pieces}").to_uppercase());
    set(format!(
        "chess +rectangle rectangle.files=16 rectangle.ranks=16 +cannon +grasshopper {more}"
    )
    .trim())
    .set("setup.placement", placement)
    .unwrap()
}

/// `check` holds the tables to the plain path, and reads back each FEN and each move.
#[rstest]
#[case::hoppers("")]
#[case::joined_sides("+cylinder")]
#[case::explosions("+explosion")]
fn the_largest_board_keeps_every_contract(#[case] more: &str) {
    assert_eq!(largest(more).check(), Ok(()));
}

#[rstest]
#[case::two_digits("p2p4", "p4")]
#[case::the_far_corner("p2p4,p15p13,Rp3,Rp14", "Rp14")]
fn squares_past_h8_have_names(#[case] moves: &str, #[case] last: &str) {
    let mut position = largest("").build().unwrap().start().unwrap();
    let labels = Vec::from_iter(moves.split(',').map(|text| position.play(text).unwrap().label));
    assert_eq!(labels.last().unwrap(), last);
}

#[rstest]
fn a_pawn_is_promoted_on_the_far_rank_of_a_long_board() {
    let game = largest("").build().unwrap();
    let mut position = game.position(&format!("k15/15P/{}K15 w", "16/".repeat(13))).unwrap();
    assert_eq!(position.play("p15p16q").unwrap().label, "p16=Q+");
}

#[rstest]
fn the_terminal_lines_up_ranks_of_two_digits() {
    let picture = after("xiangqi", "", "").draw(&[]);
    let lines = Vec::from_iter(picture.lines());
    assert!(lines[0].starts_with("10  r n b a k") && lines[1].starts_with(" 9  · ·"), "{picture}");
    assert_eq!(lines[10], "    a b c d e f g h i");
}

#[rstest]
fn a_board_past_the_limit_is_refused() {
    assert_holds(try_set("chess +rectangle rectangle.files=17").unwrap_err(), "from 1 to 16");
}

/// The script gives its count as the reason why a claim is refused.
#[rstest]
#[case::all("chess", "all().len()", "64")]
#[case::the_others("chess", "(!view.occupied()).len()", "32")]
#[case::a_rank("chess", "rank(0).len()", "8")]
#[case::around_the_edge("chess", r#"around("h4").len()"#, "5")]
#[case::a_step_off_the_edge("chess", "if square(7, 0).step([1, 0]) == () { 0 } else { 1 }", "0")]
#[case::all_of_a_large_grid("capablanca", "all().len()", "256")]
#[case::a_large_board("capablanca", "view.vacant().len()", "40")]
fn a_rule_sees_only_the_squares_of_its_grid(
    #[case] name: &str,
    #[case] code: &str,
    #[case] count: &str,
) {
    let code = format!(
        "fn words() {{ [\"count\"] }} fn finish(view) {{ let count = {code}; `${{count}}` }}"
    );
    let game = scripted(name, r#"role: "claim""#, &code).build().unwrap();
    assert_eq!(game.start().unwrap().play("count").unwrap_err().reason, count);
}

#[rstest]
fn outside_a_rule_every_square_exists() {
    game("chess").start().unwrap().moves();
    assert_eq!((Squares::ALL.len(), Square::named("p16").map(Square::file)), (256, Some(15)));
}

#[rstest]
#[case::squares("b1 a2", "b1 a2")]
#[case::ranks_and_files("a* *10,c3", "*10 a* c3")]
#[case::none("-", "-")]
fn a_region_is_written_as_it_is_read(#[case] typed: &str, #[case] written: &str) {
    use houserules::{ParameterType, Value};
    assert_eq!(Squares::read(&Value::Text(typed.into())).unwrap().to_string(), written);
}

#[rstest]
#[case::a_square_off_the_grid("confined.white=q1", "takes squares")]
#[case::a_digit_for_a_piece("confined.pieces=K1", "takes pieces' letters")]
fn a_parameter_of_the_wrong_form_is_refused(#[case] setting: &str, #[case] reason: &str) {
    assert_holds(try_set(&format!("chess +confined {setting}")).unwrap_err(), reason);
}

#[rstest]
#[case::by_choice("4k4/9/9/4P4/9/9/9/9/4K4[] w", "e6e7+", "4k4/9/4+P4/9/9/9/9/9/4K4[]")]
#[case::or_not("4k4/9/9/4P4/9/9/9/9/4K4[] w", "e6e7", "4k4/9/4P4/9/9/9/9/9/4K4[]")]
#[case::on_leaving("4k4/9/S8/9/9/9/9/9/4K4[] w", "Sb6=+S", "4k4/9/9/1+S7/9/9/9/9/4K4[]")]
#[case::demoted_on_capture("4k4/4+R4/9/9/9/9/9/9/4K4[] b", "Kxe8", "9/4k4/9/9/9/9/9/9/4K4[r]")]
fn a_shogi_piece_is_turned_over(#[case] fen: &str, #[case] moves: &str, #[case] placement: &str) {
    assert_eq!(after("shogi", fen, moves).text().split(' ').next(), Some(placement));
}

#[rstest]
fn a_saved_game_keeps_who_has_checked_perpetually() {
    let (game, fen) = (game("xiangqi"), "3k5/9/9/9/9/9/9/9/4R4/5K3 w");
    let players = vec![Player::human("North"), Player::human("South")];
    let mut session = Session::new(&game, players, 0, Some(fen)).unwrap();
    for text in ["e2d2", "d10e10", "d2e2", "e10d10"].repeat(2) {
        session = Session::from_json(&session.to_json()).unwrap();
        session.play(text).unwrap();
    }
    let turn = session.position().turn();
    let outcome = turn.outcome().unwrap();
    assert_eq!((&outcome.winners[..], outcome.rule), (&[1][..], Some("perpetual-check")));
}
