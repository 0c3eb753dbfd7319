use houserules::dice::prelude::*;

rule! {
    /// All the dice alike.
    pub struct MaxiYatzy: Category {
        /// What the box is worth.
        points: u16 = 100,
    }
    id = "maxi-yatzy";
    within = "maxi-yatzy";
    examples = ["444444" => 100, "444445" => 0];
}

impl Category for MaxiYatzy {
    fn score(&self, roll: &Roll) -> u16 {
        if roll.all_alike().is_some() { self.points } else { 0 }
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::ones_are_worth_as_much_as_sixes("111111", 100)]
    fn scores(#[case] roll: &str, #[case] points: u16) {
        houserules::assert_case::<super::MaxiYatzy>(roll, points);
    }
}
