use houserules::dice::prelude::*;

rule! {
    /// Any dice. It scores their sum.
    pub struct Choice: Category {}
    id = "choice";
    examples = ["13356" => 18];
}

impl Category for Choice {
    fn score(&self, roll: &Roll) -> u16 {
        roll.sum()
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::highest_roll("66666", 30)]
    fn scores(#[case] roll: &str, #[case] points: u16) {
        houserules::assert_case::<super::Choice>(roll, points);
    }
}
