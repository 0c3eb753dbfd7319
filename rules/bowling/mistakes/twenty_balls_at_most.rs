use houserules::bowling::SheetFrame;
use houserules::bowling::prelude::*;

rule! {
    /// A game may have no more than 20 balls.
    pub struct TwentyBallsAtMost: Referee {}
    id = "twenty-balls-at-most";
    mistake_in = "extra-balls";
    examples = ["0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,9 => 3" => "GAME_OVER"];
}

impl Referee for TwentyBallsAtMost {
    fn outcome(&self, board: &Scoreboard) -> Option<Outcome> {
        let is_full = |frames: &[SheetFrame]| {
            frames.iter().map(|frame| frame.balls.len()).sum::<usize>() >= 20
        };
        board
            .sheets()
            .iter()
            .any(|sheet| !sheet.complete && is_full(&sheet.frames))
            .then(|| Outcome::highest(&board.totals()))
    }
}
