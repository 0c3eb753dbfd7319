use houserules::dice::prelude::*;

rule! {
    /// The first player to reach a hundred wins at once.
    pub struct Century: Referee {}
    id = "century";
    examples = ["yahtzee:66666,sixes:66666" => "player 1 wins", "ones:11234" => "chance to move"];
}

impl Referee for Century {
    fn outcome(&self, board: &Scoreboard) -> Option<Outcome> {
        board.totals().iter().position(|&total| total >= 100).map(Outcome::win)
    }
}
