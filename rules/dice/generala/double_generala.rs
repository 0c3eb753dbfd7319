use houserules::dice::prelude::*;

rule! {
    /// All the dice alike, after you have scored in the Generala box. While that box is open or
    /// holds zero, this one scores zero.
    pub struct DoubleGenerala: Category {
        /// What the box is worth.
        points: u16 = 100,
    }
    id = "double-generala";
    needs = ["generala"];
    within = "generala";
    examples = ["generala:44444,double-generala:22222" => 150, "double-generala:22222" => 0];
}

impl Category for DoubleGenerala {
    fn score(&self, roll: &Roll) -> u16 {
        if roll.all_alike().is_some() { self.points } else { 0 }
    }

    fn adjust(&self, view: &View, points: u16) -> u16 {
        if points > 0 && view.points("generala") > Some(0) { points } else { 0 }
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::a_zero_in_generala_is_not_enough("generala:12346,double-generala:22222", "0")]
    #[case::the_dice_must_be_alike("generala:44444,double-generala:22223", "50")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::DoubleGenerala>(given, expected);
    }
}
