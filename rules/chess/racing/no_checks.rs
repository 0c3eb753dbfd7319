use houserules::chess::prelude::*;

rule! {
    /// No move may give check.
    pub struct NoChecks: Restriction {}
    id = "no-checks";
    needs = ["royalty"];
    within = "racing-kings";
    examples = ["Nc3" => "ILLEGAL_MOVE"];
}

impl Restriction for NoChecks {
    fn allows(&self, view: &View, chosen: Move) -> bool {
        !view.gives_check(chosen)
    }

    fn reason(&self) -> String {
        "no move may give check".into()
    }
}

variant_option!(72, |variant| {
    if !variant.flag("checking", true) && variant.has("royalty") {
        variant.add("no-checks");
    }
});

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::a_quiet_move_is_legal("Nd4", "player 2 to move")]
    #[case::nor_may_a_check_be_uncovered("8/8/8/8/8/8/k2N3R/7K w => Nf3", "ILLEGAL_MOVE")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::NoChecks>(given, expected);
    }
}
