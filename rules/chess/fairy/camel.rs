use houserules::chess::prelude::*;

rule! {
    /// The camel (L) leaps three squares in one direction and one square to the side.
    pub struct Camel: Movement {}
    id = "camel";
    examples = ["d4" => "a3 a5 c1 c7 e1 e7 g3 g5"];
}

impl Movement for Camel {
    fn letter(&self) -> char {
        'L'
    }

    fn lines(&self, from: Square) -> Vec<Line> {
        directions(1, 3).map(|step| Line::leap(from, step)).collect()
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::its_check_cannot_be_blocked("4k3/r7/8/3L4/8/8/8/4K3 b => a7e7", "ILLEGAL_MOVE")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::Camel>(given, expected);
    }
}
