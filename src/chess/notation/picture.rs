//! The board, drawn for a terminal.

use kernel::text;
use unicode_width::UnicodeWidthStr;

use crate::{Board, Chess, Colour, Square};

pub(crate) fn picture(chess: &Chess, board: &Board, names: &[String]) -> String {
    let (shape, spelling) = (chess.rules.shape, &chess.notation.spelling);
    let (mut picture, margin) = (String::new(), if shape.ranks() < 10 { 1 } else { 2 });
    for row in shape.rows() {
        let rank = spelling.rank_name(row[0].rank());
        picture += &format!("{rank:>margin$}  {}", draw_row(chess, board, &row));
        for side in Colour::BOTH {
            if shape.rank_of(side, row[0]) == 0 {
                picture += &caption(chess, board, side, names);
            }
        }
        picture.push('\n');
    }
    let files = (0..shape.files()).map(|file| spelling.file_name(file));
    format!("{picture}{:margin$}  {}", "", text::joined(files, " "))
}

fn draw_row(chess: &Chess, board: &Board, row: &[Square]) -> String {
    let mut text = String::new();
    for &square in row {
        let glyph = match board.get(square) {
            Some(piece) => chess.pieces.glyph(piece),
            None if board.has_piece(square) => chess.rules.neutral_glyph().into(),
            None if chess.rules.shape.squares().contains(square) => "·".into(),
            None => " ".into(),
        };
        text += &glyph;
        // A glyph that is two columns wide takes the space after it.
        if glyph.width() != 2 {
            text.push(' ');
        }
    }
    text.strip_suffix(' ').unwrap_or(&text).into()
}

/// What stands beside a side's first rank: its name, its memories, its pocket and its turn.
fn caption(chess: &Chess, board: &Board, side: Colour, names: &[String]) -> String {
    let mut caption = format!("   {} ({side})", text::player_name(names, side as usize));
    for note in chess.rules.notes(board, side) {
        caption += &format!(", {note}");
    }
    if chess.features.has_pockets {
        let pocket = chess.pieces.pocket_in_order(board, side);
        let glyphs = pocket.map(|piece| chess.pieces.glyph(piece));
        caption += &format!(" [{}]", text::joined(glyphs, " "));
    }
    if side == board.turn {
        caption += " ◀";
    }
    caption
}
