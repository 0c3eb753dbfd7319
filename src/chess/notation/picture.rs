//! The board, drawn for a terminal.

use unicode_width::UnicodeWidthChar;

use crate::{Board, Chess, Colour};
use kernel::text;

impl Chess {
    pub(crate) fn picture(&self, board: &Board, names: &[String]) -> String {
        let caption = |colour: Colour| {
            let mut caption =
                format!("   {} ({colour})", text::player_name(names, colour as usize));
            caption.extend(self.rules.notes(board, colour).iter().map(|note| format!(", {note}")));
            let pocket =
                self.pieces.pocket_in_order(board, colour).map(|piece| self.pieces.glyph(piece));
            caption.extend(
                self.features.has_pockets.then(|| format!(" [{}]", text::joined(pocket, " "))),
            );
            caption.extend((colour == board.turn).then_some(" ◀"));
            caption
        };
        let rows = self.rules.shape.rows().map(|squares| {
            let cells = squares.iter().map(|&square| match board.get(square) {
                Some(piece) => self.pieces.glyph(piece),
                None if board.has_piece(square) => self.rules.neutral_glyph(),
                None if self.rules.shape.squares().contains(square) => '·',
                None => ' ',
            });
            // A glyph that is two columns wide takes the space after it.
            let cells = cells.map(|glyph| match glyph.width() {
                Some(2) => glyph.to_string(),
                _ => format!("{glyph} "),
            });
            let cells = String::from_iter(cells);
            let rank = squares[0].rank();
            let sides = Colour::BOTH.into_iter();
            let sides = sides.filter(|&side| self.rules.shape.rank_of(side, squares[0]) == 0);
            format!(
                "{}  {}{}\n",
                self.notation.spelling.ranks[usize::from(rank)],
                cells.strip_suffix(' ').unwrap_or(&cells),
                text::joined(sides.map(caption), "")
            )
        });
        let files = &self.notation.spelling.files[..self.rules.shape.files().into()];
        format!("{}   {}", text::joined(rows, ""), text::joined(files, " "))
    }
}
