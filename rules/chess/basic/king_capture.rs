use houserules::chess::prelude::*;

rule! {
    /// A side loses the game when its king is captured, or is destroyed in any other way.
    pub struct KingCapture: Ending {}
    id = "king-capture";
    needs = ["king"];
    within = "chess-basic";
    examples = ["4k3/8/8/8/8/8/8/4RK2 w => 8e1e" => "player 1 wins"];
}

impl Ending for KingCapture {
    fn finish(&self, view: &View) -> Option<Finish> {
        let loser = Colour::BOTH.into_iter().find(|&colour| view.pieces(colour, 'K').is_empty())?;
        Some(Finish::Win(!loser))
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::a_king_may_walk_into_attack("3rk3/8/8/8/8/8/8/4K3 w => 8e8d", "player 2 to move")]
    #[case::and_be_taken_there("3rk3/8/8/8/8/8/8/4K3 w => 8e8d,1d8d", "player 2 wins")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::KingCapture>(given, expected);
    }
}
