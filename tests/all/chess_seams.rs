//! What a chess rule can change: the board, the lines, what is remembered, the moves and the turn.

use houserules::chess::Record;
use houserules::{Player, Session};
use rstest::rstest;

use crate::support::{after, assert_holds, game, scripted, try_set};

/// Where the piece on `from` may go, in alphabetical order.
fn targets(recipe: &str, fen: &str, from: &str) -> String {
    let moves = after(recipe, fen, "").moves();
    let mut targets = Vec::from_iter(moves.iter().filter_map(|text| text.strip_prefix(from)));
    targets.sort();
    targets.join(" ")
}

#[rstest]
#[case::a_leap("D", "b4 d2 d6 f4")]
#[case::a_rider_with_a_limit("fsR2", "b4 c4 d5 e4 f4")]
#[case::a_lame_leaper_is_blocked_beside_it("nN", "b3 b5 c2 e2 f3 f5")]
#[case::moving_and_capturing_apart("mbWcfW", "d3 d5")]
#[case::over_a_screen("pR", "d6 d7 d8")]
#[case::to_just_beyond_a_screen("gQ", "d6")]
#[case::the_narrow_forward_leaps("ffN", "c6 e6")]
#[case::all_forward_leaps("fhN", "b5 c6 e6 f5")]
#[case::only_from_the_second_rank("ifDbW", "d3")]
fn betza_notation_gives_a_pieces_moves(#[case] betza: &str, #[case] squares: &str) {
    let recipe = format!("chess +test-wildcard test-wildcard.betza={betza}");
    assert_eq!(targets(&recipe, "k7/8/8/3p4/3W4/8/8/7K w", "d4"), squares);
}

#[rstest]
#[case::an_unknown_capital("fX", "`X` is no way to move")]
#[case::an_unknown_small_letter("zW", "`z` is not known")]
#[case::a_lame_rider("nNN", "only a single leap can be lame")]
#[case::no_capital("Wm", "no capital follows `m`")]
fn betza_notation_that_cannot_be_read_is_refused(#[case] betza: &str, #[case] fault: &str) {
    let set = try_set(&format!("chess +test-wildcard test-wildcard.betza={betza}"));
    assert_holds(set.unwrap().build().err().unwrap(), fault);
}

#[rstest]
#[case::a_hole_ends_a_line(
    "+test-potholes",
    "k7/8/8/8/8/8/7K/3R4 w",
    "d1",
    "a1 b1 c1 d2 d3 e1 f1 g1 h1"
)]
#[case::a_leap_crosses_a_hole(
    "+test-potholes",
    "k7/8/8/8/8/3N4/8/7K w",
    "d3",
    "b2 b4 c1 c5 e1 f2 f4"
)]
#[case::a_board_wraps("+cylinder", "3k4/8/8/8/8/8/8/N2K4 w", "a1", "b3 c2 g2 h3")]
#[case::a_screen_ends_a_check_by_leaving(
    "+grasshopper",
    "7k/8/8/8/g7/8/R7/K7 w",
    "a2",
    "a3 a4 b2 c2 d2 e2 f2 g2 h2"
)]
#[case::a_piece_may_not_become_a_screen(
    "+grasshopper",
    "k7/8/8/8/g7/8/1R6/K7 w",
    "b2",
    "b1 b3 b4 b5 b6 b7 b8 c2 d2 e2 f2 g2 h2"
)]
#[case::a_lame_piece_pins_what_blocks_it("+test-wildcard", "k7/8/8/8/8/1w6/1R6/K7 w", "b2", "b3")]
#[case::a_pin_runs_through_the_pinners_own_side(
    "-rook +phantom-rook",
    "r6k/p7/8/8/8/8/Q7/K7 w",
    "a2",
    "a3 a4 a5 a6 a7"
)]
#[case::a_king_captures_its_own_side("+self-capture", "7k/8/8/8/8/8/PP6/KR6 w", "a1", "a2 b1 b2")]
#[case::a_paralysed_piece_gives_no_check(
    "+test-madrasi",
    "4k3/8/8/8/8/7R/PP6/K6r w",
    "a2",
    "a3 a4"
)]
#[case::a_protected_king_walks_into_a_line(
    "+test-bodyguard",
    "1r5k/8/8/8/8/2P5/8/K7 w",
    "a1",
    "a2 b2"
)]
fn checks_and_pins_follow_from_the_lines(
    #[case] changes: &str,
    #[case] fen: &str,
    #[case] from: &str,
    #[case] squares: &str,
) {
    assert_eq!(targets(&format!("chess {changes}"), fen, from), squares);
}

