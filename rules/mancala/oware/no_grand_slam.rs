use houserules::mancala::prelude::*;

rule! {
    /// A move that would capture all the stones in your opponent's pits captures none.
    pub struct NoGrandSlam: Reprieve {}
    id = "no-grand-slam";
    within = "oware";
    examples = ["9,0,0,0,0,2,0,1,2,0,0,0,0,0/1 => 5" => "9,0,0,0,0,0,0,2,3,0,0,0,0,0"];
}

impl Reprieve for NoGrandSlam {
    fn spares(&self, sown: &Sown, captured: Pits) -> bool {
        sown.row(Side::Other).all(|pit| captured.contains(pit) || sown.in_pit(pit) == 0)
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::one_stone_left_is_enough(
        "9,0,0,0,0,2,0,1,2,0,0,0,1,0/1 => 5",
        "9,0,0,0,0,0,5,0,0,0,0,0,1,0"
    )]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::NoGrandSlam>(given, expected);
    }
}
