use houserules::bowling::prelude::*;

rule! {
    /// The last frame has a third ball even if it is open.
    pub struct AlwaysAThirdBall: ExtraBalls {}
    id = "always-a-third-ball";
    mistake_in = "extra-balls";
    assuming = ["frames.count=1"];
    examples = ["342" => 7];
}

impl ExtraBalls for AlwaysAThirdBall {
    fn balls(&self, _last: &Frame, owed: usize) -> usize {
        owed.max(1)
    }
}
