//! Positions in Forsyth-Edwards notation, with its X-FEN, Shredder and three-check forms.

use super::{Board, Chess, Colour, Memory, Moves, Piece, Square, Squares};
use kernel::text;
use kernel::{Error, Refusal};

const MOST_MOVES: u32 = 1_000_000;

pub(super) fn read_placement(text: &str) -> Result<Board, Error> {
    let rows: Vec<_> = text.split('/').collect();
    if rows.len() != 8 {
        return Err(Error::Input(format!("a FEN has 8 ranks, not {}", rows.len())));
    }
    let mut board = Board::EMPTY;
    for (rank, row) in (0..8).rev().zip(rows) {
        let mut file = 0_u8;
        for mark in row.chars() {
            let piece = Piece::from_fen(mark);
            if let Some(square) = Square::new(file, rank) {
                board.set(square, piece);
            }
            let width = match (piece, mark.to_digit(10)) {
                (Some(_), _) => 1,
                (_, Some(empty @ 1..)) => empty as u8,
                _ => {
                    return Err(Error::Input(format!(
                        "`{mark}` on rank {} is not a piece",
                        rank + 1
                    )));
                }
            };
            file = file.saturating_add(width);
        }
        if file != 8 {
            return Err(Error::Input(format!("rank {} has {file} squares, not 8", rank + 1)));
        }
    }
    Ok(board)
}

pub(super) fn write_placement(board: &Board) -> String {
    let mut text = String::new();
    for square in (0..8).rev().flat_map(Squares::rank) {
        if square.file() == 0 && square.rank() < 7 {
            text.push('/');
        }
        match (board.get(square), text.pop()) {
            (Some(piece), last) => text.extend(last.into_iter().chain([piece.as_fen()])),
            (None, Some(empty @ '1'..='7')) => text.push(char::from(empty as u8 + 1)),
            (None, last) => text.extend(last.into_iter().chain(['1'])),
        }
    }
    text
}

fn home_rank(colour: Colour) -> Squares {
    Squares::rank(0).seen_by(colour)
}

/// The rook that `K` or `Q` names in the castling field: the outermost on that side of the king.
fn outermost(board: &Board, colour: Colour, side: char) -> Option<Square> {
    let king = (board.pieces(colour, 'K') & home_rank(colour)).first()?;
    let rooks = board.pieces(colour, 'R') & home_rank(colour);
    if side == 'K' {
        rooks.last().filter(|&rook| rook > king)
    } else {
        rooks.first().filter(|&rook| rook < king)
    }
}

impl Chess {
    /// Any fields after the first may be left out.
    pub(super) fn read_fen(&self, text: &str) -> Result<Board, Error> {
        let (tallies, fields): (Vec<_>, Vec<_>) =
            text.split_whitespace().partition(|field| field.contains('+'));
        if fields.len() > 6 || tallies.len() > usize::from(self.tally.is_some()) {
            return Err(Error::Input("the FEN has too many fields for this set".into()));
        }
        let field = |index: usize, default| fields.get(index).copied().unwrap_or(default);
        let mut board = read_placement(field(0, ""))?;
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
        if self.remembers(Memory::Unmoved) {
            let start = self.set_up(0)?;
            field(2, "-")
                .chars()
                .filter(|&right| right != '-')
                .try_for_each(|right| self.read_right(&mut board, &start, right))?;
        }
        if self.remembers(Memory::LastMove) && field(3, "-") != "-" {
            board.last_move = Some(double_step(&board, field(3, "-"))?);
        }
        let count = |text: &str| {
            let fault = || {
                format!("`{}` is not a count of moves from 0 to {MOST_MOVES}", text::excerpt(text))
            };
            text.parse::<u32>()
                .ok()
                .filter(|count| *count <= MOST_MOVES)
                .ok_or_else(|| Error::Input(fault()))
        };
        (board.clock, board.move_number) = (count(field(4, "0"))?, count(field(5, "1"))?.max(1));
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
        Ok(board)
    }

