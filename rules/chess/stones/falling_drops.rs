use houserules::chess::prelude::*;

rule! {
    /// A dropped piece falls to the lowest empty square of its file, as in Connect Four.
    pub struct FallingDrops: DropMove {}
    id = "falling-drops";
    within = "crazyhouse";
    examples = ["4k3/8/8/8/8/8/8/4K3[N] w => N@a2" => "ILLEGAL_MOVE"];
}

impl DropMove for FallingDrops {
    fn squares(&self, _view: &View, _letter: char) -> Squares {
        Squares::NONE
    }

    fn bars(&self, view: &View, _letter: char) -> Squares {
        let vacant = view.vacant();
        vacant
            .filter(|square| square.step((0, -1)).is_some_and(|below| vacant.contains(below)))
            .collect()
    }
}

variant_option!(57, |variant| {
    if (variant.is("enclosingDrop", "top") | variant.flag("dropOnTop", false))
        && variant.has("drop-zone")
    {
        variant.add("falling-drops");
    }
});

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::it_rests_on_another_piece("4k3/8/8/8/8/8/8/4K3[N] w => N@e2", "player 2 to move")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::FallingDrops>(given, expected);
    }
}
