//! What pieces are called and how they are drawn, as their rules say.

use crate::roles::installed::Rules;
use crate::tables::pieces::Pieces;
use crate::{Board, Chess, Colour, Piece, Square};

impl Pieces {
    /// A piece is named after the place that its rule fills, such as `knight`.
    pub(crate) fn name(&self, piece: Piece) -> &'static str {
        self.movement(piece).map_or("piece", |rule| rule.fills)
    }

    pub(crate) fn glyph(&self, piece: Piece) -> char {
        let glyphs = self.movement(piece).and_then(|rule| rule.glyphs());
        glyphs.map_or(piece.as_fen(), |glyphs| glyphs[piece.colour() as usize])
    }

    /// The letter of the piece that has `symbol` as its letter or its glyph.
    pub(super) fn letter_of(&self, symbol: char) -> Option<char> {
        let mut rules = self.movements.iter();
        let rule = rules.find(|rule| {
            rule.letter().eq_ignore_ascii_case(&symbol)
                || rule.glyphs().is_some_and(|g| g.contains(&symbol))
        });
        rule.map(|rule| rule.letter().to_ascii_uppercase())
    }

    /// The pieces in the pocket of `side`, in the order of the set's rules.
    pub(super) fn pocket_in_order(
        &self,
        board: &Board,
        side: Colour,
    ) -> impl Iterator<Item = Piece> {
        let kinds = self.kinds[side as usize].iter().map(|kind| kind.piece);
        kinds.flat_map(|piece| std::iter::repeat_n(piece, board.pockets.count(piece).into()))
    }
}

impl Rules {
    /// The neutral piece is named after its rule's place. Without such a rule, it is a wall.
    pub(crate) fn neutral_name(&self) -> &'static str {
        self.neutral.as_ref().map_or("wall", |rule| rule.fills)
    }

    pub(super) fn neutral_glyph(&self) -> char {
        self.neutral.as_ref().map_or('■', |rule| rule.glyph())
    }

    /// What the rules remember of `side`, in words, to show beside its name.
    pub(super) fn notes(&self, board: &Board, side: Colour) -> Vec<String> {
        let word = board.memories[side as usize];
        self.rememberers.iter().filter_map(|rule| rule.describe(rule.slot.get(word))).collect()
    }
}

/// `the knight on c3`.
pub(crate) fn describe(chess: &Chess, board: &Board, square: Square) -> String {
    let name =
        board.get(square).map_or(chess.rules.neutral_name(), |piece| chess.pieces.name(piece));
    format!("the {name} on {}", chess.notation.write(square))
}
