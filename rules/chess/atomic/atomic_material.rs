use houserules::chess::prelude::*;

rule! {
    /// The game is drawn when too few pieces are left to blow up or checkmate a king.
    ///
    /// That is so when a lone king faces at most one knight, bishop or rook, or two knights. It is
    /// also so when both sides have only bishops besides their kings, and those can never meet.
    pub struct AtomicMaterial: Draw {}
    id = "atomic-material";
    fills = "insufficient-material";
    within = "atomic";
    examples = ["4k3/8/8/8/8/8/8/R3K3 w =>" => "draw"];
}

impl Draw for AtomicMaterial {
    fn is_drawn(&self, view: &View) -> bool {
        let rest = view.occupied() & !view.kind('K');
        let both_have =
            |squares| Colour::BOTH.iter().all(|&colour| view.side(colour).meets(squares));
        if both_have(rest) {
            return rest == view.kind('B')
                && !both_have(rest & Squares::DARK)
                && !both_have(rest & !Squares::DARK);
        }
        let is_only = |letter, most| rest == view.kind(letter) && rest.len() <= most;
        is_only('N', 2) || is_only('B', 1) || is_only('R', 1)
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::two_knights("4k3/8/8/8/8/8/8/NN2K3 w => ", "draw")]
    #[case::one_bishop("4k3/8/8/8/8/8/8/B3K3 w => ", "draw")]
    #[case::two_rooks_can_win("4k3/8/8/8/8/8/8/RR2K3 w => ", "player 1 to move")]
    #[case::a_queen_can_win("4k3/8/8/8/8/8/8/Q3K3 w => ", "player 1 to move")]
    #[case::a_knight_each_can_win("n3k3/8/8/8/8/8/8/N3K3 w => ", "player 1 to move")]
    #[case::bishops_that_never_meet("2b1k3/8/8/8/8/8/8/2B1K3 w => ", "draw")]
    #[case::bishops_on_dark_squares_can_win("1b2k3/8/8/8/8/8/8/2B1K3 w => ", "player 1 to move")]
    #[case::bishops_on_light_squares_can_win("2b1k3/8/8/8/8/8/8/1B2K3 w => ", "player 1 to move")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::AtomicMaterial>(given, expected);
    }
}
