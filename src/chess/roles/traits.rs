//! The questions that chess asks its rules.

use crate::{
    Board, Chess, Colour, Line, Made, Move, Moves, Piece, Shape, Spelling, Square, Squares, View,
};
use kernel::{Rule, roles};

/// Gives the board a shape. Without such a rule it is 8 by 8.
pub trait Layout: Rule {
    /// Its squares. A line ends at the edge or at a hole, and a leap may cross a hole.
    fn squares(&self) -> Squares;
}

/// The board before the first move.
pub trait Setup: Rule {
    /// The first field of a FEN. Pieces that the set lacks are left off the board.
    fn placement(&self, seed: u64) -> String;

    /// Whether the pieces start on other squares in other games.
    fn shuffles(&self) -> bool {
        false
    }
}

/// How squares are written.
pub trait Notation: Rule {
    /// The names of the files and ranks.
    fn spelling(&self) -> Spelling;
}

/// A piece.
pub trait Movement: Rule {
    /// Its letter in a FEN, from A to Z.
    fn letter(&self) -> char;

    /// White's lines from a square. Black's are their mirror image, but see [`betza`](crate::betza()).
    fn lines(&self, from: Square) -> Vec<Line>;

    /// How White's and Black's are drawn, if not by their letters.
    fn glyphs(&self) -> Option<[char; 2]> {
        None
    }

    /// Whether it counts as a pawn, so that its moves forwards reset [`Board::clock`]. Unless this
    /// is replaced, the piece that a FEN writes as `P` does.
    fn is_pawn(&self) -> bool {
        self.letter().eq_ignore_ascii_case(&'P')
    }
}

/// Changes the lines of every piece. Each works on what the last one left.
pub trait Modifier: Rule {
    /// The lines of `piece`, in place of `lines`. Whatever its colour, they are seen as White's.
    fn lines(&self, _piece: Piece, _from: Square, lines: Vec<Line>) -> Vec<Line> {
        lines
    }

    /// Where a step that leaves the board lands, if it comes back. A line that is made of steps
    /// goes on from there.
    fn wrap(&self, _shape: Shape, _from: Square, _step: (i8, i8)) -> Option<Square> {
        None
    }
}

/// Makes a piece royal: no move may leave it attacked, or lose it. A side has one at most.
pub trait Royalty: Rule {
    /// The piece's letter.
    fn letter(&self) -> char;
}

/// Puts pieces out of reach: they cannot be captured, and a royal one is not in check.
pub trait Protection: Rule {
    /// The squares on which `piece` is safe. In this view, no piece is protected.
    fn squares(&self, view: &View, piece: Piece) -> Squares;

    /// Whether it ever protects a piece with this letter. Fewer is faster.
    fn protects(&self, _letter: char) -> bool {
        true
    }

    /// Whether the squares for a royal piece depend only on where the other royal piece stands.
    /// Moves are found several times faster if so.
    fn is_steady(&self) -> bool {
        false
    }
}

/// A [`Protection`] for the royal piece alone, which is asked once and kept in a table.
pub trait Shelter: Rule {
    /// The squares where it is safe, given where the other side's stands.
    fn squares(&self, other_royal: Option<Square>) -> Squares;
}

/// Turns a piece into another at the end of its move.
pub trait Promotion: Rule {
    /// The letter of the piece, and the squares where White's must be promoted. On a shorter board,
    /// a square past the end of its file stands for that end, so the eighth rank is always the far one.
    fn zone(&self) -> (char, Squares);

    /// Black's squares, with ranks counted from Black's side, if they do not mirror White's.
    fn black_zone(&self) -> Squares {
        self.zone().1
    }

    /// The letters of what it may become.
    fn choices(&self) -> String;
}

/// Moves that no piece's lines give.
pub trait SpecialMove: Rule {
    /// Adds the mover's moves. Those that would expose a royal piece are dropped afterwards.
    fn add(&self, view: &View, moves: &mut Vec<Move>);

    /// Why it gives no move between these squares, if one seems to be meant.
    fn why_not(&self, _view: &View, _from: Square, _to: Square) -> Option<String> {
        None
    }

    /// How one of its moves is written and typed, in one word, if not by its squares.
    fn write(&self, _view: &View, _chosen: Move) -> Option<String> {
        None
    }

    /// Whether one that could capture a royal piece is a check. None ever does capture it. Moves are
    /// found several times faster if no special move gives check.
    fn gives_check(&self) -> bool {
        true
    }

    /// Whether it may add a pawn, or move one other than forwards. If no rule may, a position with
    /// too many pawns, or with one behind its start, is refused.
    fn moves_pawns_freely(&self) -> bool {
        true
    }

    /// What it needs a FEN to keep of the game's past.
    fn memory(&self) -> Option<Memory> {
        None
    }
}

/// Lets the mover put a piece from their pocket on the board, as a move: `N@f3`.
pub trait DropMove: Rule {
    /// Where a piece with this letter may be put. Only the empty squares count.
    fn squares(&self, view: &View, letter: char) -> Squares;
}

/// A piece or a wall that is neither side's. It blocks both, and cannot be captured. To put one on
/// the board is a move: `@e5`.
pub trait Neutral: Rule {
    /// How it is drawn.
    fn glyph(&self) -> char;

