use houserules::chess::prelude::*;

rule! {
    /// A captured piece is born again on its own first rank, on the file where it fell, if that
    /// square is empty.
    pub struct Rebirth: Effect {}
    id = "test-rebirth";
    examples = ["4k3/8/8/n7/8/8/8/R3K3 w => Rxa5" => "n3k3/8/8/R7/8/8/8/4K3"];
}

impl Effect for Rebirth {
    fn apply(&self, board: &mut Board, made: Move, captured: Option<Piece>) {
        let Some(piece) = captured else { return };
        let home = Squares::rank(0).seen_by(piece.colour()) & Squares::file(made.to.file());
        if let Some(square) = (home & !board.occupied()).first() {
            board.set(square, captured);
        }
    }
}

rule! {
    /// A pawn may step sideways or back to an empty square.
    pub struct Shuffle: SpecialMove {}
    id = "test-shuffle";
    examples = ["e4,a6,e4d4" => "player 2 to move"];
}

impl SpecialMove for Shuffle {
    fn add(&self, view: &View, moves: &mut Vec<Move>) {
        let back = if view.turn() == Colour::White { -1 } else { 1 };
        for pawn in view.pieces(view.turn(), 'P') {
            let steps = [(-1, 0), (1, 0), (0, back)].into_iter().filter_map(|step| pawn.step(step));
            moves.extend(steps.filter(|&to| !view.has_piece(to)).map(|to| Move::new(pawn, to)));
        }
    }
}

rule! {
    /// The statue (S) has no move of its own, but is carried one square to the right.
    pub struct Statue: Movement + SpecialMove {}
    id = "test-statue";
    examples = ["4k3/8/8/8/8/8/8/S3K3 w => a1b1" => "4k3/8/8/8/8/8/8/1S2K3"];
}

impl Movement for Statue {
    fn letter(&self) -> char {
        'S'
    }

    fn lines(&self, _from: Square) -> Vec<Line> {
        Vec::new()
    }
}

impl SpecialMove for Statue {
    fn add(&self, view: &View, moves: &mut Vec<Move>) {
        for from in view.pieces(view.turn(), 'S') {
            let to = from.step((1, 0)).filter(|&to| !view.has_piece(to));
            moves.extend(to.map(|to| Move::new(from, to)));
        }
    }
}

rule! {
    /// A knight that is not in check may capture a piece that stands beside it.
    pub struct Lunge: SpecialMove {}
    id = "test-lunge";
    examples = ["4k3/8/8/8/8/8/p7/N3K3 w => a1a2" => "4k3/8/8/8/8/8/N7/4K3"];
}

impl SpecialMove for Lunge {
    fn add(&self, view: &View, moves: &mut Vec<Move>) {
        for from in view.pieces(view.turn(), 'N').filter(|_| !view.is_check()) {
            let victims = Squares::around(from) & view.side(!view.turn());
            moves.extend(victims.map(|to| Move::new(from, to)));
        }
    }
}

rule! {
    /// In a position that has arisen before, a player who can move a pawn must.
    pub struct Impatience: Restriction {}
    id = "test-impatience";
    examples = ["Nf3,Nf6,Ng1,Ng8,Nc3" => "ILLEGAL_MOVE"];
}

impl Restriction for Impatience {
    fn restrict(&self, view: &View, moves: &mut Moves) {
        let is_pawn = |chosen: Move| view.kind('P').contains(chosen.from);
        if view.repetitions() > 1 && view.moves().iter().any(is_pawn) {
            moves.retain(is_pawn);
        }
    }

    fn reason(&self) -> String {
        "a pawn must move".into()
    }
}

rule! {
    /// A knight that reaches the far rank becomes a queen.
    pub struct Dubbing: Promotion {}
    id = "test-dubbing";
    examples = ["7k/8/1N6/8/8/8/8/4K3 w => b6a8q" => "Q6k/8/8/8/8/8/8/4K3"];
}

impl Promotion for Dubbing {
    fn zone(&self) -> (char, Squares) {
        ('n', Squares::rank(7))
    }

    fn choices(&self) -> String {
        "q".into()
    }
}
