//! Plays a record's moves.

use std::borrow::Cow;

use chess::Chess;
use chess::san::{self, NULL_MOVE, is_pass};
use kernel::{Error, Evaluator, Game, Position, Refusal, text};

use super::writer;
use crate::pgn::{NumberCheck, Replayed, Transcript};

/// An error names the line, the move and the rule.
pub(super) fn replay(
    record: &Transcript,
    game: &Game,
    warnings: &mut Vec<String>,
) -> Result<Replayed, Error> {
    let chess = game.evaluator::<Chess>();
    let chess = chess.ok_or_else(|| Error::Unsupported("this is no game of chess".into()))?;
    let start = record.fen().map_or_else(|| game.start(), |fen| start(game, fen, warnings));
    let (mut numbers, mut was_drawn) = (NumberCheck::new(record), false);
    let mut replayed = Replayed::new(record, start)?;

    for (index, (line, word)) in record.moves.iter().enumerate() {
        let mut list = word.as_str();
        while let Some(board) =
            replayed.position.state::<Chess>().filter(|_| !list.is_empty()).map(|it| *it.board())
        {
            warnings.extend(numbers.before(
                index,
                board.move_number(),
                board.turn() as usize,
                board.turn(),
            )?);
            let (typed, rest) = replayed.position.first_move(list);
            list = rest;
            let place = || {
                format!(
                    "line {line}, move {} {}",
                    writer::move_number(&board),
                    text::excerpt(typed)
                )
            };
            let played = in_own_notation(game, &replayed.position, typed)
                .and_then(|own| replayed.apply(&own));
            match played {
                Ok(()) => {}
                Err(refusal) if is_pass(typed) && refusal.code != Refusal::GAME_OVER => {
                    replayed
                        .apply(NULL_MOVE)
                        .map_err(|refusal| Error::from(refusal).at(place()))?;
                    let warning = "the rules have no pass, but a null move is read as one";
                    warnings.push(format!("{}: {warning}", place()));
                }
                Err(refusal) => return Err(numbers.explain(Error::from(refusal).at(place()))),
            }
            if !was_drawn && let Some(rule) = chess.drawn_by(&board) {
                warnings.push(format!("{}: the game was already drawn ({rule})", place()));
                was_drawn = true;
            }
        }
    }
    Ok(replayed)
}

/// A move of PGN, which is always SAN, as it is typed in a set whose own notation may be another.
fn in_own_notation<'a>(
    game: &Game,
    position: &Position,
    written: &'a str,
) -> Result<Cow<'a, str>, Refusal> {
    match (game.evaluator::<Chess>(), position.state::<Chess>()) {
        (Some(chess), Some(state)) if !san::is_typed_in(chess) => {
            Ok(chess.write_move(state, san::read(chess, state, written)?).into())
        }
        _ => Ok(written.into()),
    }
}

/// The position of a `FEN` tag. Many programs write `KQkq` there, wherever the pieces stand.
fn start(game: &Game, fen: &str, warnings: &mut Vec<String>) -> Result<Position, Error> {
    let error = match game.position(fen) {
        Err(error) if matches!(error.cause(), Error::Refused(_)) => error,
        read => return read,
    };
    let fields: Vec<&str> = fen.split_whitespace().collect();
    let with = |rights: &str| {
        let mut fields = fields.clone();
        *fields.get_mut(2)? = if rights.is_empty() { "-" } else { rights };
        game.position(&fields.join(" ")).ok()
    };
    let rights = fields.get(2).filter(|rights| rights.len() <= 4).unwrap_or(&"").chars();
    let (kept, stale): (String, String) =
        rights.partition(|right| with(&right.to_string()).is_some());
    let position = with(&kept).filter(|_| !stale.is_empty()).ok_or(error)?;
    warnings.push(format!(
        "the FEN's castling rights `{stale}` are dropped, since the king or the rook is not at home"
    ));
    Ok(position)
}
