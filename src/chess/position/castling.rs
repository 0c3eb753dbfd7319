//! A FEN's third field, which keeps [`Memory::Unmoved`] for the pieces that a rule cares about.
//!
//! `K` and `Q` each name a king and its outermost rook on one side. A file's letter names the rook
//! on that file with its king, or a piece there whose first move is special.

use kernel::{Error, Refusal};

use crate::{Board, Chess, Colour, Memory, Piece, Square, Squares};

/// The pieces of one side that the field can name, moved or not.
#[derive(Clone, Copy, Default)]
pub(crate) struct Named {
    pub kings: Squares,
    pub rooks: Squares,
    first_movers: Squares,
}

impl Named {
    pub fn ask(chess: &Chess, board: &Board, side: Colour) -> Self {
        let mut named = Self::default();
        for rule in
            chess.rules.specials.iter().filter(|rule| rule.memory() == Some(Memory::Unmoved))
        {
            let ((kings, rooks), first_movers) = chess.ask(rule, board, |view| {
                (rule.castlers(view, side), rule.first_movers(view, side))
            });
            named.kings |= kings & board.side(side);
            named.rooks |= rooks & board.side(side);
            named.first_movers |= first_movers & board.side(side);
        }
        named
    }

    pub fn all(self) -> Squares {
        self.kings | self.rooks | self.first_movers
    }

    /// The rooks that may still castle.
    fn castling_rooks(self, board: &Board) -> Squares {
        (self.rooks & board.unmoved()).only_if(self.kings.meets(board.unmoved()))
    }

    /// The rook that `K` or `Q` names.
    fn outermost(self, king: Square, wing: char) -> Option<Square> {
        if wing == 'K' {
            self.rooks.last().filter(|&rook| rook > king)
        } else {
            self.rooks.first().filter(|&rook| rook < king)
        }
    }
}

/// The pieces that the field says have not moved.
pub(super) fn read_castling_rights(
    chess: &Chess,
    board: &Board,
    text: &str,
) -> Result<Squares, Error> {
    // An effect may give the right to a piece that is dropped.
    let may_regain_rights = !chess.rules.drops.is_empty() && !chess.rules.effects.is_empty();
    let could_start_on = |square: Square| {
        may_regain_rights
            || chess.rules.setup.shuffles()
            || chess.starts.iter().any(|start| start.get(square) == board.get(square))
    };
    let rights = text.chars().filter(|&right| right != '-');
    rights.map(|right| read_right(chess, board, right, could_start_on)).collect()
}

/// The pieces that one letter of the field names.
pub(super) fn read_right(
    chess: &Chess,
    board: &Board,
    right: char,
    could_start_on: impl Fn(Square) -> bool,
) -> Result<Squares, Error> {
    let colour = if right.is_ascii_uppercase() { Colour::White } else { Colour::Black };
    let named = Named::ask(chess, board, colour);
    let king = named.kings.into_iter().find(|&king| could_start_on(king));
    let rook = match right.to_ascii_uppercase() {
        wing @ ('K' | 'Q') => king.and_then(|king| named.outermost(king, wing)),
        file @ 'A'..='P' => {
            let file = Squares::file(file as u8 - b'A');
            if named.first_movers.meets(file) {
                return Ok(named.first_movers & file);
            }
            (named.rooks & file).first()
        }
        _ => return Err(Error::Input(format!("`{right}` is not a right to castle"))),
    };
    let Some((king, rook)) = king.zip(rook.filter(|&rook| could_start_on(rook))) else {
        let reason =
            format!("`{right}` lets {colour} castle, but the king or that rook is not at home");
        return Err(Refusal::impossible(reason).into());
    };
    Ok(Squares::from(king) | rook)
}

pub(super) fn write_castling(chess: &Chess, board: &Board) -> String {
    let mut text = String::new();
    for colour in Colour::BOTH {
        let named = Named::ask(chess, board, colour);
        let (mut letters, mut others) = (Vec::new(), named.first_movers & board.unmoved());
        if let Some(king) = (named.kings & board.unmoved()).first() {
            for rook in Vec::from_iter(named.castling_rooks(board)).into_iter().rev() {
                let wing =
                    ['K', 'Q'].into_iter().find(|&wing| named.outermost(king, wing) == Some(rook));
                letters.push(wing.unwrap_or(char::from(b'A' + rook.file())));
                others &= !(Squares::from(rook) | Squares::from(king).only_if(wing.is_some()));
            }
        }
        letters.extend(others.map(|square| char::from(b'A' + square.file())));
        text.extend(letters.into_iter().filter_map(|it| Piece::new(colour, it)).map(Piece::as_fen));
    }
    if text.is_empty() { "-".into() } else { text }
}

/// The rooks that the field names, and the pieces whose first move is still to come.
pub(crate) fn castling_rights(chess: &Chess, board: &Board) -> Squares {
    let sides = Colour::BOTH.into_iter().map(|side| Named::ask(chess, board, side));
    sides
        .map(|named| named.castling_rooks(board) | (named.first_movers & board.unmoved()))
        .collect()
}
