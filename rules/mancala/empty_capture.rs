use houserules::mancala::prelude::*;

rule! {
    /// If your last stone lands in an empty pit of your own, it goes to your store, along with any
    /// stones in the facing pit.
    pub struct EmptyCapture: Capture {}
    id = "empty-capture";
    fills = "facing-capture";
    examples = ["1,0,0,0,0,2,0,3,0,0,0,0,0,0/1 => 0" => "0,0,0,0,0,2,1,3,0,0,0,0,0,0"];
}

impl Capture for EmptyCapture {
    fn captures(&self, sown: &Sown) -> Pits {
        if sown.last.is_pit_of(Side::Own) && sown.in_pit(sown.last) == 1 {
            Pits::from_iter([sown.last, sown.last.facing()])
        } else {
            Pits::NONE
        }
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::facing_stones_go_too(
        "1,0,0,0,0,2,0,3,0,0,0,5,0,0/1 => 0",
        "0,0,0,0,0,2,6,3,0,0,0,0,0,0"
    )]
    #[case::a_pit_that_held_stones_gives_nothing(
        "1,1,0,0,0,2,0,3,0,0,0,5,0,0/1 => 0",
        "0,2,0,0,0,2,0,3,0,0,0,5,0,0"
    )]
    #[case::the_other_row_gives_nothing(
        "0,0,0,0,4,3,0,1,0,0,0,0,0,0/1 => 5",
        "0,0,0,0,4,0,1,2,1,0,0,0,0,0"
    )]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::EmptyCapture>(given, expected);
    }
}
