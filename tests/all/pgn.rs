//! PGN as it is really found.

use houserules::{Error, Session};
use rstest::rstest;
use serde_json::{Value, json};

use crate::support::{Desk, Run, assert_holds, fixture, game};

fn replay(file: impl AsRef<[u8]>) -> (Run, Vec<Value>) {
    let run = Desk::new().run("replay chess --file - --json", file);
    let games = run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    (run, games)
}

#[rstest]
#[case::as_it_is(fixture("games.pgn").into())]
#[case::crlf_and_a_mark(format!("\u{feff}{}", fixture("games.pgn").replace('\n', "\r\n")).into())]
#[case::latin_1(fixture("games.pgn").chars().map(|c| c as u8).collect())]
#[case::utf_16([0xfeff].into_iter().chain(fixture("games.pgn").encode_utf16()).flat_map(u16::to_le_bytes).collect())]
#[case::no_blank_lines(fixture("games.pgn").replace("\n\n", "\n").into())]
#[case::a_word_processors_marks(fixture("games.pgn").replace('"', "”").replace("...", "…").replace("1-0", "1–0").into())]
#[case::a_title(format!("Club games, round 3\n\n{}", fixture("games.pgn")).into())]
fn every_way_of_saving_replays_alike(#[case] file: Vec<u8>) {
    let (run, games) = replay(file);
    let summary: Vec<_> =
        games.iter().map(|game| json!([game["black"], game["plies"], game["ended_by"]])).collect();
    assert_eq!(
        json!(summary),
        json!([["Süd", 7, "checkmate"], ["?", 3, null], ["?", 5, "king-capture"]]),
        "{run:?}"
    );
    assert_eq!(
        (run.status, &games[1]["position"]),
        (0, &json!("2k5/8/8/8/8/8/3r4/5RK1 w - - 3 32"))
    );
}

#[rstest]
#[case::an_illegal_move(
    "1. d4 e6 2. Nc3 Bb4\n3. Ne4 *",
    1,
    "game 1: line 2, move 3. Ne4: the knight on c3 is pinned"
)]
#[case::an_open_comment(
    "1. e4 {never closed",
    2,
    "game 1: line 1: a comment's `{` is never closed"
)]
#[case::an_open_variation("1. e4 (1. d4", 2, "a variation's `(` is never closed")]
#[case::an_unknown_variant(
    "[Variant \"Kriegspiel\"]\n1. e4 *",
    2,
    "the Variant tag: unknown rule set `kriegspiel`"
)]
fn a_bad_game_is_named_and_the_rest_still_run(
    #[case] bad: &str,
    #[case] status: i32,
    #[case] message: &str,
) {
    let (run, games) = replay(format!("{bad}\n\n{}", fixture("games.pgn")));
    assert_holds(&run.err, message);
    assert_eq!((run.status, games.len(), &games[3]["plies"]), (status, 4, &json!(5)));
}

#[test]
fn an_open_comment_does_not_swallow_a_game_without_an_event_tag() {
    let (run, games) = replay("1. e4 {good 1-0\n\n[White \"South\"]\n1. d4 {fine} d5 *");
    assert_holds(&run.err, "game 1: line 1: a comment's `{` is never closed");
    assert_eq!((run.status, &games[1]["plies"]), (2, &json!(2)));
}

#[rstest]
fn a_game_saved_as_pgn_resumes_and_replays(
    #[values("chess", "chess-basic", "chess960", "three-check")] name: &str,
) {
    let desk = Desk::new();
    let [first, second] = if name == "chess-basic" { ["7e5e", "2e4e"] } else { ["e4", "e5"] };
    desk.run(&format!("play {name} --players North,\"South\" --save game.pgn"), first);
    let played = desk.run(&format!("play {name} --save game.pgn --json"), second);
    assert_holds(desk.read("game.pgn"), "1. e4 e5 *");
    let replayed = desk.run("replay chess --file game.pgn --json", "").json();
    assert_eq!(
        (&replayed["position"], &replayed["black"]),
        (&played.json()["position"], &json!("\"South\""))
    );
}

