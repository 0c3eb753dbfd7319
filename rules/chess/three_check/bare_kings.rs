use houserules::chess::prelude::*;

rule! {
    /// The game is drawn when only the kings are left.
    pub struct BareKings: Draw {}
    id = "bare-kings";
    fills = "insufficient-material";
    within = "three-check";
    examples = ["4k3/8/8/8/8/8/3n4/4K3 w => Kxd2" => "draw"];
}

impl Draw for BareKings {
    fn is_drawn(&self, view: &View) -> bool {
        view.occupied() == view.kind('K')
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::a_knight_can_still_give_checks("4k3/8/8/8/8/8/8/1N2K3 w => ", "player 1 to move")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::BareKings>(given, expected);
    }
}
