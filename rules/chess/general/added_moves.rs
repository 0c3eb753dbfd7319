use houserules::chess::prelude::*;
use houserules::chess::{Variant, VariantPiece};

rule! {
    /// A piece has more moves while it stands on certain squares, as a pawn has its double step.
    pub struct AddedMoves: Modifier {
        /// The piece's letter.
        piece: char = 'P',
        /// The moves that it gains, in Betza notation.
        betza: String = "fmnD",
        /// The squares on which White's has them.
        white: Squares = "*3",
        /// Black's squares, with ranks counted from Black's side.
        black: Squares = "*3",
    }
    id = "added-moves";
    examples = ["e3,a6,e5" => "rnbqkbnr/1ppppppp/p7/4P3/8/8/PPPP1PPP/RNBQKBNR"];
}

impl Modifier for AddedMoves {
    fn lines(&self, piece: Piece, from: Square, mut lines: Vec<Line>) -> Vec<Line> {
        let squares = piece.colour().pick(self.white, self.black);
        if piece.letter().eq_ignore_ascii_case(&self.piece) && squares.contains(from) {
            lines.extend(betza(from, &self.betza));
        }
        lines
    }
}

fn add(
    variant: &mut Variant,
    id: &str,
    piece: &VariantPiece,
    betza: &str,
    [white, black]: [Squares; 2],
) {
    if !betza.is_empty() && !(white | black).is_empty() {
        variant.add(&format!("added-moves as {}-{id}", piece.name.replace(' ', "-")));
        variant
            .set("piece", piece.letter)
            .set("betza", betza)
            .set("white", white)
            .set("black", black);
    }
}

/// A Betza code's parts that are not marked `i`, and those that are, without the mark.
fn split_first_steps(piece: &VariantPiece) -> [String; 2] {
    let mut codes = [String::new(), String::new()];
    for (letters, capital, count) in piece.betza_parts() {
        codes[usize::from(letters.contains('i'))] +=
            &[&letters.replace('i', ""), capital, count].concat();
    }
    codes
}

/// Each side's squares for a double step, with ranks counted from that side.
fn double_steps(variant: &mut Variant) -> [Squares; 2] {
    let is_allowed = variant.flag("doubleStep", true);
    let ranks = variant.line("doubleStepRankMin", 2) - 1..variant.line("doubleStepRank", 2);
    variant.both(
        "doubleStepRank|doubleStepRankMin|doubleStepRegion<Side>",
        |variant, keys, side| match variant.key(keys) {
            _ if !is_allowed => Squares::NONE,
            Some(key) if key.contains("Rank") => ranks.clone().map(Squares::rank).collect(),
            _ => {
                let squares = variant.region(keys, Squares::rank(side.pick(1, 6)));
                variant.seen_by(side, squares)
            }
        },
    )
}

variant_option!(5, |variant| {
    let double = double_steps(variant);
    let triple = variant.both("tripleStepRegion<Side>", |variant, key, side| {
        let squares = variant.region(key, Squares::NONE);
        variant.seen_by(side, squares)
    });
    let river = variant.line("soldierPromotionRank", 1) - 1;
    for (index, piece) in variant.pieces.clone().iter().enumerate() {
        // By itself, Betza's `i` means the second rank.
        if double != [Squares::rank(1); 2] {
            let [always, at_first] = split_first_steps(piece);
            add(variant, "first-step", piece, &at_first, double);
            variant.pieces[index].betza = always;
        }
        if piece.kind == "pawn" {
            add(variant, "triple-step", piece, "fmnH", triple);
        } else if piece.kind == "soldier" && river > 0 {
            let beyond = (river..variant.ranks).map(Squares::rank).collect();
            add(variant, "side-step", piece, "sW", [beyond; 2]);
            variant.pieces[index].betza = "fW".into();
        }
    }
});

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::black_counts_from_its_own_side(
        "a3,e6,a4,e4",
        "rnbqkbnr/pppp1ppp/8/8/P3p3/8/1PPPPPPP/RNBQKBNR"
    )]
    #[case::not_from_other_squares("e4,a6,e4e6", "ILLEGAL_MOVE")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::AddedMoves>(given, expected);
    }
}
