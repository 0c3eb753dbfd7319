use houserules::chess::prelude::*;

rule! {
    /// A player who has no legal move, or no pieces left, wins, unless they are in check.
    pub struct NoMoveWins: Impasse {}
    id = "no-move-wins";
    fills = "stalemate";
    within = "antichess";
    examples = ["r7/8/8/8/8/8/8/R7 w => Rxa8" => "player 2 wins"];
}

impl Impasse for NoMoveWins {
    fn finish(&self, view: &View) -> Option<Finish> {
        (!view.is_check()).then_some(Finish::Win(view.turn()))
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::a_blocked_pawn_wins("8/8/p7/8/P7/8/8/8 b => a5", "player 1 wins")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::NoMoveWins>(given, expected);
    }
}
