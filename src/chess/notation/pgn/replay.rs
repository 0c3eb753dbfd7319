//! Plays a record's moves.

use std::borrow::Cow;

use super::{Record, numbers, writer};
use crate::notation::drops_and_passes::is_pass;
use crate::{Chess, Move, State};
use kernel::text;
use kernel::{Error, Evaluator, Game, Player, Position, Refusal, Session};

impl Record {
    /// The position after the last move. An error names the line, the move and the rule.
    pub fn replay(&self, game: &Game) -> Result<Position, Error> {
        self.replay_with_warnings(game, &mut Vec::new())
    }

    pub(super) fn fen(&self) -> Option<&str> {
        self.tag("FEN").filter(|fen| !fen.trim().is_empty())
    }

    pub(super) fn replay_with_warnings(
        &self,
        game: &Game,
        warnings: &mut Vec<String>,
    ) -> Result<Position, Error> {
        if let Some(fault) = &self.fault {
            return Err(fault.clone());
        }
        let start = self.fen().map_or_else(|| game.start(), |fen| start(game, fen, warnings));
        let mut position = start.map_err(|error| error.at(format!("line {}", self.line)))?;
        let mut numbers = numbers::NumberCheck::new(&self.numbers, self.fen().is_some());

        for (ply, (line, typed)) in self.moves.iter().enumerate() {
            if let Some(State { board, .. }) = position.state::<Chess>() {
                warnings.extend(numbers.before(ply, board)?);
            }
            let played =
                in_own_notation(game, &position, typed).and_then(|own| position.apply(&own));
            let Err(refusal) = played else { continue };
            let number = position.state::<Chess>().map(|state| writer::move_number(&state.board));
            let (number, shown) = (number.unwrap_or_default(), text::excerpt(typed));
            let place = format!("line {line}, move {number} {shown}");
            if !is_pass(typed) || refusal.code == Refusal::GAME_OVER {
                let error = Error::from(refusal).at(place);
                return Err(numbers
                    .first_mismatch()
                    .map_or(error.clone(), |first_mismatch| error.at(first_mismatch)));
            }
            position = after_a_null_move(game, &position).map_err(|error| error.at(&place))?;
            warnings
                .push(format!("{place}: the rules have no pass, but a null move is read as one"));
        }
        Ok(position)
    }

    /// The record as a game between two people, to go on with.
    pub(super) fn to_session(&self, game: &Game) -> Result<Session, Error> {
        if let Some(fault) = &self.fault {
            return Err(fault.clone());
        }
        let name = |side: &'static str| self.tag(side).filter(|&name| name != "?").unwrap_or(side);
        let players = Chess::SIDES.iter().map(|side| Player::human(name(side))).collect();
        let mut session = Session::new(game, players, 0, self.fen())?;
        let mut numbers = numbers::NumberCheck::new(&self.numbers, self.fen().is_some());
        for (ply, (_, typed)) in self.moves.iter().enumerate() {
            if let Some(State { board, .. }) = session.position().state::<Chess>() {
                numbers.before(ply, board)?;
            }
            let own = in_own_notation(game, session.position(), typed)?.into_owned();
            session.replay(&[own])?;
        }
        Ok(session)
    }
}

/// A move of PGN, which is always SAN, as it is typed in a set whose own notation may be another.
fn in_own_notation<'a>(
    game: &Game,
    position: &Position,
    san: &'a str,
) -> Result<Cow<'a, str>, Refusal> {
    match (game.evaluator::<Chess>(), position.state::<Chess>()) {
        (Some(chess), Some(State { board, .. })) if !chess.notation.spelling.is_algebraic() => {
            Ok(chess.write_squares(board, chess.parse_san(board, san)?).into())
        }
        _ => Ok(san.into()),
    }
}

/// Analysis often skips a move, to show a threat. No position before it counts as repeated after
/// it.
fn after_a_null_move(game: &Game, position: &Position) -> Result<Position, Error> {
    let Some((chess, State { board, .. })) =
        game.evaluator::<Chess>().zip(position.state::<Chess>())
    else {
        return Err(Error::Unsupported("only chess has null moves".into()));
    };
    let mut after = *board;
    chess.make_move(board, &mut after, Move::pass());
    game.position(&chess.write_fen(&after)).map_err(|error| error.cause().clone())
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
