use houserules::bowling::prelude::*;

rule! {
    /// The lowest total wins, but a ball that misses counts as if it had knocked down every pin.
    pub struct LowBall: Modifier + Goal {}
    id = "low-ball";
    examples = ["1- 11" => 13, "11 11 11 11 11 11 11 11 11 11; 11 11 11 11 11 11 11 11 11 1 => 2" => "player 1 wins"];
}

impl Modifier for LowBall {
    fn count(&self, view: &View, pins: u8) -> u8 {
        if pins == 0 { view.standing() } else { pins }
    }
}

impl Goal for LowBall {
    fn best(&self) -> Best {
        Best::Lowest
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::a_first_miss_is_a_strike("0 1 1", "14")]
    #[case::the_best_game("11 11 11 11 11 11 11 11 11 11", "20")]
    #[case::the_worst_game_is_twelve_misses("0 0 0 0 0 0 0 0 0 0 0 0", "300")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::LowBall>(given, expected);
    }
}
