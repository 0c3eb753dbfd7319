use houserules::chess::prelude::*;

rule! {
    /// As in Reversi: a drop must flank a line of enemy pieces between itself and another of its
    /// side's, and every line that a move flanks changes colour.
    pub struct Flanking: DropMove + Effect {
        /// Whether a drop must flank a line.
        required: bool = true,
        /// The pieces that change colour when they are flanked.
        flipped: Letters = "P",
        /// The squares that are filled first, by drops that need flank nothing.
        opening: Squares = "d4 e4 d5 e5",
    }
    id = "flanking";
    within = "flipello";
    examples = ["P@d6" => "player 2 to move", "P@a1" => "ILLEGAL_MOVE"];
}

/// The enemy pieces that a piece of the mover's on `from` would flank.
fn flanked(board: &Board, from: Square) -> Squares {
    let (own, enemies) = (board.side(board.turn()), board.side(!board.turn()));
    let lines = (Squares::around(from) & enemies).filter_map(|next| {
        let step = (next.file() as i8 - from.file() as i8, next.rank() as i8 - from.rank() as i8);
        let (mut line, mut square) = (Squares::NONE, next);
        while enemies.contains(square) {
            (line, square) = (line | square, square.step(step)?);
        }
        own.contains(square).then_some(line)
    });
    lines.collect()
}

impl DropMove for Flanking {
    fn squares(&self, _view: &View, _letter: char) -> Squares {
        Squares::NONE
    }

    fn bars(&self, view: &View, _letter: char) -> Squares {
        if !self.required {
            Squares::NONE
        } else if self.opening.meets(view.vacant()) {
            !self.opening
        } else {
            view.vacant().filter(|&square| flanked(view, square).is_empty()).collect()
        }
    }
}

impl Effect for Flanking {
    fn apply(&self, board: &mut Board, made: Move, _captured: Option<Piece>) {
        for square in flanked(board, made.to) & board.kinds(self.flipped) {
            board.set(
                square,
                board.get(square).and_then(|it| Piece::new(!it.colour(), it.letter())),
            );
        }
    }
}

variant_option!(57, |variant| {
    let (required, flips) =
        (variant.is("enclosingDrop", "reversi"), variant.is("flipEnclosedPieces", "reversi"));
    let opening = variant.region("enclosingDropStart", Squares::NONE);
    if required || flips {
        variant
            .add("flanking")
            .set("required", required)
            .set("flipped", if flips { "*" } else { "-" })
            .set("opening", opening);
    }
    if (required || flips) && variant.text("startFen").is_some_and(|fen| fen.contains('*')) {
        variant.refuse("enclosingDrop|flipEnclosedPieces", "with walls");
    } else if !required
        && !opening.is_empty()
        && ["ataxx", "snort", "top"].iter().any(|it| variant.is("enclosingDrop", it))
    {
        variant.refuse("enclosingDropStart", "unless enclosingDrop is reversi");
    }
});
