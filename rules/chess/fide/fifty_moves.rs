use houserules::chess::prelude::*;

rule! {
    /// The player to move may claim a draw if each side has made 50 moves with no capture and no
    /// pawn move, or if their next move would complete the 50.
    ///
    /// At the terminal, type `claim`.
    pub struct FiftyMoves: Claim {
        /// How many moves each side must make.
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

    fn looks_ahead(&self) -> bool {
        true
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::two_plies_short_is_refused("4k3/8/8/8/8/8/P7/4K3 w - - 98 80 => claim", "ILLEGAL_MOVE")]
    #[case::with_the_last_move("4k3/8/8/8/8/8/P7/4K3 w - - 99 80 => claim Kd1", "draw")]
    #[case::not_with_a_pawns_move("4k3/8/8/8/8/8/P7/4K3 w - - 99 80 => claim a3", "ILLEGAL_MOVE")]
    #[case::it_needs_a_claim("4k3/8/8/8/8/8/P7/4K3 w - - 100 80 => ", "player 1 to move")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::FiftyMoves>(given, expected);
    }
}
