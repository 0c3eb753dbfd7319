use houserules::chess::prelude::*;

rule! {
    /// The player to move may claim a draw if the same position has arisen three times, or if their
    /// next move would bring that about.
    ///
    /// At the terminal, type `claim`.
    pub struct ThreefoldRepetition: Claim {
        /// How many times the position must arise.
        times: u8 = 3 in 2..=100,
    }
    id = "threefold-repetition";
    examples = ["Nf3,Nf6,Ng1,Ng8,Nf3,Nf6,Ng1,Ng8,claim" => "draw"];
}

impl Claim for ThreefoldRepetition {
    fn words(&self) -> &'static [&'static str] {
        &["claim", "draw"]
    }

    fn finish(&self, view: &View) -> Result<Finish, String> {
        if view.repetitions() < usize::from(self.times) {
            return Err(format!("the position has not arisen {} times", self.times));
        }
        Ok(Finish::Draw)
    }

    fn looks_ahead(&self) -> bool {
        true
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::twice_is_not_enough("Nf3,Nf6,Ng1,Ng8,claim", "ILLEGAL_MOVE")]
    #[case::with_the_move_that_repeats("Nf3,Nf6,Ng1,Ng8,Nf3,Nf6,Ng1,claim Ng8", "draw")]
    #[case::with_that_move_unnamed("Nf3,Nf6,Ng1,Ng8,Nf3,Nf6,Ng1,claim", "draw")]
    #[case::not_with_another_move("Nf3,Nf6,Ng1,Ng8,Nf3,Nf6,Ng1,Ne4 claim", "ILLEGAL_MOVE")]
    #[case::a_lost_right_to_castle_makes_another_position(
        "r3k3/8/8/8/8/8/8/4K2R w K => Rh2,Ra7,Rh1,Ra8,Rh2,Ra7,Rh1,Ra8,claim Kd1",
        "ILLEGAL_MOVE"
    )]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::ThreefoldRepetition>(given, expected);
    }
}
