use houserules::chess::prelude::*;

rule! {
    /// A capture destroys the capturing piece, and the pieces around it.
    pub struct Blast: Effect {
        /// The pieces that survive a blast next to them.
        shielded: Letters = "P",
        /// Those that survive even their own capture.
        immune: Letters = "-",
        /// The pieces whose captures leave a wall where they stood.
        petrifying: Letters = "-",
        /// Whether such a capture turns the pieces around into walls too.
        petrifies_around: bool = false,
    }
    id = "blast";
    fills = "explosion";
    within = "nocheckatomic";
    examples = ["Nf3,a6,Ne5,a5,Nxd7" => "player 1 wins"];
}

impl Effect for Blast {
    fn triggers(&self, before: &Board) -> Squares {
        before.occupied()
    }

    fn apply(&self, board: &mut Board, made: Move, captured: Option<Piece>) {
        if captured.is_none() {
            return;
        }
        let around =
            Squares::around(made.to) & board.kinds(Letters::ALL) & !board.kinds(self.shielded);
        let destroyed = (around | made.to) & !board.kinds(self.immune);
        let petrifies = board.kinds(self.petrifying).contains(made.to);
        for square in destroyed {
            board.set(square, None);
        }
        if petrifies {
            let walls = if self.petrifies_around { destroyed } else { Squares::NONE };
            board.set_neutral(board.neutral() | walls | made.to);
        }
    }
}

variant_option!(61, |variant| {
    let (immune, petrifying) = (
        variant.piece_set("blastImmuneTypes", &[]),
        variant.piece_set("petrifyOnCaptureTypes", &[]),
    );
    let petrifies_around = variant.flag("petrifyBlastPieces", false);
    if !variant.flag("blastOnCapture", false) {
        return;
    } else if variant.has("royalty") || variant.has("captures-to-hand") {
        variant.refuse("blastOnCapture", "with a king, or with capturesToHand");
    }
    if !petrifying.is_empty() && variant.flag("extinctionPseudoRoyal", false) {
        variant.refuse("petrifyOnCaptureTypes", "with both a blast and extinctionPseudoRoyal");
    }
    let shielded = variant.letters(&["pawn"]);
    variant.add("blast").set("shielded", shielded).set("immune", immune);
    variant.set("petrifying", petrifying).set("petrifies-around", petrifies_around);
});

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::a_pawn_beside_it_survives(
        "e4,d5,d4,a6,exd5",
        "rnbqkbnr/1pp1pppp/p7/8/3P4/8/PPP2PPP/RNBQKBNR"
    )]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::Blast>(given, expected);
    }
}