    fn read_right(&self, board: &mut Board, start: &Board, right: char) -> Result<(), Error> {
        let colour = if right.is_ascii_uppercase() { Colour::White } else { Colour::Black };
        let rook = match right.to_ascii_uppercase() {
            side @ ('K' | 'Q') => outermost(board, colour, side),
            file @ 'A'..='H' => {
                (board.pieces(colour, 'R') & home_rank(colour) & Squares::file(file as u8 - b'A'))
                    .first()
            }
            _ => return Err(Error::Input(format!("`{right}` is not a right to castle"))),
        };
        let king = (board.pieces(colour, 'K') & home_rank(colour)).first();
        let is_home =
            |square: &Square| self.setup.shuffles() || start.get(*square) == board.get(*square);
        let Some((king, rook)) = king.filter(is_home).zip(rook.filter(is_home)) else {
            let reason =
                format!("`{right}` lets {colour} castle, but the king or that rook is not at home");
            return Err(Refusal::impossible(reason).into());
        };
        board.unmoved |= Squares::from(king) | rook;
        Ok(())
    }

    /// The rooks that the castling field names.
    pub(super) fn castling_rights(&self, board: &Board) -> Squares {
        let unmoved =
            |colour, letter| board.pieces(colour, letter) & board.unmoved & home_rank(colour);
        let sides = Colour::BOTH.into_iter().filter(|&colour| !unmoved(colour, 'K').is_empty());
        sides
            .filter(|_| self.remembers(Memory::Unmoved))
            .map(|colour| unmoved(colour, 'R'))
            .collect()
    }

    /// The square where a legal move lands that captures on another.
    pub(super) fn en_passant_square(&self, board: &Board) -> Option<Square> {
        let passing = |moves: Moves| {
            moves.others.iter().find(|other| other.taken != other.to).map(|other| other.to)
        };
        let mut offers = Moves::default();
        self.add_specials(usize::MAX, board, None, &mut offers);
        passing(offers).filter(|_| {
            self.remembers(Memory::LastMove) && self.ending(&self.view(board)).is_none()
        })?;
        passing(self.view(board).moves())
    }

    pub(super) fn write_fen(&self, board: &Board) -> String {
        let mut rights = String::new();
        for colour in Colour::BOTH {
            let rooks: Vec<_> = (self.castling_rights(board) & board.side(colour)).collect();
            rights.extend(rooks.into_iter().rev().filter_map(|rook| {
                let side = ['K', 'Q']
                    .into_iter()
                    .find(|&side| outermost(board, colour, side) == Some(rook));
                Piece::new(colour, side.unwrap_or(char::from(b'A' + rook.file())))
                    .map(Piece::as_fen)
            }));
        }
        let mut fields = vec![
            write_placement(board),
            if board.turn == Colour::White { "w" } else { "b" }.into(),
            if rights.is_empty() { "-".into() } else { rights },
            self.en_passant_square(board).map_or("-".into(), |square| square.to_string()),
        ];
        fields.extend(self.tally.as_ref().map(|_| text::joined(board.tallies, "+")));
        fields.extend([board.clock, board.move_number].map(|count| count.to_string()));
        fields.join(" ")
    }
}

/// The move that passed over the en passant square.
fn double_step(board: &Board, text: &str) -> Result<(Square, Square), Error> {
    let passed = Square::named(text)
        .ok_or_else(|| Error::Input(format!("`{}` is not a square", text::excerpt(text))))?;
    let forwards = if board.turn == Colour::White { -1 } else { 1 };
    let step = passed.step((0, -forwards)).zip(passed.step((0, forwards))).filter(|&(from, to)| {
        let is_clear = !board.has_piece(from) && !board.has_piece(passed);
        is_clear
            && board.pieces(!board.turn, 'P').contains(to)
            && from.seen_by(!board.turn).rank() == 1
    });
    step.ok_or_else(|| Refusal::impossible(format!("no pawn has just passed over {passed}")).into())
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
