use houserules::chess::prelude::*;

rule! {
    /// The first king to reach the eighth rank wins. If White's gets there first and Black's
    /// follows on the very next move, the game is drawn.
    pub struct KingRace: Ending {}
    id = "king-race";
    needs = ["king"];
    within = "racing-kings";
    examples = ["8/7K/8/k7/8/8/8/8 w => Kh8" => "player 1 wins"];
}

impl Ending for KingRace {
    fn finish(&self, view: &View) -> Option<Finish> {
        let (kings, goal) = (view.kind('K'), view.shape().far_rank(Colour::White));
        let can_finish =
            || view.moves().iter().any(|m| kings.contains(m.from) && goal.contains(m.to));
        match Colour::BOTH.map(|colour| view.side(colour).meets(kings & goal)) {
            [false, false] => None,
            [true, true] => Some(Finish::Draw),
            [false, true] => Some(Finish::Win(Colour::Black)),
            [true, false] if view.turn() == Colour::Black && can_finish() => None,
            [true, false] => Some(Finish::Win(Colour::White)),
        }
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::black_wins_at_once("8/k6K/8/8/8/8/8/8 b => Ka8", "player 2 wins")]
    #[case::black_draws_level("8/k6K/8/8/8/8/8/8 w => Kh8,Ka8", "draw")]
    #[case::black_misses_the_chance("8/k6K/8/8/8/8/8/8 w => Kh8,Ka6", "player 1 wins")]
    #[case::another_piece_cannot_finish_for_the_king(
        "8/7K/8/k7/8/8/8/1r6 w => Kh8",
        "player 1 wins"
    )]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::KingRace>(given, expected);
    }
}
