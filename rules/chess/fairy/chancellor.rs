use houserules::chess::prelude::*;

rule! {
    /// The chancellor (C) moves as a rook or a knight.
    pub struct Chancellor: Movement {}
    id = "chancellor";
    examples = ["a1" => "a2 a3 a4 a5 a6 a7 a8 b1 b3 c1 c2 d1 e1 f1 g1 h1"];
}

impl Movement for Chancellor {
    fn letter(&self) -> char {
        'C'
    }

    fn lines(&self, from: Square) -> Vec<Line> {
        let rides = directions(0, 1).map(|step| Line::ride(from, step));
        rides.chain(directions(1, 2).map(|step| Line::leap(from, step))).collect()
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::the_king_does_not_castle_through_its_leap(
        "4k3/8/8/8/8/6c1/8/4K2R w K => O-O",
        "ILLEGAL_MOVE"
    )]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::Chancellor>(given, expected);
    }
}
