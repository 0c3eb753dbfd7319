use houserules::chess::prelude::*;

rule! {
    /// The king may not be left in check.
    pub struct RoyalKing: Royalty {}
    id = "royal-king";
    needs = ["king"];
    examples = ["e4,f5,Qh5,a6" => "ILLEGAL_MOVE"];
}

impl Royalty for RoyalKing {
    fn letter(&self) -> char {
        'K'
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::a_check_may_be_blocked("e4,f5,Qh5,g6", "player 1 to move")]
    #[case::a_pinned_knight_stays("d4,e6,Nc3,Bb4,Ne4", "ILLEGAL_MOVE")]
    #[case::the_king_does_not_retreat_along_the_line(
        "4r1k1/8/8/8/8/8/4K3/8 w => Ke1",
        "ILLEGAL_MOVE"
    )]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::RoyalKing>(given, expected);
    }
}
