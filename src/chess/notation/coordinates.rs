//! Squares as text, and moves written as two squares.

use super::drops_and_passes::is_pass;
use crate::{BAD_SQUARE, Board, Chess, Move, Moves, Piece, Shape, Square};
use kernel::Refusal;
use kernel::text;

/// What may follow a move, and says nothing of which it is.
pub(crate) const SIGNS: [char; 4] = ['+', '#', '!', '?'];

/// The names of the files and ranks, and which comes first in a square's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spelling {
    pub(crate) files: [char; 8],
    pub(crate) ranks: [char; 8],
    is_rank_first: bool,
}

impl Spelling {
    /// `a1` to `h8`. With this spelling alone, moves are read and written in SAN as well.
    pub const ALGEBRAIC: Self = Self {
        files: ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'],
        ranks: ['1', '2', '3', '4', '5', '6', '7', '8'],
        is_rank_first: false,
    };

    /// Other names for the files, from White's left, in lower case.
    pub fn files(self, files: [char; 8]) -> Self {
        Self { files, ..self }
    }

    /// Other names for the ranks, from White's side, in lower case.
    pub fn ranks(self, ranks: [char; 8]) -> Self {
        Self { ranks, ..self }
    }

    /// The rank is written before the file.
    pub fn rank_first(self) -> Self {
        Self { is_rank_first: true, ..self }
    }

    /// Whether each square has a name of its own, on a board of this shape.
    pub(crate) fn is_clear(&self, shape: Shape) -> bool {
        let reads_back =
            |square| self.read(&self.write(square)).map(|(read, _)| read) == Some(square);
        shape.squares().all(reads_back)
    }

    pub(crate) fn is_algebraic(&self) -> bool {
        *self == Self::ALGEBRAIC
    }

    pub(crate) fn write(&self, square: Square) -> String {
        let (file, rank) =
            (self.files[usize::from(square.file())], self.ranks[usize::from(square.rank())]);
        String::from_iter(if self.is_rank_first { [rank, file] } else { [file, rank] })
    }

    /// All that a move does: `e5d6xd5` captures on d5, and `e1d1&d1e1` moves two pieces.
    pub(crate) fn write_in_full(&self, chosen: Move) -> String {
        let mut text = self.write(chosen.from) + &self.write(chosen.to);
        text.extend(chosen.promotion.map(|piece| piece.letter().to_ascii_lowercase()));
        if chosen.taken != chosen.to {
            text += &format!("x{}", self.write(chosen.taken));
        }
        if let Some((from, to)) = chosen.partner() {
            text += &format!("&{}{}", self.write(from), self.write(to));
        }
        text
    }

    /// The square that `text` begins with, and the rest.
    pub(crate) fn read<'a>(&self, text: &'a str) -> Option<(Square, &'a str)> {
        let mut marks = text.chars();
        let (first, second) = (marks.next()?, marks.next()?);
        let (file, rank) = if self.is_rank_first { (second, first) } else { (first, second) };
        let place = |names: [char; 8], mark: char| {
            names.iter().position(|name| name.eq_ignore_ascii_case(&mark))
        };
        Some((
            Square::new(place(self.files, file)? as u8, place(self.ranks, rank)? as u8)?,
            marks.as_str(),
        ))
    }
}

/// `e4`, for `1.e4` or `1... e4`.
pub(crate) fn without_number(typed: &str) -> &str {
    let after_digits = typed.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = after_digits.trim_start_matches(['.', '…']);
    let is_numbered = rest.len() < after_digits.len() && after_digits.len() < typed.len();
    // `1.e4 e5` is two moves, and not one from e4 to e5.
    if is_numbered && rest.split_whitespace().count() == 1 { rest.trim_start() } else { typed }
}

impl Chess {
    /// The square with this name in the set's notation.
    pub fn square(&self, name: &str) -> Result<Square, Refusal> {
        let square = self.read_square(name.trim()).filter(|(_, rest)| rest.is_empty());
        square.map(|(square, _)| square).ok_or_else(|| self.unreadable(name, "a square"))
    }

