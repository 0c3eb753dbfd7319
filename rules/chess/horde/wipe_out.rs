use houserules::chess::prelude::*;

rule! {
    /// A side that has no pieces left loses.
    pub struct WipeOut: Ending {}
    id = "wipe-out";
    within = "horde";
    examples = ["4k3/4P3/8/8/8/8/8/8 b => Kxe7" => "player 2 wins"];
}

impl Ending for WipeOut {
    fn finish(&self, view: &View) -> Option<Finish> {
        let loser = Colour::BOTH.into_iter().find(|&colour| view.side(colour).is_empty())?;
        Some(Finish::Win(!loser))
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::one_pawn_plays_on("4k3/4P3/8/8/8/8/P7/8 b => Kxe7", "player 1 to move")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::WipeOut>(given, expected);
    }
}
