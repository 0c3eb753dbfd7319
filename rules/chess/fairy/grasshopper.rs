use houserules::chess::prelude::*;

rule! {
    /// The grasshopper (G) moves along a rank, a file or a diagonal. It must hop over the first
    /// piece in its way, and land just beyond it.
    pub struct Grasshopper: Movement {}
    id = "grasshopper";
    examples = ["7k/8/8/8/P7/8/8/G3K3 w => Ga5" => "7k/8/8/G7/P7/8/8/4K3"];
}

impl Movement for Grasshopper {
    fn letter(&self) -> char {
        'G'
    }

    fn lines(&self, from: Square) -> Vec<Line> {
        betza(from, "gQ")
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::it_goes_no_farther("7k/8/8/8/P7/8/8/G3K3 w => a1a6", "ILLEGAL_MOVE")]
    #[case::a_hurdle_would_give_it_check("4k3/r7/8/8/8/8/8/4G2K b => a7e7", "ILLEGAL_MOVE")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::Grasshopper>(given, expected);
    }
}
