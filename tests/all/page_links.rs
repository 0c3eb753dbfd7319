//! A game as a link.

use houserules::{Player, Random, Session};
use rstest::rstest;
use serde_json::{Value, json};

use crate::page::{ask, ok};
use crate::page_games::{people, play, start};
use crate::support::{assert_holds, game};

/// The rest of a link: the site's address, the game's id and the other fields.
const AROUND_THE_CODE: usize = 120;

fn code_of(save: &Value) -> String {
    ok(json!({ "call": "send", "save": save })).as_str().unwrap().into()
}

fn receive(code: &str, kept: &Value) -> Value {
    ask(json!({ "call": "receive", "code": code, "seed": "5", "kept": kept }))
}

fn chess_after(moves: &str) -> Value {
    let view = start(json!({ "set": "chess" }), &people(2), false);
    moves.split_whitespace().fold(view, |view, word| match word {
        "draw" | "forfeit" => {
            let winners = if word == "draw" { vec![] } else { vec![0] };
            let conclusion = json!({ "winners": winners, "reason": word });
            ok(json!({ "call": "conclude", "save": view["save"], "conclusion": conclusion }))
        }
        _ => play(view, word),
    })["save"]
        .take()
}

/// Random games of chess are several times as long as people's.
#[rstest]
#[case::chess("chess", 2, 500)]
#[case::yahtzee_for_six("yahtzee", 6, 300)]
fn a_whole_game_fits_in_2000_characters(
    #[case] set: &str,
    #[case] players: usize,
    #[case] least_moves: usize,
) {
    let (game, mut longest) = (game(set), 0);
    for seed in 0..12 {
        let seats = (0..players).map(|seat| Player::human(&format!("Player {seat}"))).collect();
        let (mut session, mut random) =
            (Session::new(&game, seats, seed, None).unwrap(), Random::new(seed));
        while session.mover().is_some() {
            session.play(random.pick(&session.position().moves()).unwrap()).unwrap();
        }
        let code = code_of(&session.to_json().into());
        assert!(code.len() + AROUND_THE_CODE <= 2000, "{}", code.len());
        assert_eq!(
            receive(&code, &Value::Null)["ok"]["view"]["position"],
            session.position().text()
        );
        longest = longest.max(session.history().len());
    }
    assert!(longest >= least_moves, "{longest}");
}

#[rstest]
fn a_link_is_the_same_whatever_is_rolled_next() {
    let after_a_turn = |seed| {
        let mut session =
            Session::new(&game("yacht"), people(2), seed, Some("-|-/12345/2")).unwrap();
        session.play("ones").unwrap();
        (session.position().text(), code_of(&session.to_json().into()))
    };
    let (first, second) = (after_a_turn(1), after_a_turn(2));
    assert!(first.0 != second.0 && first.1 == second.1);
}

#[rstest]
#[case::a_reply("e4", "e4 e5", "newer")]
#[case::the_same_again("e4 e5", "e4 e5", "same")]
#[case::an_answered_one("e4 e5", "e4", "older")]
#[case::another_past("e4 e5", "e4 c5 Nf3", "rewritten")]
#[case::an_end("e4", "e4 forfeit", "newer")]
#[case::from_before_the_end("e4 forfeit", "e4", "older")]
#[case::a_move_that_crossed_the_end("e4 forfeit", "e4 e5", "older")]
#[case::an_end_that_crossed_a_move("e4 e5", "e4 forfeit", "newer")]
#[case::an_end_that_crossed_a_mate("f3 e5 g4 Qh4", "f3 e5 g4 forfeit", "rewritten")]
#[case::another_end("e4 forfeit", "e4 draw", "rewritten")]
fn a_link_is_compared_with_the_kept_game(
    #[case] kept: &str,
    #[case] sent: &str,
    #[case] standing: &str,
) {
    let answer = receive(&code_of(&chess_after(sent)), &chess_after(kept));
    assert_eq!(answer["ok"]["standing"], standing);
}

#[rstest]
fn the_same_moves_under_other_rules_rewrite_the_game() {
    let other =
        play(start(json!({ "set": "chess", "without": ["castling"] }), &people(2), false), "e4");
    assert_eq!(receive(&code_of(&other["save"]), &chess_after(""))["ok"]["standing"], "rewritten");
}

#[rstest]
fn a_link_that_is_cut_or_changed_is_refused() {
    let code = code_of(&chess_after("e4 e5 Nf3"));
    let other_letter = if code.as_bytes()[99] == b'A' { "B" } else { "A" };
    let changed = [&code[..99], other_letter, &code[100..]].concat();
    for damaged in [&code[..code.len() - 8], &changed, "", "<b>"] {
        assert_holds(&receive(damaged, &Value::Null)["error"]["message"], "damaged");
    }
}
