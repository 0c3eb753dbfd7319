//! Chess as other programs write it, and what a FEN and a saved PGN hold.

use houserules::chess::Record;
use houserules::{Game, Player, Position, Recorded, RuleSet, Session};
use rstest::rstest;

use crate::support::{Desk, after, assert_holds, fixture, game, scripted};

fn replayed(asked: &str, file: &str) -> Recorded {
    let game = game(asked);
    let mut records = game.records().unwrap().read(Box::new(file.as_bytes()), &game).unwrap();
    records.next().unwrap().unwrap()
}

fn played(game: &Game, fen: &str, moves: &str) -> Position {
    let mut position = if fen.is_empty() { game.start() } else { game.position(fen) }.unwrap();
    moves.split_whitespace().for_each(|typed| position.apply(typed).unwrap());
    position
}

const SHUFFLED: &str = "bnrqnkrb/pppppppp/8/8/8/8/PPPPPPPP/BNRQNKRB w";

#[rstest]
fn a_variant_may_start_from_a_shuffled_position(
    #[values(("chess", "Atomic"), ("chess", "Atomic960"), ("chess", "Three-check 960"), ("atomic", "Atomic"))]
    (asked, tag): (&str, &str),
    #[values("KQkq", "GCgc")] rights: &str,
) {
    let file = format!("[Variant \"{tag}\"] [FEN \"{SHUFFLED} {rights} - 0 1\"] 1. O-O O-O *");
    let read = replayed(asked, &file);
    assert_holds(read.position.unwrap().text(), "bnrqnrkb/pppppppp/8/8/8/8/PPPPPPPP/BNRQNRKB w -");
    assert_eq!(read.warnings, [""; 0]);
}

#[test]
fn a_shuffled_variant_keeps_its_own_rules_and_opens_as_a_game() {
    let file =
        format!("[Variant \"Crazyhouse\"] [FEN \"{SHUFFLED} GCgc\"] 1. e4 d5 2. exd5 O-O 3. @e4");
    let chess = game("chess");
    let session = chess.records().unwrap().open(&file, 0, &chess).unwrap();
    assert_holds(session.position().text(), "bnrqnrkb/ppp1pppp/8/3P4/4P3/8/PPPP1PPP/BNRQNKRB[] b");
}

#[rstest]
#[case::random_pieces("wild/3", "qrrknbbq/pppppppp/8/8/8/8/PPPPPPPP/QRRKNBBQ w - - 0 1")]
#[case::advanced_pawns("wild/8", "rnbqkbnr/8/8/pppppppp/PPPPPPPP/8/8/RNBQKBNR w KQkq - 0 1")]
#[case::odds("Odds Chess", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR w KQkq - 0 1")]
fn a_tag_for_another_start_is_plain_chess(#[case] tag: &str, #[case] fen: &str) {
    let read = replayed("chess", &format!("[Variant \"{tag}\"] [FEN \"{fen}\"] *"));
    assert_eq!((read.position.unwrap().text(), read.warnings), (fen.into(), vec![]));
}

#[rstest]
#[case::a_met("makruk", "4k3/8/1M~6/8/8/8/8/4K3 w", "4k3/8/1M6/")]
#[case::a_queen("chess", "4k3/8/1q~6/8/8/8/8/4K3 w", "4k3/8/1q6/")]
#[case::where_a_rule_reads_it("crazyhouse", "4k3/8/1q~6/8/8/8/8/4K3 w", "4k3/8/1q~6/")]
fn a_promoted_piece_may_have_its_sign(#[case] set: &str, #[case] fen: &str, #[case] read: &str) {
    assert_holds(after(set, fen, "").text(), read);
}

#[test]
fn a_piece_that_no_pawn_becomes_may_not() {
    let error = game("makruk").position("4k3/8/1R~6/8/8/8/8/4K3 w").err().unwrap();
    assert_holds(error, "`~` on rank 6 is not a piece");
}

