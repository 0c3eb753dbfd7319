use houserules::chess::prelude::*;

rule! {
    /// A player who has no move loses.
    pub struct NoMoveLoses: Impasse {}
    id = "no-move-loses";
    fills = "stalemate";
    examples = ["k7/8/8/1Q6/8/8/8/4K3 w => Qb6" => "player 1 wins"];
}

impl Impasse for NoMoveLoses {
    fn finish(&self, view: &View) -> Option<Finish> {
        Some(Finish::Win(!view.turn()))
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::black_wins_so_too("4k3/8/8/8/1q6/8/8/K7 b => Qb3", "player 2 wins")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::NoMoveLoses>(given, expected);
    }
}
