use houserules::dice::prelude::*;

/// An upper box for a face that only larger dice have.
macro_rules! upper_box {
    (#[doc = $text:literal] $name:ident, $id:literal, $face:literal, $roll:literal => $points:literal) => {
        rule! {
            #[doc = $text]
            pub struct $name: Category {}
            id = $id;
            assuming = ["dice.faces=8"];
            examples = [$roll => $points];
        }

        impl Category for $name {
            fn score(&self, roll: &Roll) -> u16 {
                roll.sum_of($face)
            }

            fn section(&self) -> Section {
                Section::Upper($face)
            }
        }
    };
}

upper_box! {
    /// The sum of the dice that show seven. It needs dice with at least seven faces.
    Sevens, "sevens", 7, "17778" => 21
}

upper_box! {
    /// The sum of the dice that show eight. It needs dice with at least eight faces.
    Eights, "eights", 8, "17888" => 24
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::it_counts_towards_the_upper_bonus("eights:88888,sixes:66661", "99")]
    #[case::a_straight_may_use_the_higher_faces("large-straight:45678", "40")]
    #[case::no_die_shows_nine("eights:88889", "BAD_DICE")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::Eights>(given, expected);
    }
}
