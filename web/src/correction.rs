//! Corrects an earlier move, and keeps the moves after it.
//!
//! A correction stays within one player's frame or turn, which may then have more moves or fewer.
//! Every later move is played again by the player who made it.

use super::open_game::OpenGame;
use kernel::save::Save;
use kernel::{Effort, Entry, Error, Turn};

pub enum Correction {
    Done(OpenGame),
    /// The frame needs another move before the later ones can follow. This is the game so far.
    Unfinished(OpenGame),
}

/// Replaces the moves from index `at` with `moves`, one for one.
pub fn correct(
    save: &Save,
    at: usize,
    moves: &[String],
    effort: &Effort,
) -> Result<Correction, Error> {
    let old = OpenGame::of(save, effort)?;
    let Some(first) = old.lines.iter().position(|line| line.entry == at) else {
        return Err(Error::Input(format!("the game has no move {}", at + 1)));
    };
    let frame = (old.lines[first].player, old.lines[first].number);
    let (rest_of_frame, later): (Vec<_>, Vec<_>) =
        old.lines[first..].iter().partition(|line| (line.player, line.number) == frame);
    let is_in_frame = |game: &OpenGame| {
        let session = &game.session;
        (session.seat_to_move(), session.position().round()) == (Some(frame.0), Some(frame.1))
    };

    let mut game = OpenGame::at(save, at, effort)?;
    moves.iter().try_for_each(|chosen| game.play(chosen))?;
    // A move is kept only if it still reads the same: the 3 of a spare may have been meant as `/`.
    let mut is_in_doubt = false;
    for line in rest_of_frame.iter().skip(moves.len()) {
        let chosen = &save.moves[line.entry];
        let account = game.session.position().describe_move(chosen);
        is_in_doubt = !account.is_ok_and(|account| account["words"] == line.account["words"]);
        if is_in_doubt || !is_in_frame(&game) {
            break;
        }
        game.play(chosen)?;
    }
    if is_in_frame(&game) && (is_in_doubt || !later.is_empty()) {
        return Ok(Correction::Unfinished(game));
    }

    let later = Vec::from_iter(later.iter().map(|line| line.entry));
    let mut corrected = old.session.clone();
    corrected.correct(&with_later_moves(&game, &old, later)?)?;
    OpenGame::of(&Save::of(&corrected), effort).map(Correction::Done)
}

/// The moves of `game`, followed by those of `old` at the `later` indices, each with the rolls
/// before it. They keep their order, as long as the rules still give the players their turns in
/// that order.
fn with_later_moves(
    game: &OpenGame,
    old: &OpenGame,
    mut later: Vec<usize>,
) -> Result<Vec<String>, Error> {
    let texts = |entries: &[Entry]| Vec::from_iter(entries.iter().map(|it| it.played.text.clone()));
    let (history, chosen) = (old.session.history(), game.settled());
    let mut moves = texts(&game.session.history()[..chosen]);
    let mut position = game.session.first_position().clone();
    moves.iter().try_for_each(|text| position.apply(text))?;
    while !later.is_empty() {
        let next = match position.turn() {
            Turn::Player(seat) => later.iter().position(|&it| history[it].player == Some(seat)),
            Turn::Chance => Some(0),
            _ => None,
        };
        let Some(entry) = next.map(|next| later.remove(next)) else {
            return Err(Error::Input("the later moves would no longer fit".into()));
        };
        let rolls = history[..entry].iter().rev().take_while(|it| it.player.is_none()).count();
        for text in texts(&history[entry - rolls..=entry]) {
            let misfit = |refusal| Error::from(refusal).at("a later move would no longer fit");
            position.apply(&text).map_err(misfit)?;
            moves.push(text);
        }
    }
    Ok(moves)
}