#[rstest]
#[case::a_short_board_promotes_on_its_far_rank(
    "gardner",
    "4k/P4/5/1p3/4K w",
    "a5=R Kd4 Ra2 b1=Q",
    "5/3k1/5/R4/1q2K w - - 0 3"
)]
#[case::a_counter(
    "chess +test-breather",
    "4k3/p7/8/8/8/8/8/4K3 w",
    "pass",
    "4k3/p7/8/8/8/8/8/4K3 b - - 1 1 test-breather=1,2"
)]
#[case::a_mark_goes_with_its_piece(
    "crazyhouse",
    "7k/P7/8/8/8/8/8/4K3[] w",
    "a8=N Kh7 Nb6",
    "8/7k/1N~6/8/8/8/8/4K3[] b - - 2 2"
)]
#[case::a_pocket(
    "crazyhouse",
    "7k/8/8/8/8/8/3q~4/4K3[N] w",
    "Kxd2",
    "7k/8/8/8/8/8/3K4/8[NP] b - - 0 1"
)]
#[case::a_neutral_piece(
    "chess +test-boulder",
    "4k3/p7/8/8/8/8/8/4K3 w",
    "@a5 @h4",
    "4k3/p7/8/8/7*/8/8/4K3 w - - 2 2"
)]
#[case::a_turn_that_goes_on(
    "chess +test-rampage",
    "4k3/p7/8/8/8/8/8/R3K3 w",
    "Rxa7",
    "4k3/R7/8/8/8/8/8/4K3 w - a1-a7 0 1 moves-made=1"
)]
fn a_fen_holds(#[case] recipe: &str, #[case] fen: &str, #[case] moves: &str, #[case] last: &str) {
    assert_eq!(after(recipe, fen, moves).text(), last);
    assert_eq!(after(recipe, last, "").text(), last);
}

#[rstest]
#[case::a_piece_in_a_hole("chess +test-potholes", "k7/8/8/8/3R4/8/8/7K w", "d4")]
#[case::too_many_ranks("gardner", "k7/8/8/8/8/8/8/7K w", "5 ranks, not 8")]
#[case::a_memory_out_of_range(
    "chess +test-breather",
    "k7/8/8/8/8/8/8/7K w test-breather=3,0",
    "test-breather"
)]
#[case::a_pocket_that_the_set_lacks("chess", "k7/8/8/8/8/8/8/7K[Q] w", "pocket")]
#[case::within_a_turn_of_one_move(
    "chess",
    "k7/8/8/8/8/8/8/7K w moves-made=1",
    "a turn is one move"
)]
fn a_fen_is_refused(#[case] recipe: &str, #[case] fen: &str, #[case] reason: &str) {
    assert_holds(game(recipe).position(fen).err().unwrap(), reason);
}

#[rstest]
#[case::as_san_writes_it("C1d3", "e1d3")]
#[case::two_squares("c1d3", "c1d3")]
#[case::two_squares_in_capitals("C1D3", "c1d3")]
fn a_pieces_letter_is_told_from_a_file(#[case] typed: &str, #[case] squares: &str) {
    let mut position = after("chess +chancellor", "k7/8/8/4C3/8/8/8/2N1C2K w", "");
    assert_eq!(position.play(typed).unwrap().text, squares);
}

#[rstest]
fn a_position_with_another_memory_is_no_repetition() {
    let mut position = after("chess +test-breather +test-recount", "", "pass pass pass pass");
    assert_eq!(position.play("recount").unwrap_err().reason, "1");
}

#[rstest]
#[case::no_pass_once_they_are_spent(
    "+test-breather",
    "4k3/p7/8/8/8/8/8/4K3 w test-breather=0,2",
    "pass",
    "no rule offers a pass now"
)]
#[case::no_move_to_a_hole("+test-potholes", "", "d4", "d4 is a hole in the board")]
#[case::no_pass_in_check("+test-breather", "4k3/8/8/8/8/8/8/r3K3 w", "pass", "in check")]
#[case::no_capture_of_a_king_in_a_long_turn(
    "+test-rampage",
    "4k3/8/8/8/8/8/8/K3R3 w moves-made=1",
    "Rxe8",
    "king"
)]
#[case::no_lifting_of_a_shield("+test-boulder", "4r2k/8/8/8/4*3/8/8/4K3 w", "@a4", "e8")]
#[case::no_capture_of_a_protected_piece(
    "+test-bodyguard",
    "4k3/8/8/n7/1p6/8/8/R3K3 w",
    "Rxa5",
    "the knight on a5"
)]
fn a_move_is_refused(
    #[case] changes: &str,
    #[case] fen: &str,
    #[case] typed: &str,
    #[case] reason: &str,
) {
    let refusal = after(&format!("chess {changes}"), fen, "").play(typed).unwrap_err();
    assert_holds(refusal.reason, reason);
}

