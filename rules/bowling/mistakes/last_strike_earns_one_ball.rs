use houserules::bowling::prelude::*;

rule! {
    /// A strike in the last frame earns only one extra ball.
    pub struct LastStrikeEarnsOneBall: ExtraBalls {}
    id = "last-strike-earns-one-ball";
    mistake_in = "extra-balls";
    assuming = ["frames.count=1"];
    examples = ["X3" => 13, "X34" => "GAME_OVER"];
}

impl ExtraBalls for LastStrikeEarnsOneBall {
    fn balls(&self, _last: &Frame, owed: usize) -> usize {
        owed.min(1)
    }
}
