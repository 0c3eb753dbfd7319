use houserules::chess::prelude::*;

rule! {
    /// A king is never in check while it stands next to the other king, or once the other king has
    /// been destroyed.
    pub struct TouchingKings: Shelter {}
    id = "touching-kings";
    needs = ["royalty"];
    within = "atomic";
    examples = ["3q4/8/8/4k3/8/4K3/8/8 w => Kd4" => "player 2 to move"];
}

impl Shelter for TouchingKings {
    fn squares(&self, other_royal: Option<Square>) -> Squares {
        other_royal.map_or(Squares::ALL, Squares::around)
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::a_king_apart_can_be_checked("3q4/8/8/4k3/8/4K3/8/8 w => Kd3", "ILLEGAL_MOVE")]
    #[case::a_player_in_check_may_blow_up_the_other_king(
        "3nk3/8/8/8/8/8/8/3RK2r w => Rxd8",
        "player 1 wins"
    )]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::TouchingKings>(given, expected);
    }
}
