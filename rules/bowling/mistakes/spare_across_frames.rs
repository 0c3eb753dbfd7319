use houserules::bowling::prelude::*;

rule! {
    /// A frame's second ball and the next frame's first make a spare, if they add up to ten.
    pub struct SpareAcrossFrames: Bonus {}
    id = "spare-across-frames";
    mistake_in = "spare-bonus";
    examples = ["25 53" => 18];
}

impl Bonus for SpareAcrossFrames {
    fn looks_ahead(&self, frame: &Frame) -> usize {
        if frame.cleared_in().is_none() && !frame.is_last() { 2 } else { 0 }
    }

    fn points(&self, frame: &Frame, next: &[u8]) -> u16 {
        match (frame.balls(), next) {
            ([_, second], [first, bonus]) if second + first == 10 => (*bonus).into(),
            _ => 0,
        }
    }
}
