use houserules::bowling::prelude::*;

rule! {
    /// A rack has five pins, worth 2, 3, 5, 3 and 2. Enter a ball as the points that it knocked
    /// down. Some of the standing pins must add up to them.
    pub struct FivePins: Rack {}
    id = "five-pins";
    within = "five-pin";
    examples = ["15 13 2" => 45, "1" => "BAD_PINS"];
}

const PINS: [u8; 5] = [2, 3, 5, 3, 2];

impl Rack for FivePins {
    fn full(&self) -> u8 {
        PINS.iter().sum()
    }

    fn allows(&self, earlier: &[u8], pins: u8) -> bool {
        can_share(&PINS, &[earlier, &[pins]].concat())
    }
}

/// Whether each pin can stand or fall to one of the balls, so that every ball gets its points.
fn can_share(pins: &[u8], balls: &[u8]) -> bool {
    let Some((&pin, rest)) = pins.split_first() else { return balls.iter().all(|&ball| ball == 0) };
    let falls_to = |ball: usize| {
        let mut balls = balls.to_vec();
        balls[ball] -= pin;
        can_share(rest, &balls)
    };
    can_share(rest, balls) || (0..balls.len()).any(|ball| balls[ball] >= pin && falls_to(ball))
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::fourteen_cannot_be_made("14", "BAD_PINS")]
    #[case::there_are_only_two_twos("2 2 2", "BAD_PINS")]
    #[case::five_may_be_the_head_pin_or_a_two_and_a_three("5 5 5", "15")]
    #[case::a_later_ball_settles_which_it_was("5 3 3", "11")]
    fn plays(#[case] moves: &str, #[case] expected: &str) {
        houserules::assert_case::<super::FivePins>(moves, expected);
    }
}