#[rstest]
#[case::a_pass("chess +test-breather", "pass e5", "1. -- e5")]
#[case::a_rules_own_word("chess +test-rifle", "a4 b5 Ra3 bxa4 bang-a4", "3. bang-a4")]
#[case::a_drop("crazyhouse", "e4 d5 exd5 Qxd5 P@e4", "3. @e4")]
#[case::a_neutral_piece("duck", "e4 @e6 d5 @a3", "1. e4")]
#[case::two_moves_in_a_turn("marseillais", "e4 e5 d5 exd5 Nf3", "2. exd5 Nf3")]
fn pgn_holds(#[case] recipe: &str, #[case] moves: &str, #[case] text: &str) {
    let (game, players) = (game(recipe), vec![Player::human("North"), Player::human("South")]);
    let mut session = Session::new(&game, players, 0, None).unwrap();
    for typed in moves.split(' ') {
        session.play(typed).unwrap();
    }
    let pgn = Record::write(&session).unwrap();
    assert_holds(&pgn, text);
    let record = Record::read(pgn.as_bytes()).unwrap().next().unwrap().unwrap();
    assert_eq!(record.replay(&game).unwrap().text(), session.position().text());
}

#[rstest]
fn a_saved_game_knows_which_pieces_have_not_moved(
    #[values("chess", "chess960", "chess -castling")] recipe: &str,
) {
    let game = game(&format!("{recipe} +test-queens-leap"));
    let players = vec![Player::human("North"), Player::human("South")];
    let session = Session::new(&game, players, 7, None).unwrap();
    let resumed = Session::from_json(&session.to_json()).unwrap();
    assert_eq!(resumed.position().moves(), session.position().moves());
}

#[test]
fn a_wall_in_the_setup_needs_no_rule() {
    assert_eq!(targets("chess setup.placement=4k3/8/8/8/8/*7/8/R3K3", "", "a1"), "a2 b1 c1 d1");
}

#[rstest]
#[case::a_second_turn_rule(
    "marseillais +test-rampage",
    "e4 d5 a6 a3",
    "White moves again",
    "test-rampage"
)]
#[case::the_first_pocket_rule(
    "crazyhouse +test-hospital",
    "e4 d5",
    "White's pocket",
    "pocket-captures"
)]
#[case::a_second_pocket_rule(
    "crazyhouse +test-hospital",
    "e4 d5",
    "Black's pocket",
    "test-hospital"
)]
fn a_capture_is_explained_by_the_rule_that_acted(
    #[case] recipe: &str,
    #[case] moves: &str,
    #[case] told: &str,
    #[case] rule: &str,
) {
    let events = after(recipe, "", moves).play("exd5").unwrap().events;
    assert_eq!(events.iter().find(|event| event.text.contains(told)).unwrap().rule, rule);
}

#[test]
fn a_word_that_two_claims_share_is_taught_once() {
    assert_holds(game("chess").instructions(), "`claim` for threefold-repetition or fifty-moves");
}

#[test]
fn a_tally_is_its_rules_own_memory() {
    let code = "fn is_tally() { true } fn size() { 3 } fn first(side) { 2 }
        fn remember(made, side) { made.before.memory(side) - if side == made.mover() { 1 } else { 0 } }
        fn finish(view) { if view.memory(\"white\") == 0 { win(\"white\") } }";
    let set = scripted("chess", "roles: [\"remember\", \"ending\"]", code);
    let mut position = set.build().unwrap().start().unwrap();
    ["e4", "e5", "d4"].into_iter().for_each(|text| position.apply(text).unwrap());
    assert!(position.text().ends_with(" 0+1 0 2"), "{}", position.text());
    assert_eq!(position.turn().to_string(), "player 1 wins");
}
