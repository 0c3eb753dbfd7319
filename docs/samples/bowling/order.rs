use houserules::bowling::prelude::*;

rule! {
    /// A bowler who strikes stays on, and bowls their next frame at once.
    pub struct HotHand: Order {}
    id = "hot-hand";
    examples = ["; => 10" => "player 1 to move"];
}

impl Order for HotHand {
    fn next(&self, board: &Scoreboard, usual: usize) -> usize {
        let has_struck = |&bowler: &usize| {
            board.sheets()[bowler].frames.last().is_some_and(|frame| frame.cleared_in == Some(1))
        };
        board.last_bowler().filter(has_struck).unwrap_or(usual)
    }
}
