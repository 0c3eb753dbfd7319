//! PGN as it is really found.

use rstest::rstest;
use serde_json::{Value, json};

use crate::support::{Desk, Run, assert_holds, fixture};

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
    "[Variant \"Bughouse\"]\n1. e4 *",
    2,
    "the Variant tag: unknown rule set `bughouse`"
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