#[test]
fn a_recorded_result_is_shown_and_a_wrong_one_is_questioned() {
    let run = Desk::new().run("replay chess --file -", "1. e4 1-0\n1. f3 e5 2. g4 Qh4# 1-0");
    assert_holds(run.out, "player 2 to move, recorded as 1-0");
    assert_eq!(
        run.err,
        "warning: standard input: game 2: player 2 wins (checkmate), recorded as 1-0\n"
    );
}

#[test]
fn a_save_that_someone_has_annotated_is_not_overwritten() {
    let desk = Desk::new();
    desk.run("play chess --save game.pgn", "e4");
    let annotated = desk.read("game.pgn").replace("1. e4", "1. e4 {best by test}");
    let desk = desk.with("game.pgn", &annotated);
    assert_eq!(desk.run("play chess --save game.pgn", "e5").status, 2);
    assert_eq!(desk.read("game.pgn"), annotated);
}

/// One field of each game.
fn each(games: &[Value], field: &str) -> Value {
    games.iter().map(|game| game[field].clone()).collect()
}

#[rstest]
#[case::tags_only("[White \"A\"]\n[Result \"1-0\"]\n\n[White \"B\"]\n\n1. e4 *", json!(["A", "B"]), json!([0, 1]))]
#[case::tags_only_and_no_gap("[White \"A\"]\n[White \"B\"]\n1. e4 *", json!(["A", "B"]), json!([0, 1]))]
#[case::a_new_tag_first("[White \"A\"]\n\n[Site \"?\"]\n[White \"B\"]\n1. e4", json!(["A", "B"]), json!([0, 1]))]
#[case::a_gap_among_one_games_tags("[Site \"?\"]\n\n[White \"A\"]\n\n1. e4", json!(["A"]), json!([1]))]
#[case::no_tags("1. e4 e5\n\n1. d4 d5 2. c4", json!(["?", "?"]), json!([2, 3]))]
#[case::a_game_on_each_line("1. e4 e5\n1. d4 d5 2. c4", json!(["?", "?"]), json!([2, 3]))]
#[case::no_tags_after_some("[White \"A\"]\n1. e4\n\n1. d4 d5", json!(["A", "?"]), json!([1, 2]))]
#[case::blacks_first_move_apart("1. e4\n\n1... e5\n\n2. Nf3", json!(["?"]), json!([3]))]
#[case::a_result_with_spaces("[White \"A\"]\n1. e4 1 - 0 1. d4 d5 ½ - ½", json!(["A", "?"]), json!([1, 2]))]
#[case::glued("1.e4 a6 2.e5± d5 3.exd6ep e5* 1. f3 e5 2. g4+- Qh4#0-1", json!(["?", "?"]), json!([6, 4]))]
#[case::a_full_width_brace("1. e4 {a ｝ d5} e5 ｛b｝ 2. Nf3", json!(["?"]), json!([3]))]
#[case::a_double_forfeit("[Result \"0-0\"] [FEN \"\"]\n1. e4 0-0", json!(["?"]), json!([1]))]
#[case::a_promotion_in_brackets("[FEN \"7k/P7/8/8/8/8/8/K7\"] 1. a8(Q)+ resigns 1-0", json!(["?"]), json!([1]))]
#[case::a_number_for_each_ply("1. e4 2. e5 3. Nf3", json!(["?"]), json!([3]))]
fn games_keep_their_own_players_and_moves(
    #[case] file: &str,
    #[case] whites: Value,
    #[case] plies: Value,
) {
    let (run, games) = replay(file);
    assert_eq!((each(&games, "white"), each(&games, "plies"), &*run.err), (whites, plies, ""));
}

