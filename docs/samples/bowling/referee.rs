use houserules::bowling::prelude::*;

rule! {
    /// The first bowler to reach fifty wins at once.
    pub struct FirstToFifty: Referee {}
    id = "first-to-fifty";
    examples = ["; => 10,1,1,10,1,1,10" => "player 1 wins"];
}

impl Referee for FirstToFifty {
    fn outcome(&self, board: &Scoreboard) -> Option<Outcome> {
        board.totals().iter().position(|&total| total >= 50).map(Outcome::win)
    }
}
