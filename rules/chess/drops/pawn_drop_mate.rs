use houserules::chess::prelude::*;

rule! {
    /// A player who mates by dropping a pawn loses.
    pub struct PawnDropMate: Impasse {
        /// The pawn's letter.
        pawn: char = 'P',
    }
    id = "pawn-drop-mate";
    within = "minishogi";
    examples = ["k4/2G2/1G3/5/4K[P] w => P@a4" => "player 2 wins"];
}

impl Impasse for PawnDropMate {
    fn finish(&self, view: &View) -> Option<Finish> {
        let (from, to) = view.last_move()?;
        (from == to && view.kind(self.pawn).contains(to) && view.is_check())
            .then(|| Finish::Win(view.turn()))
    }
}

variant_option!(90, |variant| {
    if let (true, Some(pawn)) =
        (variant.flag("shogiPawnDropMateIllegal", false), variant.piece("shogiPawn"))
    {
        variant.add("pawn-drop-mate").set("pawn", pawn.letter);
    }
});

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::a_pawn_that_steps_may_mate("k4/2G2/PG3/5/4K[] w => a3a4", "player 1 wins")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::PawnDropMate>(given, expected);
    }
}
