use houserules::chess::prelude::*;

rule! {
    /// The khon (S) steps one square diagonally, or one straight forwards.
    pub struct Khon: Movement {}
    id = "khon";
    within = "makruk";
    examples = ["b2" => "a1 a3 b3 c1 c3"];
}

impl Movement for Khon {
    fn letter(&self) -> char {
        'S'
    }

    fn lines(&self, from: Square) -> Vec<Line> {
        betza(from, "FfW")
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::blacks_goes_down_the_board("Sb2,Sc7,Sc1,c7c8", "ILLEGAL_MOVE")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::Khon>(given, expected);
    }
}
