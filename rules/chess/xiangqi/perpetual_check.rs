use houserules::chess::prelude::*;

rule! {
    /// If a game is drawn by repetition, a player who has checked with every move loses instead.
    pub struct PerpetualCheck: TieBreak {
        /// The king's letter.
        king: char = 'K',
    }
    id = "perpetual-check";
    examples = ["7k/8/8/8/8/8/8/K5R1 w => Rh1,Kg8,Rg1,Kh8,Rh1,Kg8,Rg1,Kh8,claim" => "player 2 wins"];
}

impl TieBreak for PerpetualCheck {
    fn harried(&self, made: &Made) -> Squares {
        if made.after.is_check() { made.after.kind(self.king) } else { Squares::NONE }
    }
}

variant_option!(110, |variant| {
    if let (true, Some(king)) =
        (variant.flag("perpetualCheckIllegal", false), variant.piece("king"))
    {
        variant.add("perpetual-check").set("king", king.letter);
    }
});

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::one_quiet_move_keeps_the_draw(
        "7k/8/8/8/8/8/8/K4R2 w => Rg1,Kh7,Rf1,Kh8,Rg1,Kh7,Rf1,Kh8,claim",
        "draw"
    )]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::PerpetualCheck>(given, expected);
    }
}
