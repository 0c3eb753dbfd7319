use houserules::chess::prelude::*;

rule! {
    /// A piece may not end a move on certain squares, though it gives check there.
    pub struct NoStopping: Restriction {
        /// The piece's letter.
        piece: char = 'P',
        /// The squares on which White's may not stop.
        white: Squares = "a4",
        /// Those on which Black's may not.
        black: Squares = "a5",
    }
    id = "no-stopping";
    examples = ["a4" => "ILLEGAL_MOVE"];
}

impl Restriction for NoStopping {
    fn restrict(&self, view: &View, moves: &mut Moves) {
        let (pieces, barred) = (view.kind(self.piece), view.turn().pick(self.white, self.black));
        moves.retain(|it| {
            !(it.moves_a_piece() && pieces.contains(it.from) && barred.contains(it.to))
        });
    }

    fn reason(&self) -> String {
        "that piece may not stop there".into()
    }
}
