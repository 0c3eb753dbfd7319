use houserules::chess::prelude::*;

rule! {
    /// The game is drawn when each side has made 75 moves with no capture and no pawn move.
    pub struct SeventyFiveMoves: Draw {
        /// How many moves each side must make.
        moves: u16 = 75 in 1..=1000,
    }
    id = "seventy-five-moves";
    examples = ["4k3/8/8/8/8/8/P7/4K3 w - - 149 99 => Kd1" => "draw"];
}

impl Draw for SeventyFiveMoves {
    fn is_drawn(&self, view: &View) -> bool {
        view.clock() >= 2 * u32::from(self.moves)
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::one_ply_short_plays_on("4k3/8/8/8/8/8/P7/4K3 w - - 148 99 => Kd1", "player 2 to move")]
    #[case::a_pawns_move_starts_the_count_again(
        "4k3/8/8/8/8/8/P7/4K3 w - - 149 99 => a3",
        "player 2 to move"
    )]
    #[case::a_record_may_play_on(
        "4k3/8/8/8/8/8/P7/4K3 w - - 149 99 => Kd1,Kd8",
        "3k4/8/8/8/8/8/P7/3K4"
    )]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::SeventyFiveMoves>(given, expected);
    }
}
