use houserules::dice::prelude::*;

rule! {
    /// Rolls that you do not use in a turn are saved, and you may use them in any later turn.
    pub struct SavedRolls: Rolls {}
    id = "saved-rolls";
    examples = ["roll:12345,chance,roll:23456,r,roll:23456,r,roll:23456,r,roll:11111,ones" => 20];
}

impl Rolls for SavedRolls {
    fn next(&self, view: &View, _fill: &Fill, usual: u8) -> u8 {
        usual.saturating_add(view.rolls_left())
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::a_whole_turn_saves_none(
        "chance:12345,roll:23456,r,roll:23456,r,roll:23456,r",
        "BAD_DICE"
    )]
    #[case::rolls_stay_saved_until_they_are_used(
        "chance:12345@1,ones:11234@1/23456/6 => r,roll:22222,twos",
        "27"
    )]
    #[case::one_saved_roll_is_one_more("chance:12345@2/23456/1 => r,roll:23456,r", "BAD_DICE")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::SavedRolls>(given, expected);
    }
}
