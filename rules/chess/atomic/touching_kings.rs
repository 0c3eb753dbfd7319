use houserules::chess::prelude::*;

rule! {
    /// A king is never in check while it stands next to the other king, or once the other king has
    /// been destroyed.
    pub struct TouchingKings: Protection {}
    id = "touching-kings";
    fills = "shelter";
    needs = ["royalty"];
    within = "atomic";
    examples = ["3q4/8/8/4k3/8/4K3/8/8 w => Kd4" => "player 2 to move"];
}

impl Protection for TouchingKings {
    fn squares(&self, view: &View, king: Piece) -> Squares {
        view.pieces(!king.colour(), king.letter()).first().map_or(Squares::ALL, Squares::around)
    }

    fn is_only_for_royals(&self) -> bool {
        true
    }

    fn is_steady(&self) -> bool {
        true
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
