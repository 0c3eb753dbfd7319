use houserules::chess::prelude::*;

rule! {
    /// The first player to give three checks wins.
    pub struct ThirdCheck: Tally {
        /// How many checks win the game.
        checks: u8 = 3 in 1..=99,
    }
    id = "third-check";
    needs = ["royalty"];
    within = "three-check";
    examples = ["4k3/8/8/8/8/8/8/R3K3 w - - 1+3 0 1 => Ra8" => "player 1 wins"];
}

impl Tally for ThirdCheck {
    fn target(&self) -> u8 {
        self.checks
    }

    fn counts(&self, after: &View) -> bool {
        after.is_check()
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::a_check_is_counted(
        "4k3/8/8/8/8/8/8/R3K3 w => Ra8",
        "R3k3/8/8/8/8/8/8/4K3 b - - 2+3 1 1"
    )]
    #[case::checks_given_may_stand_last(
        "4k3/8/8/8/8/8/8/R3K3 w - - 0 1 +1+0 => Ra2",
        "4k3/8/8/8/8/8/R7/4K3 b - - 2+3 1 1"
    )]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::ThirdCheck>(given, expected);
    }
}
