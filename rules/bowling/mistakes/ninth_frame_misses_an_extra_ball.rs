use houserules::bowling::prelude::*;

rule! {
    /// A strike in the ninth frame that is followed by a strike does not add the first extra ball.
    pub struct NinthFrameMissesAnExtraBall: Bonus {}
    id = "ninth-frame-misses-an-extra-ball";
    mistake_in = "strike-bonus";
    fills = "strike-bonus";
    examples = ["-- -- -- -- -- -- -- -- X X34" => 37];
}

impl Bonus for NinthFrameMissesAnExtraBall {
    fn looks_ahead(&self, frame: &Frame) -> usize {
        if frame.is_strike() { 2 } else { 0 }
    }

    fn points(&self, frame: &Frame, next: &[u8]) -> u16 {
        let is_a_double = frame.number() == 9 && next.first() == frame.balls().first();
        if is_a_double { frame.pins() } else { next.iter().copied().map(u16::from).sum() }
    }
}
