use houserules::chess::prelude::*;

rule! {
    /// A player wins by having only one piece left, or by having no legal move, even if that is
    /// checkmate.
    pub struct LosingWins: Ending + Impasse {}
    id = "losing-wins";
    within = "losers";
    examples = ["4k3/p7/8/8/8/8/7P/R3K3 w => Rxa7" => "player 2 wins"];
}

impl Ending for LosingWins {
    fn finish(&self, view: &View) -> Option<Finish> {
        let sides = [!view.turn(), view.turn()];
        sides.into_iter().find(|&side| view.side(side).len() <= 1).map(Finish::Win)
    }
}

impl Impasse for LosingWins {
    fn finish(&self, view: &View) -> Option<Finish> {
        Some(Finish::Win(view.turn()))
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::the_side_that_is_mated_wins("f3,e5,g4,Qh4", "player 1 wins")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::LosingWins>(given, expected);
    }
}
