use houserules::chess::prelude::*;

rule! {
    /// After moving a piece, a player must put the duck on a new empty square. The duck blocks both
    /// sides, and cannot be captured.
    ///
    /// At the terminal, type `@e5`.
    pub struct Duck: Neutral + ExtraTurn {}
    id = "duck";
    within = "duck";
    examples = ["e4,@e6,e7e5" => "ILLEGAL_MOVE", "e4,@e6,d5,@d6" => "player 1 to move"];
}

impl ExtraTurn for Duck {
    fn moves_again(&self, made: &Made) -> bool {
        made.before.moves_made() == 0
    }
}

impl Neutral for Duck {
    fn glyph(&self) -> char {
        '🦆'
    }

    fn is_due(&self, view: &View) -> bool {
        view.moves_made() == 1
    }

    fn squares(&self, view: &View) -> Squares {
        if self.is_due(view) { view.vacant() } else { Squares::NONE }
    }

    fn lifted(&self, view: &View) -> Squares {
        view.neutral()
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::it_must_be_placed("e4,d2d4", "ILLEGAL_MOVE")]
    #[case::but_not_before_the_move("@e4", "ILLEGAL_MOVE")]
    #[case::it_may_not_stay("e4,@a3,e5,@a3", "ILLEGAL_MOVE")]
    #[case::it_leaves_its_old_square(
        "e4,@a3,e5,a6",
        "rnbqkbnr/pppp1ppp/*7/4p3/4P3/8/PPPP1PPP/RNBQKBNR"
    )]
    #[case::it_cannot_be_captured("e4,@f6,Nxf6", "ILLEGAL_MOVE")]
    #[case::en_passant_outlasts_it(
        "4k3/8/8/8/3p4/8/4P3/4K3 w => e4,@a1,dxe3",
        "4k3/8/8/8/8/4p3/8/*3K3"
    )]
    #[case::unless_it_stands_in_the_way("4k3/8/8/8/3p4/8/4P3/4K3 w => e4,@e3,dxe3", "ILLEGAL_MOVE")]
    #[case::a_turn_counts_once(
        "Nf3,@a3,Nf6",
        "rnbqkb1r/pppppppp/5n2/8/8/*4N2/PPPPPPPP/RNBQKB1R b KQkq g8-f6 2 1 moves-made=1"
    )]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::Duck>(given, expected);
    }
}
