use houserules::bowling::prelude::*;

rule! {
    /// A strike that is followed by a strike adds only that one ball.
    pub struct DoubleAddsOneBall: Bonus {}
    id = "double-adds-one-ball";
    mistake_in = "strike-bonus";
    fills = "strike-bonus";
    examples = ["X X 34" => 44];
}

impl Bonus for DoubleAddsOneBall {
    fn looks_ahead(&self, frame: &Frame) -> usize {
        if frame.is_strike() { 2 } else { 0 }
    }

    fn points(&self, frame: &Frame, next: &[u8]) -> u16 {
        let is_a_double = !frame.is_last() && next.first() == frame.balls().first();
        if is_a_double { frame.pins() } else { next.iter().copied().map(u16::from).sum() }
    }
}
