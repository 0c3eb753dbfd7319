use houserules::mancala::prelude::*;

rule! {
    /// The game ends when a position repeats, with the same player to move.
    pub struct RepeatedPosition: Repetition {
        /// How many times the position must arise.
        times: u8 = 2 in 2..=10,
    }
    id = "repeated-position";
    within = "oware";
    examples = ["0,0,0,0,0,1,23,0,0,0,0,0,1,23/1 => 5,12,0,7,1,8,2,9,3,10,4,11" => "draw"];
}

impl Repetition for RepeatedPosition {
    fn times(&self) -> u8 {
        self.times
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::one_move_short_of_it_plays_on(
        "0,0,0,0,0,1,23,0,0,0,0,0,1,23/1 => 5,12,0,7,1,8,2,9,3,10,4",
        "player 2 to move"
    )]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::RepeatedPosition>(given, expected);
    }
}
