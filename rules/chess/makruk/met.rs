use houserules::chess::prelude::*;

rule! {
    /// The met (M) steps one square diagonally.
    pub struct Met: Movement {}
    id = "met";
    within = "makruk";
    examples = ["b2" => "a1 a3 c1 c3"];
}

impl Movement for Met {
    fn letter(&self) -> char {
        'M'
    }

    fn lines(&self, from: Square) -> Vec<Line> {
        betza(from, "F")
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::it_gives_check_from_a_corner("4k3/8/2M5/8/8/P7/8/4K3 w => Md7,Kd8", "player 1 to move")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::Met>(given, expected);
    }
}
