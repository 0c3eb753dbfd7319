use houserules::chess::prelude::*;

rule! {
    /// The mover may type `claim` for a draw after 50 moves by each side with no capture and no
    /// pawn's move.
    pub struct FiftyMoves: Claim {
        /// How many moves it takes.
        moves: u16 = 50 in 1..=1000,
    }
    id = "fifty-moves";
    examples = ["4k3/8/8/8/8/8/P7/4K3 w - - 100 80 => claim" => "draw"];
}

impl Claim for FiftyMoves {
    fn words(&self) -> &'static [&'static str] {
        &["claim", "draw"]
    }

    fn finish(&self, view: &View) -> Result<Finish, String> {
        if view.clock() < 2 * u32::from(self.moves) {
            return Err(format!(
                "there has been a capture or a pawn's move within {} moves",
                self.moves
            ));
        }
        Ok(Finish::Draw)
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::one_ply_short_is_refused("4k3/8/8/8/8/8/P7/4K3 w - - 99 80 => claim", "ILLEGAL_MOVE")]
    #[case::it_needs_a_claim("4k3/8/8/8/8/8/P7/4K3 w - - 100 80 => ", "player 1 to move")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::FiftyMoves>(given, expected);
    }
}
