//! What a game's history holds besides its moves: corrections, a conclusion and a record's tags.

use houserules::{Player, Session};
use rstest::rstest;
use serde_json::{Value, json};

use crate::support::{Desk, assert_holds, fixture, game};

fn session(set: &str, moves: &str) -> Session {
    let players = vec![Player::human("North"), Player::human("South")];
    let mut session = Session::new(&game(set), players, 1, None).unwrap();
    for text in moves.split(' ') {
        session.play(text).unwrap();
    }
    session
}

fn moves(session: &Session) -> String {
    Vec::from_iter(session.history().iter().map(|entry| &*entry.played.text)).join(" ")
}

fn correct(session: &mut Session, moves: &str) {
    session.correct(&Vec::from_iter(moves.split(' ').map(String::from))).unwrap();
}

#[rstest]
fn undo_goes_back_through_moves_and_corrections_alike() {
    let mut session = session("tenpin", "7 2 5");
    correct(&mut session, "10 5");
    session.play("3").unwrap();
    correct(&mut session, "10 4 3");
    for expected in ["10 5 3", "10 5", "7 2 5", "7 2"] {
        session = Session::from_json(&session.to_json()).unwrap();
        assert!(session.undo());
        assert_eq!(moves(&session), expected);
    }
}

#[rstest]
fn a_save_needs_version_4_only_while_it_has_more_than_moves() {
    let version =
        |it: &Session| serde_json::from_str::<Value>(&it.to_json()).unwrap()["version"].take();
    let mut session = session("chess", "e4");
    session.conclude(&[], "agreement").unwrap();
    assert_eq!(version(&session), 4);
    assert!(session.play("e5").is_err() && session.position().moves().is_empty());
    assert!(session.undo());
    assert_eq!((version(&session), moves(&session)), (json!(1), "e2e4".into()));
}

#[rstest]
#[case::after_a_mate("f3 e5 g4 Qh4", &[0], "over")]
#[case::for_a_third_player("e4", &[2], "not one of the players")]
fn a_conclusion_is_refused(#[case] moves: &str, #[case] winners: &[usize], #[case] why: &str) {
    assert_holds(session("chess", moves).conclude(winners, "time").unwrap_err(), why);
}

#[rstest]
fn a_version_4_save_opens_with_its_result_its_tags_and_its_correction() {
    let desk = Desk::new().with("game.json", fixture("save-4-chess.json"));
    assert_holds(desk.run("replay chess --file game.json", "").out, "time forfeit");
    let mut session = Session::from_json(&desk.read("game.json")).unwrap();
    let pgn = session.game().records().unwrap().write(&session).unwrap();
    assert_holds(pgn, "[Date \"2026.01.17\"]");
    assert!(session.undo() && session.undo());
    assert_eq!(moves(&session), "e2e4 e7e5");
}

#[rstest]
fn a_null_move_may_not_leave_a_check() {
    let run =
        Desk::new().with("a.pgn", "1. e4 f5 2. Qh5+ -- *").run("replay chess --file a.pgn", "");
    assert_holds(run.err, "is in check");
}
