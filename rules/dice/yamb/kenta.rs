use houserules::dice::prelude::*;

rule! {
    /// Yamb's straight: five faces in a row. It is worth 66 on a turn's first roll, 56 on the
    /// second and 46 on the third.
    pub struct Kenta: Category {
        /// What it is worth on the first roll.
        points: u16 = 66,
        /// What each further roll takes off.
        step: u16 = 10,
    }
    id = "kenta";
    examples = ["roll:23456,kenta" => 66, "roll:23455,keep:2345,roll:12345,kenta" => 56];
}

impl Category for Kenta {
    fn score(&self, roll: &Roll) -> u16 {
        if roll.longest_run() >= 5 { self.points } else { 0 }
    }

    fn adjust(&self, view: &View, points: u16) -> u16 {
        let rerolls = u16::from(view.roll_number()).saturating_sub(1);
        points.saturating_sub(self.step.saturating_mul(rerolls))
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::the_third_roll("roll:11111,r,roll:11111,r,roll:12345,kenta", 46)]
    #[case::a_whole_turn_is_taken_to_use_every_roll("kenta:12345", 46)]
    #[case::four_in_a_row_are_too_few("roll:12344,kenta", 0)]
    fn plays(#[case] moves: &str, #[case] points: u16) {
        houserules::assert_case::<super::Kenta>(moves, points);
    }
}
