use houserules::chess::prelude::*;

rule! {
    /// The game is drawn if the player to move has no legal move and is not in check.
    pub struct Stalemate: Impasse {}
    id = "stalemate";
    examples = ["k7/8/8/1Q6/8/8/8/4K3 w => Qb6" => "draw (stalemate)"];
}

impl Impasse for Stalemate {
    fn finish(&self, view: &View) -> Option<Finish> {
        (!view.is_check()).then_some(Finish::Draw)
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::no_move_follows("k7/8/8/1Q6/8/8/8/4K3 w => Qb6,Ka7", "GAME_OVER")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::Stalemate>(given, expected);
    }
}