#[rstest]
#[case::the_ducks_inventor("duck", "c4@c6 e5@h3", "c4 @c6 e5 @h3")]
#[case::theta("duck", "c4Θc6 e5 Θh3", "c4 @c6 e5 @h3")]
#[case::theta_with_the_old_square("duck", "c2-c4Θ-c6 e7-e5Θc6-h3", "c4 @c6 e5 @h3")]
#[case::its_glyph("duck", "c4🦆c6 e5 🦆h3", "c4 @c6 e5 @h3")]
#[case::a_comma("duck", "c4,c6 e5,h3", "c4 @c6 e5 @h3")]
#[case::two_pairs_of_squares("duck", "c2c4,c4c6 e7e5,e5h3", "c4 @c6 e5 @h3")]
#[case::a_duck_after_the_end(
    "duck",
    "e3,a3 f6,a4 Qh5,a3 a6,a4 Qxe8,a3",
    "e3 a3 f6 a4 Qh5 a3 a6 a4 Qxe8"
)]
#[case::a_wall("snailtrail", "Pa2,a1 Pg6,g7", "a1a2 g7g6")]
#[case::a_wall_by_two_squares("snailtrail", "a1a2,a2a1 g7g6,g6g7", "a1a2 g7g6")]
#[case::a_comma_between_two_moves("snailtrail", "a1a2,g6", "a1a2 g7g6")]
fn ducks_and_walls_are_read(#[case] set: &str, #[case] written: &str, #[case] moves: &str) {
    let expected = (after(set, "", moves).text(), moves.split(' ').count());
    let read = replayed(set, &format!("1. {written} *"));
    assert_eq!((read.position.unwrap().text(), read.plies), expected);
    let typed = Desk::new().run(&format!("replay {set} --json {written}"), "").json();
    assert_eq!((&typed["position"], &typed["plies"]), (&expected.0.into(), &expected.1.into()));
}

#[rstest]
#[case::a_wall_that_is_not_left("snailtrail", "1. Pa2,b1")]
#[case::a_move_onto_a_wall("snailtrail", "1. Pa2 a1")]
#[case::a_duck_from_where_it_is_not("duck", "1. c4Θc6 e5Θd6-h3")]
#[case::a_bishop_that_is_a_pawn("chess", "[FEN \"7k/8/8/8/8/r7/1P6/7K\"] 1. Bxa3")]
#[case::a_pawn_that_is_a_bishop("chess", "[FEN \"7k/8/8/8/8/r7/8/2B4K\"] 1. bxa3")]
fn a_move_that_says_something_untrue_is_refused(#[case] set: &str, #[case] file: &str) {
    assert_holds(replayed(set, file).position.err().unwrap(), "line 1, move 1.");
}

#[rstest]
#[case::fivefold_repetition(
    format!("1. {} e4 *", "Nc3 Nc6 Nb1 Nb8 ".repeat(4)),
    "move 9. e4: the game was already drawn (fivefold-repetition)"
)]
#[case::seventy_five_moves(
    "[FEN \"7k/8/8/8/8/8/8/KR6 w - - 149 90\"] Rb2 Kh7 Rb3 *".into(),
    "move 90... Kh7: the game was already drawn (seventy-five-moves)"
)]
fn play_past_a_draw_gets_one_warning(#[case] file: String, #[case] warning: &str) {
    assert_eq!(replayed("chess", &file).warnings, [format!("line 1, {warning}")]);
}

#[test]
fn typed_moves_past_a_draw_get_one_warning() {
    let run = Desk::new().run(&format!("replay chess {}e4 e5", "Nc3 Nc6 Nb1 Nb8 ".repeat(4)), "");
    assert_eq!(run.err, "warning: move 17, `e4`: the game had ended: draw (fivefold-repetition)\n");
}

#[test]
fn a_copy_of_a_game_counts_its_own_repetitions() {
    let round = "Nc3 Nc6 Nb1 Nb8 ";
    let mut first = after("chess", "", &round.repeat(3));
    let mut copy = first.clone();
    for position in [&mut first, &mut copy] {
        for typed in round.split_whitespace() {
            assert_eq!(position.turn().outcome(), None);
            position.apply(typed).unwrap();
        }
        assert_eq!(position.turn().outcome().unwrap().rule, Some("fivefold-repetition"));
    }
}

#[rstest]
#[case::chess("chess", None)]
#[case::atomic("atomic", Some("Atomic"))]
#[case::three_check("three-check", Some("Three-check"))]
fn a_set_of_ones_own_is_saved_as_the_set_that_it_extends(
    #[case] base: &str,
    #[case] tag: Option<&str>,
) {
    let toml = format!("name = \"Ours\"\nextends = \"{base}\"\nremove = [\"castling\"]");
    let game = RuleSet::from_toml(&toml).unwrap().build().unwrap();
    let session = Session::new(&game, vec![Player::human("A"), Player::human("B")], 0, None);
    let pgn = Record::write(&session.unwrap()).unwrap();
    let record = Record::read(pgn.as_bytes()).unwrap().next().unwrap().unwrap();
    assert_eq!((record.tag("Variant"), record.tag("HouseRules")), (tag, Some("- castling")));
    assert!(pgn.ends_with("*\n\n"), "{pgn}");
}

