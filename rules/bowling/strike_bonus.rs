use houserules::bowling::prelude::*;

rule! {
    /// A strike also scores the next two balls. A strike is knocking down every pin with a frame's
    /// first ball.
    pub struct StrikeBonus: Bonus {
        /// How many balls it adds.
        balls: u8 = 2 in 0..=3,
    }
    id = "strike-bonus";
    examples = ["X 34" => 24];
}

impl Bonus for StrikeBonus {
    fn looks_ahead(&self, frame: &Frame) -> usize {
        if frame.is_strike() { self.balls.into() } else { 0 }
    }

    fn points(&self, _frame: &Frame, next: &[u8]) -> u16 {
        next.iter().copied().map(u16::from).sum()
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::the_two_balls_may_span_frames("X X 53", 51)]
    #[case::a_bonus_counts_as_far_as_it_is_earned("X 7", 24)]
    fn plays(#[case] moves: &str, #[case] points: u16) {
        houserules::assert_case::<super::StrikeBonus>(moves, points);
    }
}
