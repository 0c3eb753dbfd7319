use houserules::mancala::prelude::*;

rule! {
    /// If your last stone lands in an empty pit of your own, and the facing pit holds stones, both
    /// pits are emptied into your store.
    pub struct FacingCapture: Capture {}
    id = "facing-capture";
    examples = ["1,0,0,0,0,2,0,3,0,0,0,5,0,0/1 => 0" => "0,0,0,0,0,2,6,3,0,0,0,0,0,0"];
}

impl Capture for FacingCapture {
    fn captures(&self, sown: &Sown) -> Pits {
        let (last, facing) = (sown.last, sown.last.facing());
        if last.is_pit_of(Side::Own) && sown.in_pit(last) == 1 && sown.in_pit(facing) > 0 {
            Pits::from_iter([last, facing])
        } else {
            Pits::NONE
        }
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::an_empty_facing_pit_gives_nothing(
        "1,0,0,0,0,2,0,3,0,0,0,0,0,0/1 => 0",
        "0,1,0,0,0,2,0,3,0,0,0,0,0,0"
    )]
    #[case::a_pit_that_held_stones_gives_nothing(
        "1,1,0,0,0,2,0,3,0,0,0,5,0,0/1 => 0",
        "0,2,0,0,0,2,0,3,0,0,0,5,0,0"
    )]
    #[case::the_other_row_gives_nothing(
        "0,0,0,0,4,3,0,1,0,0,0,0,0,0/1 => 5",
        "0,0,0,0,4,0,1,2,1,0,0,0,0,0"
    )]
    #[case::thirteen_stones_end_in_their_own_pit(
        "13,0,0,0,0,0,0,0,0,0,0,0,2,0/1 => 0",
        "0,1,1,1,1,1,5,1,1,1,1,1,0,0"
    )]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::FacingCapture>(given, expected);
    }
}
