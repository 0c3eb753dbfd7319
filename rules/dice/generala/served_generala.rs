use houserules::dice::prelude::*;

rule! {
    /// If the first roll of your turn has all the dice alike and you put it in the Generala box,
    /// you win the game at once.
    pub struct ServedGenerala: Referee {}
    id = "served-generala";
    needs = ["generala"];
    within = "generala";
    examples = ["roll:33333,generala" => "player 1 wins"];
}

impl Referee for ServedGenerala {
    fn outcome(&self, board: &Scoreboard) -> Option<Outcome> {
        let (player, fill) = board.last_turn()?;
        let is_served = fill.name == "generala" && fill.points > 0 && fill.roll_number() == 1;
        is_served.then(|| Outcome::win(player))
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::it_beats_any_total(
        "sixes:66666,fives:55555|ones:11234/11111/2 => generala",
        "player 2 wins"
    )]
    #[case::no_move_follows("roll:33333,generala,ones:11111", "GAME_OVER")]
    #[case::a_later_roll_just_scores("generala:33333,ones:11111", "55")]
    #[case::so_does_another_box("roll:33333,threes,ones:11111", "20")]
    #[case::a_zero_wins_nothing("roll:33334,generala,ones:11111", "5")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::ServedGenerala>(given, expected);
    }
}
