use houserules::dice::prelude::*;

rule! {
    /// On your turn, roll all the dice. While you have rolls left, you may keep some dice and roll
    /// the rest again. Then fill one open box, which scores zero if the dice do not fit it.
    pub struct PlainDice: Cup {
        /// How many dice there are.
        count: u8 = 5 in 1..=10,
        /// How many faces a die has.
        faces: u8 = 6 in 2..=9,
        /// How many rolls a turn has, the first included.
        rolls: u8 = 3 in 1..=10,
    }
    id = "dice";
    examples = ["chance:12345" => 15, "chance:1234" => "BAD_DICE"];
}

impl Cup for PlainDice {
    fn count(&self) -> u8 {
        self.count
    }

    fn faces(&self) -> u8 {
        self.faces
    }

    fn rolls(&self) -> u8 {
        self.rolls
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::a_turn_has_three_rolls(
        "roll:11234,keep:11,roll:11156,keep:111,roll:11112,score:ones",
        "4"
    )]
    #[case::there_is_no_fourth_roll(
        "roll:11234,keep:,roll:11156,keep:,roll:11112,keep:",
        "BAD_DICE"
    )]
    #[case::a_die_has_no_seventh_face("chance:12347", "BAD_DICE")]
    fn plays(#[case] moves: &str, #[case] expected: &str) {
        houserules::assert_case::<super::PlainDice>(moves, expected);
    }
}
