//! Chess rules that change the board, the lines, the turn or what is remembered.

use houserules::chess::prelude::*;

rule! {
    /// The board has holes on d4 and e5.
    pub struct Potholes: Layout {}
    id = "test-potholes";
    examples = ["d4" => "BAD_SQUARE"];
}

impl Layout for Potholes {
    fn squares(&self) -> Squares {
        !Squares::from_iter(["d4", "e5"].into_iter().filter_map(Square::named))
    }
}

rule! {
    /// The wildcard (W) moves as its Betza notation says.
    pub struct Wildcard: Movement {
        /// How it moves.
        betza: String = "nN",
    }
    id = "test-wildcard";
    examples = ["a1" => "b3 c2"];
}

impl Movement for Wildcard {
    fn letter(&self) -> char {
        'W'
    }

    fn lines(&self, from: Square) -> Vec<Line> {
        betza(from, &self.betza)
    }
}

rule! {
    /// A king or a knight that stands beside a pawn of its own cannot be attacked.
    pub struct Bodyguard: Protection {}
    id = "test-bodyguard";
    examples = ["4k3/8/8/n7/1p6/8/8/R3K3 w => Rxa5" => "ILLEGAL_MOVE"];
}

impl Protection for Bodyguard {
    fn squares(&self, view: &View, piece: Piece) -> Squares {
        view.pieces(piece.colour(), 'P').map(Squares::around).collect()
    }

    fn protects(&self, letter: char) -> bool {
        "KN".contains(letter)
    }
}

rule! {
    /// A piece other than the king that a like piece attacks is paralysed: it neither moves nor
    /// gives check.
    pub struct Madrasi: Restriction + Protection {}
    id = "test-madrasi";
    examples = ["e4,d5,exd5" => "ILLEGAL_MOVE"];
}

fn is_paralysed(view: &View, square: Square) -> bool {
    view.get(square).filter(|piece| piece.letter() != 'K').is_some_and(|piece| {
        view.pieces(!piece.colour(), piece.letter()).any(|like| view.attacks(like).contains(square))
    })
}

impl Restriction for Madrasi {
    fn restrict(&self, view: &View, moves: &mut Moves) {
        moves.retain(|chosen| !chosen.moves_a_piece() || !is_paralysed(view, chosen.from));
    }

    fn reason(&self) -> String {
        "that piece is paralysed".into()
    }
}

impl Protection for Madrasi {
    fn squares(&self, view: &View, piece: Piece) -> Squares {
        let active = view.side(!piece.colour()).filter(|&enemy| !is_paralysed(view, enemy));
        !active.map(|enemy| view.attacks(enemy)).collect::<Squares>()
    }

    fn protects(&self, letter: char) -> bool {
        letter == 'K'
    }
}

rule! {
    /// A player who is in check, or who has few moves, cannot capture a rook.
    pub struct Mercy: Protection {}
    id = "test-mercy";
    examples = ["4k3/8/8/8/8/8/4r3/4K3 w => Kxe2" => "ILLEGAL_MOVE"];
}

impl Protection for Mercy {
    fn squares(&self, view: &View, _piece: Piece) -> Squares {
        let is_weak = view.is_check() || view.moves().iter().count() < 3;
        if is_weak { Squares::ALL } else { Squares::NONE }
    }

    fn protects(&self, letter: char) -> bool {
        letter == 'R'
    }
}

rule! {
    /// Each player may pass twice.
    pub struct Breather: SpecialMove + Remember {}
    id = "test-breather";
    examples = ["pass,e5,pass,e4,pass" => "BAD_SQUARE", "pass" => "player 2 to move"];
}

impl SpecialMove for Breather {
    fn add(&self, view: &View, moves: &mut Vec<Move>) {
        if view.memory(view.turn()) > 0 {
            moves.push(Move::pass());
        }
    }
}

impl Remember for Breather {
    fn size(&self) -> u16 {
        3
    }

    fn first(&self, _side: Colour) -> u16 {
        2
    }

    fn remember(&self, made: &Made, side: Colour) -> u16 {
        made.before.memory(side) - u16::from(side == made.mover() && made.chosen.is_pass())
    }

    fn describe(&self, memory: u16) -> Option<String> {
        Some(format!("{memory} to spare"))
    }
}

