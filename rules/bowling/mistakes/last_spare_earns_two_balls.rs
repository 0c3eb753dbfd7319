use houserules::bowling::prelude::*;

rule! {
    /// A spare in the last frame earns two extra balls.
    pub struct LastSpareEarnsTwoBalls: ExtraBalls {}
    id = "last-spare-earns-two-balls";
    mistake_in = "extra-balls";
    assuming = ["frames.count=1"];
    examples = ["5/34" => 13];
}

impl ExtraBalls for LastSpareEarnsTwoBalls {
    fn balls(&self, _last: &Frame, owed: usize) -> usize {
        if owed > 0 { 2 } else { 0 }
    }
}
