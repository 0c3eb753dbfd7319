use houserules::chess::prelude::*;

rule! {
    /// The game is drawn when one position arises for the fifth time.
    pub struct FivefoldRepetition: Draw {
        /// How many times the position must arise.
        times: u8 = 5 in 2..=100,
    }
    id = "fivefold-repetition";
    examples = ["Nf3,Nf6,Ng1,Ng8,Nf3,Nf6,Ng1,Ng8,Nf3,Nf6,Ng1,Ng8,Nf3,Nf6,Ng1,Ng8" => "draw"];
}

impl Draw for FivefoldRepetition {
    fn is_drawn(&self, view: &View) -> bool {
        view.repetitions() >= self.times.into()
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::four_times_play_on(
        "Nf3,Nf6,Ng1,Ng8,Nf3,Nf6,Ng1,Ng8,Nf3,Nf6,Ng1,Ng8",
        "player 1 to move"
    )]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::FivefoldRepetition>(given, expected);
    }
}
