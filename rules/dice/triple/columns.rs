use houserules::dice::prelude::*;

rule! {
    /// The card has several columns. A box whose name ends in -2 counts double, one that ends in -3
    /// counts triple, and so on.
    ///
    /// Each column has its own upper bonus, whose name ends in the same way. Points count towards
    /// that bonus before they are multiplied.
    pub struct Columns: Modifier {}
    id = "columns";
    within = "triple-yahtzee";
    examples = ["chance:12345,chance-2:12345,chance-3:12345" => 90];
}

/// The number at the end of a name, or else 1.
fn column(name: &str) -> u16 {
    name.rsplit('-').next().and_then(|end| end.parse().ok()).unwrap_or(1).max(1)
}

impl Modifier for Columns {
    fn points(&self, _view: &View, scored: &CardBox, points: u16) -> u16 {
        points.saturating_mul(column(scored.name))
    }

    fn shown_to(&self, bonus: &str, mut fill: Fill) -> Option<Fill> {
        if !bonus.contains("upper-bonus") {
            return Some(fill);
        }
        fill.points /= column(fill.name);
        (column(bonus) == column(fill.name)).then_some(fill)
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::doubled_points_earn_no_bonus("sixes-2:66666,fives-2:55555", "110")]
    #[case::a_bonus_is_multiplied_too("sixes-3:66666,fives-3:55555,fours-3:44123", "294")]
    #[case::columns_do_not_add_up_to_a_bonus("sixes:66666,fives:55555,fours-2:44123", "71")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::Columns>(given, expected);
    }
}