#[rstest]
#[case::escaped_quotes(r#"Team [\"Red\"]"#, r#"Team ["Red"]"#)]
#[case::unescaped_quotes(r#"Team ["Red"]"#, r#"Team ["Red"]"#)]
#[case::a_backslash_then_a_quote(r#"a\\\"b\\"#, r#"a\"b\"#)]
#[case::a_lone_backslash(r"C:\games\", r"C:\games\")]
#[case::other_quotes_and_dashes("«O’North» – Ｊｒ", "«O’North» – Ｊｒ")]
#[case::braces_and_semicolons("{a}; b", "{a}; b")]
fn a_tags_value_is_kept(#[case] written: &str, #[case] value: &str) {
    let (_, games) = replay(format!("[White \"{written}\"] [Black \"B\"]\n1. e4 *"));
    assert_eq!((&games[0]["white"], &games[0]["black"]), (&json!(value), &json!("B")));
}

#[rstest]
#[case::a_missing_pair(
    "1. e4 e5 3. Nf3 Nc6 4. Bb5",
    "line 1: `3.` stands where White's move 2 is due"
)]
#[case::a_pair_twice("1. Nf3 Nf6 2. Ng1 Ng8 2. Nf3", "`2.` stands where White's move 3")]
#[case::blacks_number("1. e4 e5 2... Nf3", "`2...` stands where White's move 2")]
#[case::no_beginning("12. e4 e5 13. Nf3", "`12.` stands where White's move 1")]
#[case::no_numbers_and_a_gap("e4 e5\n\nd4 d5", "line 3: this may be a new game")]
#[case::a_null_move_in_check("1. e4 f6 2. Qh5+ --", "move 2... --: Black is in check")]
#[case::another_game("[Variant \"Oware\"]\n1. 3 *", "`oware` is a set of mancala, not of chess")]
fn a_game_that_cannot_be_trusted_is_refused(#[case] file: &str, #[case] message: &str) {
    let (run, _) = replay(file);
    assert_holds(&run.err, message);
    assert_ne!(run.status, 0);
}

const SHUFFLED: &str = "[FEN \"nbbqrkrn/pppppppp/8/8/8/8/PPPPPPPP/NBBQRKRN w KQkq - 0 1\"]";

#[rstest]
#[case::one_wrong_number("1. e4 e5 5. Nf3 Nc6 3. Bb5".into(), "`5.` stands where", "b KQkq - 3 3")]
#[case::a_null_move("1. e4 -- 2. d4 Z0 3. c4 0000".into(), "move 3... 0000: the rules have no pass", "w KQkq - 1 4")]
#[case::stale_rights("[FEN \"r3k3/8/8/8/8/8/8/R4K1R w KQkq - 0 1\"] *".into(), "rights `KQk` are dropped", "w q - 0 1")]
#[case::chess960_untagged(format!("{SHUFFLED} 1. O-O"), "replayed under that set", "NBBQRRKN b kq - 1 1")]
#[case::chess960_begun("[FEN \"1k6/8/8/8/8/8/8/RK6 w Q - 0 9\"] 9. O-O-O".into(), "`chess960`", "2KR4 b - - 1 9")]
#[case::bare_kings("[FEN \"k7/8/8/8/8/8/8/K7\"] 1-0".into(), "(insufficient-material), recorded as 1-0", "0 1")]
#[case::the_tag_says_otherwise("[Result \"0-1\"] 1. e4 1-0".into(), "tag says 0-1, and the moves end with 1-0", "0 1")]
#[case::the_tag_alone("[Result \"1-0\"] 1. f3 e5 2. g4 Qh4#".into(), "(checkmate), recorded as 1-0", "1 3")]
#[case::house_rules_lost("[HouseRules \"- castling\"] 1. e4 *".into(), "played with - castling", "0 1")]
fn a_game_that_is_read_with_doubt_says_so(
    #[case] file: String,
    #[case] warning: &str,
    #[case] fen_ending: &str,
) {
    let (run, games) = replay(file);
    assert_holds(&run.err, warning);
    assert_holds(&games[0]["warnings"], warning);
    assert!(games[0]["position"].as_str().unwrap().ends_with(fen_ending), "{run:?}");
    assert_eq!(run.status, 0);
}

