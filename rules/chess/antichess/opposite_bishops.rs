use houserules::chess::prelude::*;

rule! {
    /// The game is drawn when only bishops are left, and White's can never meet Black's because
    /// they stand on squares of different colours.
    pub struct OppositeBishops: Draw {}
    id = "opposite-bishops";
    fills = "insufficient-material";
    within = "antichess";
    examples = ["2b5/8/8/8/8/8/8/2B5 w =>" => "draw"];
}

impl Draw for OppositeBishops {
    fn is_drawn(&self, view: &View) -> bool {
        let can_meet = |shade| Colour::BOTH.iter().all(|&colour| view.side(colour).meets(shade));
        view.occupied() == view.kind('B') && !can_meet(Squares::DARK) && !can_meet(!Squares::DARK)
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::two_on_dark_squares_play_on("1b6/8/8/8/8/8/8/2B5 w => ", "player 1 to move")]
    #[case::two_on_light_squares_play_on("2b5/8/8/8/8/8/8/1B6 w => ", "player 1 to move")]
    #[case::another_piece_plays_on("2b5/8/8/8/8/8/8/2N5 w => ", "player 1 to move")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::OppositeBishops>(given, expected);
    }
}