#[test]
fn a_save_whose_tag_is_its_sets_own_name_goes_on() {
    let desk = Desk::new().with("ours.toml", "extends = \"atomic\"");
    desk.run("play ours.toml --save game.pgn", "e4");
    let file = desk.read("game.pgn").replace("\"Atomic\"", "\"ours\"");
    let run = desk.with("game.pgn", file).run("play ours.toml --save game.pgn --json", "e5");
    assert_eq!(run.json()["plies"], 2);
}

const SPARE_THE_LAST: &str = r#"
    fn reason() { "it has just moved" }
    fn restrict(view, moves) {
        let last = view.last_move();
        if last != () { moves.retain(|chosen| chosen.to != last[1]); }
    }"#;

#[rstest]
#[case::after_a_step("chess", "", "e4 d5", "d7-d5", "e4d5")]
#[case::without_en_passant("chess -en-passant", "", "e4 d5", "d7-d5", "e4d5")]
#[case::after_a_drop("crazyhouse", "4k3/8/8/8/8/8/8/R3K3[n] b", "N@a5", "a5-a5", "a1a5")]
fn a_fen_holds_the_last_move_that_a_restriction_reads(
    #[case] set: &str,
    #[case] fen: &str,
    #[case] moves: &str,
    #[case] field: &str,
    #[case] forbidden: &str,
) {
    let game = scripted(set, "role: \"restriction\"", SPARE_THE_LAST).build().unwrap();
    let position = played(&game, fen, moves);
    let read = played(&game, &position.text(), "");
    assert_eq!(position.text().split(' ').nth(3), Some(field));
    assert_eq!((read.text(), read.moves()), (position.text(), position.moves()));
    assert!(!read.moves().contains(&forbidden.into()));
}

#[test]
fn a_fen_holds_the_last_move_that_only_the_next_move_reads() {
    let code = "fn moves_again(made) {
        let last = made.before.last_move();
        last != () && last[1] == made.chosen.to
    }";
    let game = scripted("chess", "role: \"turn\"", code).build().unwrap();
    let fen = played(&game, "", "e4 d5").text();
    assert_eq!(played(&game, &fen, "exd5").turn().to_string(), "player 1 to move");
    assert_holds(played(&game, "", "e4 e6").text(), " w KQkq - 0 2");
}

#[rstest]
#[case::white_is_kept_in("W", "7k/8/8/8/3G4/8/8/7K w", "d4c4 d4d3 d4d5")]
#[case::and_so_is_black("W", "7k/8/8/8/3g4/8/8/7K b", "d4c4 d4d3 d4d5")]
#[case::whites_right_is_outside("fWrW", "7k/8/8/8/3G4/8/8/7K w", "d4d5")]
#[case::blacks_right_is_inside("fWrW", "7k/8/8/8/3g4/8/8/7K b", "d4c4 d4d3")]
#[case::blacks_left_is_outside("fWlW", "7k/8/8/8/3g4/8/8/7K b", "d4d3")]
fn a_rule_sees_the_squares_that_its_betza_lines_reach(
    #[case] betza: &str,
    #[case] fen: &str,
    #[case] expected: &str,
) {
    let code = format!(
        "fn letter() {{ 'G' }}
        fn lines(from) {{ betza(from, \"{betza}\").filter(|line| line.squares().all(|to| to.file() < 4)) }}"
    );
    let game = scripted("chess", "role: \"movement\"", &code).build().unwrap();
    let mut moves = played(&game, fen, "").moves();
    moves.retain(|text| text.starts_with("d4"));
    moves.sort();
    assert_eq!(moves.join(" "), expected);
}

/// Its king keeps to the files a to c, and Black's has just stepped from c8 to d8.
#[test]
fn a_game_that_was_saved_with_blacks_lines_turned_opens_as_it_was() {
    let session = houserules::Session::from_json(&fixture("save-2-turned-lines.json")).unwrap();
    assert_eq!(session.position().text(), "3k4/7p/8/8/8/8/7P/K7 w - - 1 2");
}
