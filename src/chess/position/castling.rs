//! A FEN's third field, which keeps [`Memory::Unmoved`] for the kings and the rooks.

use kernel::{Error, Refusal};

use crate::roles::installed::Rules;
use crate::{Board, Chess, Colour, Memory, Piece, Square, Squares};

/// The pieces of this colour and letter on their first rank.
fn at_home(board: &Board, colour: Colour, letter: char) -> Squares {
    board.pieces(colour, letter) & board.shape.rank(colour, 0)
}

/// The rook that `K` or `Q` names: the outermost on that side of the king.
fn outermost(rooks: Squares, king: Square, side: char) -> Option<Square> {
    if side == 'K' {
        rooks.last().filter(|&rook| rook > king)
    } else {
        rooks.first().filter(|&rook| rook < king)
    }
}

/// The kings and rooks that the field says have not moved.
pub(super) fn read_castling_rights(
    chess: &Chess,
    board: &Board,
    text: &str,
) -> Result<Squares, Error> {
    let rights = text.chars().filter(|&right| right != '-');
    rights.map(|right| read_right(chess, board, right)).collect()
}

fn read_right(chess: &Chess, board: &Board, right: char) -> Result<Squares, Error> {
    let colour = if right.is_ascii_uppercase() { Colour::White } else { Colour::Black };
    // An effect may give the right to a piece that is dropped.
    let may_regain_rights = !chess.rules.drops.is_empty() && !chess.rules.effects.is_empty();
    let could_start_on = |&square: &Square| {
        may_regain_rights
            || chess.rules.setup.shuffles()
            || chess.starts.iter().any(|start| start.get(square) == board.get(square))
    };
    let (king, rooks) =
        (at_home(board, colour, 'K').find(could_start_on), at_home(board, colour, 'R'));
    let rook = match right.to_ascii_uppercase() {
        side @ ('K' | 'Q') => king.and_then(|king| outermost(rooks, king, side)),
        file @ 'A'..='P' => (rooks & Squares::file(file as u8 - b'A')).first(),
        _ => return Err(Error::Input(format!("`{right}` is not a right to castle"))),
    };
    let Some((king, rook)) = king.zip(rook.filter(could_start_on)) else {
        let reason =
            format!("`{right}` lets {colour} castle, but the king or that rook is not at home");
        return Err(Refusal::impossible(reason).into());
    };
    Ok(Squares::from(king) | rook)
}

pub(super) fn write_castling(chess: &Chess, board: &Board) -> String {
    let mut text = String::new();
    for colour in Colour::BOTH {
        let Some(king) = (at_home(board, colour, 'K') & board.unmoved()).first() else {
            continue;
        };
        let rooks = at_home(board, colour, 'R');
        for rook in Vec::from_iter(rooks & castling_rights(&chess.rules, board)).into_iter().rev() {
            let side =
                ['K', 'Q'].into_iter().find(|&side| outermost(rooks, king, side) == Some(rook));
            let letter = side.unwrap_or(char::from(b'A' + rook.file()));
            text.extend(Piece::new(colour, letter).map(Piece::as_fen));
        }
    }
    if text.is_empty() { "-".into() } else { text }
}

/// The rooks that the field names.
pub(crate) fn castling_rights(rules: &Rules, board: &Board) -> Squares {
    let unmoved = |colour, letter| at_home(board, colour, letter) & board.unmoved();
    let sides = Colour::BOTH.into_iter().filter(|&colour| !unmoved(colour, 'K').is_empty());
    let rooks: Squares = sides.map(|colour| unmoved(colour, 'R')).collect();
    if !rooks.is_empty() && rules.remembers(Memory::Unmoved) { rooks } else { Squares::NONE }
}
