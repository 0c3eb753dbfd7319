use houserules::dice::prelude::*;

rule! {
    /// Four faces in a row.
    pub struct SmallStraight: Category {
        /// What the box is worth.
        points: u16 = 30,
    }
    id = "small-straight";
    examples = ["12346" => 30, "12356" => 0];
}

impl Category for SmallStraight {
    fn score(&self, roll: &Roll) -> u16 {
        if roll.longest_run() >= 4 { self.points } else { 0 }
    }

    fn joker_points(&self, _roll: &Roll) -> u16 {
        self.points
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::a_repeated_face_does_not_break_the_run("34456", 30)]
    #[case::five_in_a_row_hold_four("12345", 30)]
    fn scores(#[case] roll: &str, #[case] points: u16) {
        houserules::assert_case::<super::SmallStraight>(roll, points);
    }
}