rule! {
    /// A rook may shoot the piece just ahead of it, and stay where it is: `bang-a2`.
    pub struct Rifle: SpecialMove {}
    id = "test-rifle";
    examples = ["4k3/8/8/8/8/8/n7/R3K3 w => bang-a2" => "4k3/8/8/8/8/8/8/R3K3"];
}

impl SpecialMove for Rifle {
    fn add(&self, view: &View, moves: &mut Vec<Move>) {
        let ahead = if view.turn() == Colour::White { 1 } else { -1 };
        for rook in view.pieces(view.turn(), 'R') {
            let target = rook.step((0, ahead)).filter(|&to| view.side(!view.turn()).contains(to));
            moves.extend(target.map(|target| Move::new(rook, rook).taking(target)));
        }
    }

    fn write(&self, view: &View, chosen: Move) -> Option<String> {
        let ahead = if view.turn() == Colour::White { 1 } else { -1 };
        Some(format!("bang-{}", view.name(chosen.from.step((0, ahead))?)))
    }
}

rule! {
    /// A piece that has captured is marked `^`, and may not capture again until it has made
    /// another move.
    pub struct Sated: Mark + Restriction {}
    id = "test-sated";
    examples = ["e4,d5,exd5,e6,dxe6" => "ILLEGAL_MOVE"];
}

impl Mark for Sated {
    fn sign(&self) -> char {
        '^'
    }

    fn marks(&self, made: &Made) -> Squares {
        let mover = Squares::from(made.chosen.to);
        let marked = made.after.marked('^');
        if made.captured.is_some() { marked | mover } else { marked & !mover }
    }
}

impl Restriction for Sated {
    fn restrict(&self, view: &View, moves: &mut Moves) {
        moves.retain(|chosen| {
            view.victim(chosen).is_none() || !view.marked('^').contains(chosen.from)
        });
    }

    fn reason(&self) -> String {
        "that piece has just captured".into()
    }
}

rule! {
    /// A player who captures moves again, even after giving check.
    pub struct Rampage: ExtraTurn {}
    id = "test-rampage";
    examples = ["e4,d5,exd5" => "player 1 to move"];
}

impl ExtraTurn for Rampage {
    fn moves_again(&self, made: &Made) -> bool {
        made.captured.is_some()
    }
}

rule! {
    /// In place of a move, a player may put the one boulder on the fourth or fifth rank.
    pub struct Boulder: Neutral {}
    id = "test-boulder";
    examples = ["@e5,e7e5" => "ILLEGAL_MOVE"];
}

impl Neutral for Boulder {
    fn glyph(&self) -> char {
        '▲'
    }

    fn squares(&self, _view: &View) -> Squares {
        Squares::rank(3) | Squares::rank(4)
    }

    fn lifted(&self, view: &View) -> Squares {
        view.neutral()
    }
}

rule! {
    /// A queen that has not moved may leap two squares forwards.
    pub struct QueensLeap: SpecialMove {}
    id = "test-queens-leap";
    examples = ["d1d3" => "player 2 to move"];
}

impl SpecialMove for QueensLeap {
    fn add(&self, view: &View, moves: &mut Vec<Move>) {
        let ahead = if view.turn() == Colour::White { 2 } else { -2 };
        for queen in view.pieces(view.turn(), 'Q') & view.unmoved() {
            let to = queen.step((0, ahead)).filter(|&to| view.vacant().contains(to));
            moves.extend(to.map(|to| Move::new(queen, to)));
        }
    }
}

rule! {
    /// A player who types `recount` is told how often the position has arisen.
    pub struct Recount: Claim {}
    id = "test-recount";
    examples = ["recount" => "ILLEGAL_MOVE"];
}

impl Claim for Recount {
    fn words(&self) -> &'static [&'static str] {
        &["recount"]
    }

    fn finish(&self, view: &View) -> Result<Finish, String> {
        Err(view.repetitions().to_string())
    }
}

rule! {
    /// A captured piece goes to its own side's pocket.
    pub struct Hospital: Pocket {}
    id = "test-hospital";
    examples = ["e4,d5,exd5" => "rnbqkbnr/ppp1pppp/8/3P4/8/8/PPPP1PPP/RNBQKBNR[p]"];
}

impl Pocket for Hospital {
    fn gains(&self, made: &Made) -> Option<Piece> {
        made.captured
    }
}
