use houserules::chess::prelude::*;

rule! {
    /// A piece may not leave a region, as the general may not leave its palace.
    pub struct Confined: Modifier {
        /// The pieces that are confined.
        pieces: Letters = "K",
        /// The squares that White's may stand on.
        white: Squares = "*1",
        /// The squares that Black's may stand on.
        black: Squares = "*8",
    }
    id = "confined";
    examples = ["e4,e5,Ke2" => "ILLEGAL_MOVE"];
}

impl Modifier for Confined {
    fn confines(&self, piece: Piece) -> Squares {
        let is_confined = self.pieces.contains(piece.letter());
        if is_confined { piece.colour().pick(self.white, self.black) } else { Squares::ALL }
    }
}

variant_option!(20, |variant| {
    let mut kinds = variant.all_kinds();
    kinds.sort();
    kinds.dedup();
    for kind in kinds {
        let key = format!("mobilityRegion<Side>{}{}", kind[..1].to_uppercase(), &kind[1..]);
        let regions = variant.both(&key, |variant, key, _| variant.region(key, Squares::NONE));
        let piece = variant.pieces.iter().find(|piece| piece.kind == kind).cloned();
        if let Some(piece) = piece.filter(|_| regions != [Squares::NONE; 2]) {
            let [white, black] = regions.map(|it| if it.is_empty() { Squares::ALL } else { it });
            let pieces = variant.letters(&[&kind]);
            variant
                .add(&piece.copy_of("confined"))
                .set("pieces", pieces)
                .set("white", white)
                .set("black", black);
        }
    }
});

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::it_moves_freely_within("4k3/8/8/8/8/8/P7/4K3 w => Kd1", "4k3/8/8/8/8/8/P7/3K4")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::Confined>(given, expected);
    }
}
