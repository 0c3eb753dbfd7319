//! The roles and types that scripts may use, for each built-in game. This file has the types that
//! all games share.
//!
//! Each game's file uses only what that game makes public, as a game in another crate would.

mod bowling;
mod chess;
mod dice;
mod mancala;

use kernel::{Best, Evaluator, Outcome, Refusal, text};

use crate::type_macros::methods;
use crate::{object, words};

words!(Best { Highest = "highest", Lowest = "lowest" });
methods! {
    , best: Best;
    sign();
}

object! {
    , outcome: Outcome;
    winners;
    rule;
    may_play_on;
    by(rule: &'static str);
    to_string() => format!("an outcome with the winners {:?}", outcome.winners);
    ..
    win(player: usize);
    draw();
    highest(scores: Vec<i64>) => Outcome::highest(&scores);
}

object! {
    , refusal: Refusal;
    code;
    rule;
    reason;
    by(rule: &'static str);
    to_string();
    ..
    new as "refusal"(code: &'static str, reason: String);
    game_over();
    impossible(reason: String);
}

fn check_memory(memory: u16, size: u16) -> Result<(), String> {
    if memory >= size {
        return Err(format!(
            "its answer is {memory}, but a memory must be less than its `size`, which is {size}"
        ));
    }
    Ok(())
}

fn check_player(player: usize, players: usize) -> Result<(), String> {
    if player >= players {
        let players = text::counted(players, "player");
        return Err(format!("there is no player {player}: the game has {players}, counted from 0"));
    }
    Ok(())
}

fn check_winners(outcome: &Option<Outcome>, players: impl Fn() -> usize) -> Result<(), String> {
    let mut winners = outcome.iter().flat_map(|outcome| &outcome.winners);
    winners.try_for_each(|&winner| check_player(winner, players()))
}

/// The Rust files that declare what the scripts of `game` can use.
pub fn sources(game: &str) -> impl Iterator<Item = &'static str> {
    let own = match game {
        ::bowling::Bowling::NAME => ::bowling::SOURCES,
        ::chess::Chess::NAME => ::chess::SOURCES,
        ::dice::Dice::NAME => ::dice::SOURCES,
        ::mancala::Mancala::NAME => ::mancala::SOURCES,
        _ => &[],
    };
    own.iter().chain(kernel::SOURCES).copied()
}
