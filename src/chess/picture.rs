//! The board, drawn for a terminal.

use super::{Board, Chess, Colour, Piece, Squares};
use kernel::text;

impl Chess {
    pub(crate) fn glyph(&self, piece: Piece) -> char {
        let glyphs = self.movement(piece).and_then(|rule| rule.glyphs());
        glyphs.map_or(piece.as_fen(), |glyphs| glyphs[piece.colour() as usize])
    }

    pub(super) fn picture(&self, board: &Board, names: &[String]) -> String {
        let caption = |colour: Colour| {
            let mut caption =
                format!("   {} ({colour})", text::player_name(names, colour as usize));
            caption.extend(
                self.tally.as_ref().map(|_| format!(", {} to go", board.tallies[colour as usize])),
            );
            caption.extend((colour == board.turn).then_some(" ◀"));
            caption
        };
        let rows = (0..8).rev().map(|rank| {
            let cells = Squares::rank(rank)
                .map(|square| board.get(square).map_or('·', |piece| self.glyph(piece)));
            let caption = match rank {
                0 => caption(Colour::White),
                7 => caption(Colour::Black),
                _ => String::new(),
            };
            format!(
                "{}  {}{caption}\n",
                self.spelling.ranks[usize::from(rank)],
                text::joined(cells, " ")
            )
        });
        format!("{}   {}", text::joined(rows, ""), text::joined(self.spelling.files, " "))
    }
}
