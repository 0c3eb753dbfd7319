//! A game on the page: its record, its corrections, and what a request costs.

use std::cell::Cell;

use houserules::mancala::prelude::*;
use houserules::{Player, Random};
use rstest::rstest;
use serde_json::{Value, json};

use crate::page::{ask, ok};
use crate::support::assert_holds;

thread_local!(static CAPTURES_ASKED: Cell<usize> = const { Cell::new(0) });

rule! {
    /// A last stone that brings the mover's last pit to nine captures it.
    struct Nine: Capture {}
    id = "test-nine";
    examples = ["0,0,0,1,1,8,0,1,0,0,0,0,0,0/1 => 4" => "0,0,0,1,0,0,9,1,0,0,0,0,0,0"];
}

impl Capture for Nine {
    fn captures(&self, sown: &Sown) -> Pits {
        CAPTURES_ASKED.set(CAPTURES_ASKED.get() + 1);
        let last_pit = sown.row(Side::Own).last();
        last_pit.filter(|&pit| pit == sown.last && sown.in_pit(pit) == 9).into_iter().collect()
    }
}

pub fn start(variant: Value, players: &[Player], real_dice: bool) -> Value {
    ok(
        json!({ "call": "start", "variant": variant, "players": players, "seed": "1", "real_dice": real_dice }),
    )
}

pub fn people(count: usize) -> Vec<Player> {
    vec![Player::human("North"); count]
}

pub fn play(view: Value, chosen: &str) -> Value {
    ok(json!({ "call": "play", "save": view["save"], "move": chosen }))
}

fn correct(view: &Value, at: usize, moves: &str) -> Value {
    let moves = Vec::from_iter(moves.split(' '));
    ask(json!({ "call": "correct", "save": view["save"], "at": at, "moves": moves }))
}

#[rstest]
#[case::a_first_ball(1, "7 2 5 3", 0, "6", Some("6,2,5,3"))]
#[case::an_open_frame_becomes_a_strike(1, "7 2 5 3", 0, "X", Some("10,5,3"))]
#[case::a_strike_needs_a_second_ball(1, "X 5 3", 0, "7", None)]
#[case::and_is_given_one(1, "X 5 3", 0, "7 2", Some("7,2,5,3"))]
#[case::the_second_ball_no_longer_fits(1, "7 3 5", 0, "9", None)]
#[case::a_spare_is_not_guessed_at(1, "7 3", 0, "6", None)]
#[case::but_asked_about(1, "7 3 5", 0, "6 /", Some("6,4,5"))]
#[case::the_last_frame_may_stay_unfinished(1, "7 2 X", 2, "4", Some("7,2,4"))]
#[case::each_bowler_keeps_their_own_balls(2, "7 2 8 1 X 3", 0, "X", Some("10,10;8,1,3"))]
fn a_ball_is_corrected_within_its_frame(
    #[case] bowlers: usize,
    #[case] balls: &str,
    #[case] at: usize,
    #[case] moves: &str,
    #[case] position: Option<&str>,
) {
    let view =
        balls.split(' ').fold(start(json!({ "set": "tenpin" }), &people(bowlers), false), play);
    let answer = &correct(&view, at, moves)["ok"];
    assert_eq!(answer["done"], position.is_some());
    if let Some(position) = position {
        assert_eq!(answer["view"]["position"], position);
    }
}

#[rstest]
fn a_correction_keeps_a_computers_dice() {
    let players = [Player::human("North"), Player::computer("South", 0)];
    let mut view = start(json!({ "set": "yacht" }), &players, true);
    view = ["12345", "1", "1123", "ones"].into_iter().fold(view, play);
    while view["mover"] == 1 {
        view = ok(json!({ "call": "computer", "save": view["save"] }));
    }
    let corrected = &correct(&view, 0, "ones=4")["ok"]["view"];
    let after_the_first_card =
        |view: &Value| view["position"].as_str().unwrap().split_once('|').unwrap().1.to_owned();
    assert_eq!(corrected["scores"][0], 4);
    assert_eq!(after_the_first_card(corrected), after_the_first_card(&view));
}

#[rstest]
fn a_correction_that_a_later_move_contradicts_is_refused() {
    let view = start(json!({ "set": "yacht" }), &people(1), true);
    let view = ["ones=3", "twos=4"].into_iter().fold(view, play);
    assert_holds(&correct(&view, 0, "twos=2")["error"]["message"], "would no longer fit");
}

/// Other tests share the few games that are kept, so most requests are cheap, if not all.
#[rstest]
fn a_request_does_not_replay_the_game() {
    let variant =
        json!({ "set": "kalah", "with": ["test-nine"], "values": { "board.stones": "9" } });
    let (mut view, mut random) = (start(variant, &people(2), false), Random::new(1));
    let costs = (0..40).map(|_| {
        let chosen = random.pick(view["layout"]["legal"].as_array().unwrap()).unwrap().clone();
        CAPTURES_ASKED.set(0);
        view = play(view.take(), chosen.as_str().unwrap());
        CAPTURES_ASKED.get()
    });
    assert!(costs.skip(20).min().unwrap() < 10);
}

#[rstest]
fn the_steps_of_any_sowing_lead_to_the_next_board(
    #[values("kalah", "oware", "avalanche", "ali-guli-mane", "toguz-kumalak")] set: &str,
) {
    let (mut view, mut random) = (start(json!({ "set": set }), &people(2), false), Random::new(2));
    for _ in 0..40 {
        let chosen = random.pick(view["layout"]["legal"].as_array().unwrap()).unwrap().clone();
        view = play(view, chosen.as_str().unwrap());
        if !view["outcome"].is_null() {
            break;
        }
        let mut bins: Vec<u64> = serde_json::from_value(view["trace"]["before"].clone()).unwrap();
        for step in view["trace"]["steps"].as_array().unwrap() {
            let stones = step["stones"].as_u64().unwrap();
            step["from"].as_u64().inspect(|&from| bins[from as usize] -= stones);
            step["to"].as_u64().inspect(|&to| bins[to as usize] += stones);
        }
        assert_eq!(json!(bins), view["layout"]["bins"], "{}", view["save"]);
    }
}