    /// Where the mover may put one now. Only the empty squares count.
    fn squares(&self, view: &View) -> Squares;

    /// Whether the mover must put one now, and may do nothing else.
    fn is_due(&self, _view: &View) -> bool {
        false
    }

    /// Those that leave the board as the mover puts one on it.
    fn lifted(&self, _view: &View) -> Squares {
        Squares::NONE
    }
}

/// What a FEN can keep of a game's past. A field that no rule needs is ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Memory {
    /// [`Board::unmoved`], in the third field.
    Unmoved,
    /// [`Board::last_move`], in the fourth.
    LastMove,
}

/// Changes what a piece's move or drop does.
pub trait Effect: Rule {
    /// The squares on which a move must land or capture for this to apply. Fewer is faster.
    fn triggers(&self, _before: &Board) -> Squares {
        Squares::ALL
    }

    /// Changes the board after the move is made, and before the turn passes.
    fn apply(&self, board: &mut Board, made: Move, captured: Option<Piece>);
}

/// Forbids moves.
pub trait Restriction: Rule {
    /// Drops the moves that are forbidden.
    fn restrict(&self, view: &View, moves: &mut Moves);

    /// What a player who tries one is told.
    fn reason(&self) -> String;
}

/// Keeps a number for each side, which the rule's other roles read with [`Board::memory`]. All such
/// rules together have 32 bits for a side.
pub trait Remember: Rule {
    /// How many values the memory can take.
    fn size(&self) -> u16;

    /// What it is before the first move, and in a FEN that does not give it.
    fn first(&self, _side: Colour) -> u16 {
        0
    }

    /// What the memory of `side` becomes. This is asked for both sides.
    fn remember(&self, made: &Made, side: Colour) -> u16;

    /// What a side that has this memory is said to have: `2 passes left`.
    fn describe(&self, _memory: u16) -> Option<String> {
        None
    }
}

/// Marks pieces. A mark moves with its piece, and any rule reads it with [`Board::marked`].
pub trait Mark: Rule {
    /// What a FEN has after a marked piece: `~`, `^` or `!`.
    fn sign(&self) -> char;

    /// All the pieces that have the mark after this move.
    fn marks(&self, made: &Made) -> Squares;
}

/// Puts pieces in the sides' pockets, which any rule reads with [`Board::pocket`].
pub trait Pocket: Rule {
    /// The piece that this move adds to the pocket of that piece's side. A royal one is ignored.
    fn gains(&self, made: &Made) -> Option<Piece>;
}

/// Says who moves next. A turn goes on for as long as any such rule says so.
pub trait ExtraTurn: Rule {
    /// Whether the player who made this move makes the next one too.
    fn moves_again(&self, made: &Made) -> bool;
}

/// Counts some kind of move. The first side to make enough of them wins.
pub trait Tally: Rule {
    /// How many it takes.
    fn target(&self) -> u8;

    /// Whether the move that led here counts.
    fn counts(&self, after: &View) -> bool;
}

/// How a game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    /// This side wins.
    Win(Colour),
    /// Neither does.
    Draw,
}

/// Ends the game, whether or not there is a move.
pub trait Ending: Rule {
    /// How the game has ended, if it has.
    fn finish(&self, view: &View) -> Option<Finish>;

    /// For the computer player: how well `colour` stands, given its `material` in hundredths of a
    /// pawn.
    fn outlook(&self, _board: &Board, _colour: Colour, material: i32) -> i32 {
        material
    }
}

/// Decides a game in which the mover has no move. If no such rule does, it is drawn.
pub trait Impasse: Rule {
    /// How the game ends, if this rule has a say.
    fn finish(&self, view: &View) -> Option<Finish>;

    /// As [`Ending::outlook`].
    fn outlook(&self, _board: &Board, _colour: Colour, material: i32) -> i32 {
        material
    }
}

/// Draws a game in which there are still moves. A record may play on, and `perft` does.
pub trait Draw: Rule {
    /// Whether the game is drawn.
    fn is_drawn(&self, view: &View) -> bool;
}

/// Lets the mover end the game with a word.
pub trait Claim: Rule {
    /// What to type. The first is how it is written.
    fn words(&self) -> &'static [&'static str];

    /// How the game ends, or why it does not.
    fn finish(&self, view: &View) -> Result<Finish, String>;

    /// Whether it may also be made with a move that would bring it about: `claim Ng8`. Then
    /// [`finish`](Self::finish) is shown the board after that move.
    fn looks_ahead(&self) -> bool {
        false
    }
}

roles! {
    Chess {
        Layout: "board", Setting;
        Setup: "setup", Setting;
        Notation: "notation", Setting;
        Movement: "movement", Many;
        Modifier: "modifier", Many;
        Royalty: "royalty", One;
        Protection: "protection", Many;
        Shelter: "shelter", One;
        Promotion: "promotion", Many;
        SpecialMove: "special-move", Many;
        DropMove: "drop", Many;
        Neutral: "neutral", One;
        Effect: "effect", Many;
        Restriction: "restriction", Many;
        Remember: "remember", Many;
        Mark: "mark", Many;
        Pocket: "pocket", Many;
        ExtraTurn: "turn", Many;
        Tally: "tally", One;
        Ending: "ending", Many;
        Impasse: "impasse", Many;
        Draw: "draw", Many;
        Claim: "claim", Many;
    }
}
