use houserules::bowling::prelude::*;

rule! {
    /// A spare's bonus is the first ball of its own frame, instead of the next ball.
    pub struct FirstBallSpare: Bonus {}
    id = "first-ball-spare";
    fills = "spare-bonus";
    examples = ["7/ 34" => 24];
}

impl Bonus for FirstBallSpare {
    fn points(&self, frame: &Frame, _next: &[u8]) -> u16 {
        if frame.is_spare() { frame.balls()[0].into() } else { 0 }
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::a_miss_first_adds_nothing("-/ 34", 17)]
    fn plays(#[case] moves: &str, #[case] points: u16) {
        houserules::assert_case::<super::FirstBallSpare>(moves, points);
    }
}
