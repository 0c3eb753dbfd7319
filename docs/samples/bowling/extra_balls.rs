use houserules::bowling::prelude::*;

rule! {
    /// A strike or a spare in the last frame earns one more ball, never two.
    pub struct OneLastBall: ExtraBalls {}
    id = "one-last-ball";
    examples = ["X X X X X X X X X XX" => 290];
}

impl ExtraBalls for OneLastBall {
    fn balls(&self, _last: &Frame, owed: usize) -> usize {
        owed.min(1)
    }
}
