use houserules::mancala::prelude::*;

rule! {
    /// When the game ends, each player stores the stones that are left on their own side.
    pub struct OwnSideSweep: Sweep {}
    id = "own-side-sweep";
    examples = ["0,0,0,0,0,1,9,3,0,0,0,0,2,5/1 => 5" => "0,0,0,0,0,0,10,0,0,0,0,0,0,10"];
}

impl Sweep for OwnSideSweep {
    fn heir(&self, _board: &Board, pit: Bin) -> Side {
        pit.side()
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::the_mover_keeps_a_row_that_a_capture_left_alone(
        "1,0,0,0,0,2,0,0,0,0,0,5,0,0/1 => 0",
        "0,0,0,0,0,0,8,0,0,0,0,0,0,0"
    )]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::OwnSideSweep>(given, expected);
    }
}
