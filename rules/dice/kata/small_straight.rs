use houserules::dice::prelude::*;

rule! {
    /// Exactly four faces in a row: a large straight is not a small one.
    pub struct KataSmallStraight: Category {
        /// What the box is worth.
        points: u16 = 30,
    }
    id = "kata-small-straight";
    fills = "small-straight";
    examples = ["12346" => 30, "12345" => 0];
}

impl Category for KataSmallStraight {
    fn score(&self, roll: &Roll) -> u16 {
        if roll.longest_run() == 4 { self.points } else { 0 }
    }

    fn joker_points(&self, _roll: &Roll) -> u16 {
        self.points
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::a_repeated_face_does_not_break_the_run("23345", 30)]
    #[case::three_in_a_row_are_too_few("12356", 0)]
    fn scores(#[case] roll: &str, #[case] points: u16) {
        houserules::assert_case::<super::KataSmallStraight>(roll, points);
    }
}
