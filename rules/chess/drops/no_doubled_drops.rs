use houserules::chess::prelude::*;

rule! {
    /// A piece may not be dropped on a file where its side already has one of its kind.
    pub struct NoDoubledDrops: DropMove {
        /// The piece's letter.
        piece: char = 'P',
        /// How many on a file forbid the drop.
        count: u8 = 1,
    }
    id = "no-doubled-drops";
    within = "crazyhouse";
    examples = ["4k3/8/8/8/8/8/P7/4K3[P] w => P@a5" => "ILLEGAL_MOVE"];
}

impl DropMove for NoDoubledDrops {
    fn squares(&self, _view: &View, _letter: char) -> Squares {
        Squares::NONE
    }

    fn bars(&self, view: &View, letter: char) -> Squares {
        if !letter.eq_ignore_ascii_case(&self.piece) {
            return Squares::NONE;
        }
        let (own, files) =
            (view.pieces(view.turn(), letter), (0..view.shape().files()).map(Squares::file));
        files.filter(|&file| (own & file).len() >= self.count.into()).collect()
    }
}

variant_option!(52, |variant| {
    let (kinds, count) =
        (variant.kinds("dropNoDoubled", &[]), variant.number("dropNoDoubledCount", 1));
    if let Some(piece) = kinds.first().and_then(|kind| variant.piece(kind))
        && variant.has("drop-zone")
    {
        variant.add("no-doubled-drops").set("piece", piece.letter).set("count", count);
    }
});

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::the_other_sides_pawn_does_not_count(
        "4k3/p7/8/8/8/8/8/4K3[P] w => P@a5",
        "player 2 to move"
    )]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::NoDoubledDrops>(given, expected);
    }
}
