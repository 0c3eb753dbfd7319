use houserules::chess::prelude::*;

rule! {
    /// The board is a rectangle of any size, up to 16 by 16.
    pub struct Rectangle: Layout {
        /// How many files it has.
        files: u8 = 10 in 1..=16,
        /// How many ranks it has.
        ranks: u8 = 8 in 1..=16,
    }
    id = "rectangle";
    within = "capablanca";
    examples = ["j2j4" => "rnabqkbcnr/pppppppppp/10/10/9P/10/PPPPPPPPP1/RNABQKBCNR"];
}

impl Layout for Rectangle {
    fn squares(&self) -> Squares {
        Squares::ALL
    }

    fn files_and_ranks(&self) -> (u8, u8) {
        (self.files, self.ranks)
    }
}

variant_option!(0, |variant| {
    let (files, ranks) = (variant.line("maxFile", 8), variant.line("maxRank", 8));
    (variant.files, variant.ranks) = (files, ranks);
    if (files, ranks) != (8, 8) {
        variant.add("rectangle").set("files", files).set("ranks", ranks);
    }
});
