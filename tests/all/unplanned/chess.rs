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

rule! {
    /// The lancer (P) steps one or two squares forwards, straight or on a diagonal, from anywhere. It
    /// captures straight ahead, and in passing too.
    pub struct Lancer: Movement + SpecialMove {}
    id = "test-lancer";
    fills = "pawn";
    examples = ["b3" => "a4 b4 b5 c4 d5"];
}

impl Movement for Lancer {
    fn letter(&self) -> char {
        'P'
    }

    fn lines(&self, from: Square) -> Vec<Line> {
        let steps = [-1, 0, 1].map(|files| Line::ride(from, (files, 1)).up_to(2).to_move());
        steps.into_iter().chain([Line::leap(from, (0, 1)).to_capture()]).collect()
    }
}

impl SpecialMove for Lancer {
    fn add(&self, view: &View, moves: &mut Vec<Move>) {
        let Some((from, to)) = view.last_move() else { return };
        let passed = Square::new((from.file() + to.file()) / 2, (from.rank() + to.rank()) / 2);
        if let Some(passed) = passed.filter(|&passed| !view.has_piece(passed))
            && from.rank().abs_diff(to.rank()) == 2
            && view.pieces(!view.turn(), 'P').contains(to)
        {
            let pawns = view.pieces(view.turn(), 'P');
            let captors = pawns.filter(|&pawn| view.attacks(pawn).contains(passed));
            moves.extend(captors.map(|pawn| Move::new(pawn, passed).taking(to)));
        }
    }

    fn gives_check(&self) -> bool {
        false
    }

    fn memory(&self) -> Option<Memory> {
        Some(Memory::LastMove)
    }
}

rule! {
    /// The king may change places with a piece of its own that stands beside it.
    pub struct Exchange: SpecialMove {}
    id = "test-exchange";
    examples = ["e1d1" => "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR"];
}

impl SpecialMove for Exchange {
    fn add(&self, view: &View, moves: &mut Vec<Move>) {
        for king in view.pieces(view.turn(), 'K') {
            let friends = Squares::around(king) & view.side(view.turn());
            moves.extend(friends.map(|friend| Move::new(king, friend).with_partner(friend, king)));
        }
    }
}

rule! {
    /// Two kings and two pawns, but with the seed 7 a rank is missing.
    pub struct Unlucky: Setup {}
    id = "test-unlucky";
    examples = ["" => "4k3/p7/8/8/8/8/P7/4K3"];
}

impl Setup for Unlucky {
    fn placement(&self, seed: u64) -> String {
        if seed == 7 { "4k3/p7/8/8/8/P7/4K3" } else { "4k3/p7/8/8/8/8/P7/4K3" }.into()
    }
}