    /// The square of this board that `text` begins with, and the rest.
    fn read_square<'a>(&self, text: &'a str) -> Option<(Square, &'a str)> {
        self.spelling.read(text).filter(|&(square, _)| self.shape.squares().contains(square))
    }

    pub(crate) fn unreadable(&self, typed: &str, what: &str) -> Refusal {
        let squares = self.shape.squares();
        let [first, last] = [squares.first(), squares.last()]
            .map(|end| text::joined(end.map(|square| self.spelling.write(square)), ""));
        let mut holes = self.shape.rows().flatten().filter(|&square| !squares.contains(square));
        let hole = holes.find(|&hole| typed.contains(&self.spelling.write(hole)));
        let why = match hole {
            Some(hole) => format!("{} is a hole in the board", self.spelling.write(hole)),
            None if is_pass(typed) => "no rule offers a pass now".into(),
            None => format!("the squares run from {first} to {last}"),
        };
        let reason = format!("`{}` is not {what}; {why}", text::excerpt(typed));
        Refusal::new(BAD_SQUARE, reason).by(self.notation)
    }

    pub(crate) fn parse_move(&self, board: &Board, typed: &str) -> Result<Move, Refusal> {
        let placing = self.read_placing(board, typed, &self.spelling);
        let usual = placing.unwrap_or_else(|| self.parse_usual(board, typed));
        usual.or_else(|refusal| self.find_special(board, typed).unwrap_or(Err(refusal)))
    }

    /// The same for SAN, whatever the set's own notation.
    pub(crate) fn parse_san(&self, board: &Board, typed: &str) -> Result<Move, Refusal> {
        let placing = self.read_placing(board, typed, &Spelling::ALGEBRAIC);
        let usual = placing.unwrap_or_else(|| self.read_san(board, typed));
        usual.or_else(|refusal| self.find_special(board, typed).unwrap_or(Err(refusal)))
    }

    /// The special move that is written so, in either notation.
    fn find_special(&self, board: &Board, typed: &str) -> Option<Result<Move, Refusal>> {
        let (bare, legal) = (typed.trim_end_matches(SIGNS), self.view(board).moves());
        let found = legal
            .iter()
            .filter(|legal| legal.special_rule().is_some() && legal.moves_a_piece())
            .find(|&legal| {
                let texts = [
                    self.write_squares(board, legal),
                    self.write_bare_san(board, legal),
                    self.spelling.write_in_full(legal),
                ];
                texts.iter().any(|text| text.eq_ignore_ascii_case(bare))
            });
        found.map(Ok).or_else(|| self.read_word(board, typed))
    }

    fn parse_usual(&self, board: &Board, typed: &str) -> Result<Move, Refusal> {
        match self.read_squares(typed) {
            // `B1a3` could be meant for a bishop as well as for the piece on b1. It is the bishop's
            // if that is just how SAN writes its move.
            Some((from, to, promotion)) => {
                let may_be_san =
                    self.spelling.is_algebraic() && typed.starts_with(char::is_uppercase);
                let san = may_be_san.then(|| self.read_san(board, typed).ok()).flatten();
                let is_exact =
                    |&san: &Move| self.write_bare_san(board, san) == typed.trim_end_matches(SIGNS);
                match san.filter(is_exact) {
                    Some(san) => Ok(san),
                    None => self.find_move(board, from, to, promotion).or_else(|no| san.ok_or(no)),
                }
            }
            None if self.spelling.is_algebraic() => self.read_san(board, typed),
            None => Err(self.unreadable(typed, "two squares")),
        }
    }

    fn read_squares(&self, typed: &str) -> Option<(Square, Square, Option<char>)> {
        let (from, rest) = self.read_square(typed)?;
        let (to, rest) = self.read_square(rest.trim_start_matches([' ', '\t', '-', 'x']))?;
        let mut rest = rest.trim_start_matches([' ', '=']).trim_end_matches(SIGNS).chars();
        let promotion = rest.next().map(|letter| letter.to_ascii_uppercase());
        let promotes = self.kinds[0].iter().any(|kind| !kind.choices.is_empty());
        let is_piece = |letter| {
            promotes && Piece::from_fen(letter).is_some_and(|piece| self.kind(piece).is_some())
        };
        (rest.next().is_none() && promotion.is_none_or(is_piece)).then_some((from, to, promotion))
    }

    /// The legal move between two squares. One with a partner may be given by the partner's square.
    pub(crate) fn find_move(
        &self,
        board: &Board,
        from: Square,
        to: Square,
        promotion: Option<char>,
    ) -> Result<Move, Refusal> {
        let found = self.view(board).moves().find(from, to, promotion);
        found.ok_or_else(|| self.why_not(board, from, to, promotion))
    }

    /// Two squares, unless the move has a word, or they would be read as another move.
    pub(crate) fn write_squares(&self, board: &Board, chosen: Move) -> String {
        if let Some(word) = self.write_word(board, chosen) {
            return word;
        }
        let Some(to) = self.second_square(board, chosen) else {
            return self.spelling.write_in_full(chosen);
        };
        let mut text = self.spelling.write(chosen.from) + &self.spelling.write(to);
        text.extend(chosen.promotion.map(|piece| piece.letter().to_ascii_lowercase()));
        text
    }

    /// The square that, after the piece's own, tells this move from all others.
    pub(crate) fn second_square(&self, board: &Board, chosen: Move) -> Option<Square> {
        if chosen.special == 0 {
            return Some(chosen.to);
        }
        let (legal, partner) = (self.view(board).moves(), chosen.partner().map(|(from, _)| from));
        let first = partner.filter(|_| self.setup.shuffles());
        let promotion = chosen.promotion.map(Piece::letter);
        let mut targets =
            [first, Some(chosen.to), partner, Some(chosen.taken)].into_iter().flatten();
        targets.find(|&to| legal.find(chosen.from, to, promotion) == Some(chosen))
    }
}

impl Moves {
    /// The first move that these squares and this promotion could mean.
    fn find(&self, from: Square, to: Square, promotion: Option<char>) -> Option<Move> {
        self.iter().find(|m| m.goes(from, to) && m.promotion.map(Piece::letter) == promotion)
    }
}

impl Move {
    /// Whether it is meant by these squares. A piece that stays where it is names its victim's.
    pub(crate) fn goes(self, from: Square, to: Square) -> bool {
        let names_partner = self.partner().is_some_and(|(partner, _)| partner == to);
        let target = if self.to == self.from { self.taken } else { self.to };
        self.moves_a_piece()
            && self.from == from
            && (names_partner || target == to && (from != to || self.partner().is_none()))
    }
}