#[rstest]
#[case::a_resignation("[Result \"1-0\"] 1. e4 1-0")]
#[case::a_tag_left_unfilled("[Result \"*\"] 1. f3 e5 2. g4 Qh4# 0-1")]
#[case::a_dead_position("[FEN \"k7/8/8/8/8/8/8/K7\"] 1/2-1/2")]
#[case::numbers_of_its_own("[FEN \"k7/8/8/8/8/8/8/KR6 b - - 0 1\"] 40... Ka7 41. Rb2 *")]
#[case::three_check("[Variant \"3check\"] 1. e4 *")]
#[case::king_of_the_hill("[Variant \"KOTH\"] 1. e4 a6 2. Ke2 a5 3. Ke3 a4 4. Kd4 1-0")]
fn a_right_record_draws_no_warning(#[case] file: &str) {
    let (run, _) = replay(file);
    assert_eq!((run.status, &*run.err), (0, ""));
}

#[rstest]
#[case::glued("1.e4 e5 2.Nf3")]
#[case::in_one_argument("1.e4~e5~2.Nf3")]
#[case::for_black_too("1.e4 1...e5 2.~Nf3")]
fn moves_on_the_command_line_may_have_numbers(#[case] moves: &str) {
    assert_eq!(Desk::new().run(&format!("replay chess --json {moves}"), "").json()["plies"], 3);
}

#[rstest]
fn a_save_under_house_rules_replays_under_them(#[values(false, true)] as_first_released: bool) {
    let desk = Desk::new();
    let played = desk.run("play chess --with explosion --save game.pgn --json", "e4\nd5\nexd5");
    let mut file = desk.read("game.pgn");
    assert_holds(&file, "[HouseRules \"+ explosion\"]");
    assert!(!file.contains('%'), "{file}");
    if as_first_released {
        let format = game("chess").records().unwrap();
        let (record, json) = format.split_save(&file).unwrap();
        file = format!("{}\n%{json}\n", record.replace("[HouseRules \"+ explosion\"]\n", ""));
    }
    let desk = desk.with("game.pgn", file);
    let replayed = desk.run("replay chess --file game.pgn --json", "");
    assert_eq!(replayed.json()["position"], played.json()["position"]);
    assert_holds(replayed.err, "under its own rules: + explosion");
    assert_eq!(desk.run("play chess --save game.pgn --json", "e5").json()["plies"], 4);
}

/// Opens a file as the page does, to go on with its game.
fn opened(file: &str) -> Result<Session, Error> {
    let chess = game("chess");
    chess.records().unwrap().open(file, 0, &chess)
}

#[rstest]
#[case::standard("1. e4 e5 *", ["e2e4", "e7e5"])]
#[case::in_a_set_with_its_own_notation("[Variant \"chess-basic\"]\n1. e4 e5 *", ["7e5e", "2e4e"])]
fn a_record_opens_as_a_game_to_go_on_with(#[case] file: &str, #[case] moves: [&str; 2]) {
    let session = opened(file).unwrap();
    assert_eq!(Vec::from_iter(session.history().iter().map(|entry| &entry.played.text)), moves);
}

#[rstest]
#[case::an_illegal_move("1. e4 e5\n2. Ke3 *", "line 2, move 2. Ke3")]
#[case::a_missing_move("1. e4 e5\n3. Nf3 *", "`3.` stands where White's move 2 is due")]
#[case::an_open_comment("1. e4 {e5", "a comment's `{` is never closed")]
fn a_faulty_record_does_not_open(#[case] file: &str, #[case] message: &str) {
    assert_holds(opened(file).err().unwrap(), message);
}
