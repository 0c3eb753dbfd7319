use houserules::dice::prelude::*;

rule! {
    /// All the dice alike.
    pub struct Yacht: Category {
        /// What the box is worth.
        points: u16 = 50,
    }
    id = "yacht";
    examples = ["44444" => 50, "44445" => 0];
}

impl Category for Yacht {
    fn score(&self, roll: &Roll) -> u16 {
        if roll.all_alike().is_some() { self.points } else { 0 }
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::ones_are_worth_as_much_as_sixes("11111", 50)]
    fn scores(#[case] roll: &str, #[case] points: u16) {
        houserules::assert_case::<super::Yacht>(roll, points);
    }
}
