use houserules::chess::prelude::*;

rule! {
    /// A pawn is promoted when it reaches its far left corner, or one of the three squares along
    /// either edge from that corner.
    pub struct CornerPromotion: Promotion {}
    id = "corner-promotion";
    fills = "promotion";
    needs = ["pawn"];
    within = "legan";
    examples = ["7k/8/8/8/1P6/8/8/7K w => b4a5q" => "7k/8/8/Q7/8/8/8/7K"];
}

impl Promotion for CornerPromotion {
    fn zone(&self) -> (char, Squares) {
        ('P', corner(0))
    }

    fn black_zone(&self) -> Squares {
        corner(7)
    }

    fn choices(&self) -> String {
        "QRBN".into()
    }
}

/// The squares of the edge within three steps of the far end of this file.
fn corner(file: u8) -> Squares {
    let edge = Squares::file(file) | Squares::rank(7);
    edge.filter(|square| square.file().abs_diff(file) <= 3 && square.rank() >= 4).collect()
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::blacks_corner_is_h1("k7/8/8/6p1/8/8/8/K7 b => g5h4q", "k7/8/8/8/7q/8/8/K7")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::CornerPromotion>(given, expected);
    }
}
