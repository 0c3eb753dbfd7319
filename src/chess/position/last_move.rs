//! A FEN's fourth field, which keeps the last move wherever that makes a difference to some rule.
//!
//! It is the en passant square (`e3`) wherever that tells the move. Otherwise it is the whole move
//! (`c2-e4`). Fairy-Stockfish's form, the square and the piece that passed it (`d3e4`), is read
//! too.

use kernel::{Error, Refusal, text};

use crate::{Board, Chess, Colour, Memory, Move, Square, Squares};

type Step = (Square, Square);

pub(super) fn write_last_move(chess: &Chess, board: &Board) -> Option<String> {
    let (from, to) = board.last_move?;
    let whole_move = || last_move_matters(chess, board).then(|| format!("{from}-{to}"));
    write_en_passant(chess, board).or_else(whole_move)
}

/// Whether any rule, in any role, would answer differently without the last move.
fn last_move_matters(chess: &Chess, board: &Board) -> bool {
    let without = Board { last_move: None, ..*board };
    if let Some(ending) = chess.ending(board) {
        return chess.ending(&without) != Some(ending);
    }
    let answers = |board: &Board| {
        let after = |chosen| {
            let mut after = *board;
            chess.make_move(board, &mut after, chosen);
            // A pass hands the last move on, which is no difference in itself.
            after.last_move = after.last_move.filter(|_| !chosen.is_pass());
            (chosen, after)
        };
        let claims = chess.rules.claims.iter();
        (
            Vec::from_iter(chess.view(board).moves().iter().map(after)),
            Colour::BOTH.map(|side| chess.is_in_check(board, side)),
            (chess.ending(board), chess.impasse(board), chess.drawn_by(board)),
            Vec::from_iter(claims.map(|rule| chess.ask(rule, board, |it| rule.finish(it)).ok())),
        )
    };
    answers(board) != answers(&without)
}

/// The field, if the last move makes a difference to the special moves that say they need it.
pub(crate) fn write_en_passant(chess: &Chess, board: &Board) -> Option<String> {
    let (from, to) = board.last_move?;
    if board.moves_made > 0 {
        // It may yet matter to the other side.
        return chess.rules.remembers(Memory::LastMove).then(|| format!("{from}-{to}"));
    }
    let without_last_move = Board { last_move: None, ..*board };
    let offers = replies_to_last_move(chess, board);
    if offers == replies_to_last_move(chess, &without_last_move)
        || chess.ending(board).is_some()
        || chess.view(board).moves().listed == chess.view(&without_last_move).moves().listed
    {
        return None;
    }
    let mut squares = offers.iter().map(|offer| offer.to.to_string());
    let square = squares.find(|square| read_last_move(chess, board, square) == Ok((from, to)));
    Some(square.unwrap_or_else(|| format!("{from}-{to}")))
}

pub(super) fn read_last_move(chess: &Chess, board: &Board, text: &str) -> Result<Step, Error> {
    let square = |name: &str| {
        Square::named(name)
            .filter(|&square| chess.rules.shape.grid().contains(square))
            .ok_or_else(|| Error::Input(format!("`{}` is not a square", text::excerpt(text))))
    };
    if let Some((from, to)) = text.split_once('-') {
        return Ok((square(from)?, square(to)?));
    }
    let steps =
        match text.rfind(char::is_alphabetic).filter(|&at| at > 0).map(|at| text.split_at(at)) {
            None => steps_over(chess, board, square(text)?, Squares::ALL),
            Some((one, other)) => {
                let (one, other) = (square(one)?, square(other)?);
                [(one, other), (other, one)]
                    .map(|(passed, to)| steps_over(chess, board, passed, to.into()))
                    .concat()
            }
        };
    let replies = |step| replies_to_last_move(chess, &Board { last_move: Some(step), ..*board });
    match steps[..] {
        [] => Err(Refusal::impossible(format!("no pawn has just passed over {text}")).into()),
        [first, ..] => match steps.iter().find(|&&step| replies(step) != replies(first)) {
            None => Ok(first),
            Some((from, to)) => Err(Error::Input(format!(
                "two pawns could have passed over {text}; write {}-{} or {from}-{to} for it",
                first.0, first.1
            ))),
        },
    }
}

/// Each step of two squares over `passed`, to one of `ends`, that a pawn could just have made.
fn steps_over(chess: &Chess, board: &Board, passed: Square, ends: Squares) -> Vec<Step> {
    let pawns = (Squares::around(passed) & ends & board.side(!board.turn))
        .filter(|&to| chess.pieces.is_pawn(board.get(to)));
    let steps = pawns.filter_map(|to| {
        let file = (2 * passed.file()).checked_sub(to.file())?;
        Some((Square::new(file, (2 * passed.rank()).checked_sub(to.rank())?)?, to))
    });
    let is_possible = |&(from, to): &Step| {
        !board.has_piece(from)
            && !board.has_piece(passed)
            && Move::new(from, to).goes_forwards(!board.turn)
            && could_have_stepped(chess, board, (from, to))
    };
    steps.filter(is_possible).collect()
}

/// Whether the piece on `to` has a line from `from`, or a special move that was offered there.
fn could_have_stepped(chess: &Chess, board: &Board, (from, to): Step) -> bool {
    if chess
        .pieces
        .kind_on(board, to)
        .is_some_and(|kind| kind.tables.max_reach[from.index()].contains(to))
    {
        return true;
    }
    let mut before = Board { turn: !board.turn, last_move: None, ..*board };
    let piece = before.set(to, None);
    before.set(from, piece);
    before.set_unmoved(from);
    chess.special_offers(&before, |_| true).iter().any(|offer| (offer.from, offer.to) == (from, to))
}

/// What the rules that need the last move offer.
fn replies_to_last_move(chess: &Chess, board: &Board) -> Vec<Move> {
    chess.special_offers(board, |rule| rule.memory() == Some(Memory::LastMove))
}
