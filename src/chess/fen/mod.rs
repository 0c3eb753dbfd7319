//! Positions in Forsyth-Edwards notation, with its X-FEN, Shredder and three-check forms.

mod castling;
mod last_move;
mod placement;

pub(super) use self::placement::{read_placement, write_placement};
use super::{Board, Chess, Colour, Memory};
use kernel::Error;
use kernel::text;

impl Chess {
    /// Any fields after the first may be left out.
    pub(super) fn read_fen(&self, text: &str) -> Result<Board, Error> {
        let (tallies, fields): (Vec<_>, Vec<_>) =
            text.split_whitespace().partition(|field| field.contains('+'));
        if fields.len() > 6 || tallies.len() > usize::from(self.tally.is_some()) {
            return Err(Error::Input("the FEN has too many fields for this set".into()));
        }
        let field = |index: usize, default| fields.get(index).copied().unwrap_or(default);
        let mut board = read_placement(field(0, ""), self.shape)?;
        board.turn = match field(1, "w") {
            "w" | "W" => Colour::White,
            "b" | "B" => Colour::Black,
            other => {
                return Err(Error::Input(format!(
                    "the side to move is w or b, not `{}`",
                    text::excerpt(other)
                )));
            }
        };
        board.clock = read_count(field(4, "0"))?;
        board.move_number = read_count(field(5, "1"))?.max(1);
        if self.remembers(Memory::Unmoved) {
            board.unmoved = self.read_castling_rights(&board, field(2, "-"))?;
        }
        if let Some(target) = self.tally.as_ref().map(|rule| rule.target()) {
            board.tallies = tallies
                .first()
                .map_or(Some([target; 2]), |text| read_tallies(text, target))
                .ok_or_else(|| {
                    Error::Input(format!(
                        "the counts are written {target}+{target} (to go) or +0+0 (made)"
                    ))
                })?;
        }
        if self.remembers(Memory::LastMove) && field(3, "-") != "-" {
            board.last_move = Some(self.read_last_move(&board, field(3, "-"))?);
        }
        Ok(board)
    }

    pub(super) fn write_fen(&self, board: &Board) -> String {
        let mut fields = vec![
            write_placement(board),
            if board.turn == Colour::White { "w" } else { "b" }.into(),
            self.write_castling(board),
            self.write_last_move(board).unwrap_or_else(|| "-".into()),
        ];
        fields.extend(self.tally.as_ref().map(|_| text::joined(board.tallies, "+")));
        fields.extend([board.clock, board.move_number].map(|count| count.to_string()));
        fields.join(" ")
    }
}

fn read_count(text: &str) -> Result<u32, Error> {
    text.parse().map_err(|_| {
        let text = text::excerpt(text);
        Error::Input(format!("`{text}` is not a count of moves from 0 to {}", u32::MAX))
    })
}

/// `2+3` is what each side has to go, and `+1+0` what each has made.
fn read_tallies(text: &str, target: u8) -> Option<[u8; 2]> {
    let (white, black) = text.strip_prefix('+').unwrap_or(text).split_once('+')?;
    let read = |count: &str| {
        let count: u8 = count.parse().ok().filter(|count| *count <= target)?;
        Some(if text.starts_with('+') { target - count } else { count })
    };
    Some([read(white)?, read(black)?]).filter(|left| *left != [0, 0])
}
