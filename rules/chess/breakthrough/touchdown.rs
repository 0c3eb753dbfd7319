use houserules::chess::prelude::*;

rule! {
    /// The first side to bring a pawn to the far rank wins.
    pub struct Touchdown: Ending {}
    id = "touchdown";
    needs = ["pawn"];
    within = "breakthrough";
    examples = ["8/P6p/8/8/8/8/8/8 w => a8" => "player 1 wins"];
}

impl Ending for Touchdown {
    fn finish(&self, view: &View) -> Option<Finish> {
        let has_arrived =
            |&side: &Colour| view.pieces(side, 'P').meets(view.shape().far_rank(side));
        Colour::BOTH.into_iter().find(has_arrived).map(Finish::Win)
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::black_arrives_on_the_first_rank("8/8/8/8/8/8/p6P/8 b => a1", "player 2 wins")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::Touchdown>(given, expected);
    }
}
