use houserules::dice::prelude::*;

rule! {
    /// Any dice. It scores their sum.
    pub struct Chance: Category {}
    id = "chance";
    examples = ["13356" => 18];
}

impl Category for Chance {
    fn score(&self, roll: &Roll) -> u16 {
        roll.sum()
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::lowest_roll("11111", 5)]
    #[case::highest_roll("66666", 30)]
    fn scores(#[case] roll: &str, #[case] points: u16) {
        houserules::assert_case::<super::Chance>(roll, points);
    }
}
