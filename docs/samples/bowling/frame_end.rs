use houserules::bowling::prelude::*;

rule! {
    /// A first ball that misses ends the frame.
    pub struct NoSecondChance: FrameEnd {}
    id = "no-second-chance";
    examples = ["0 5 5 3" => 16];
}

impl FrameEnd for NoSecondChance {
    fn ends(&self, frame: &Frame) -> bool {
        frame.balls() == [0]
    }
}
