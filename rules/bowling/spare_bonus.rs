use houserules::bowling::prelude::*;

rule! {
    /// A spare also scores the next ball. A spare is knocking down the last of the pins with a
    /// frame's second ball.
    pub struct SpareBonus: Bonus {
        /// How many balls it adds.
        balls: u8 = 1 in 0..=3,
    }
    id = "spare-bonus";
    examples = ["5/ 3-" => 16];
}

impl Bonus for SpareBonus {
    fn looks_ahead(&self, frame: &Frame) -> usize {
        if frame.is_spare() { self.balls.into() } else { 0 }
    }

    fn points(&self, _frame: &Frame, next: &[u8]) -> u16 {
        next.iter().copied().map(u16::from).sum()
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::only_one_ball_is_added("5/ 34", 20)]
    #[case::ten_across_two_frames_is_no_spare("-5 5- 3-", 13)]
    #[case::a_miss_and_then_ten_is_a_spare("-/ 34", 20)]
    fn plays(#[case] moves: &str, #[case] points: u16) {
        houserules::assert_case::<super::SpareBonus>(moves, points);
    }
}
