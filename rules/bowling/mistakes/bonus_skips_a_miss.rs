use houserules::bowling::prelude::*;

rule! {
    /// A spare that is followed by a miss adds the ball after that.
    pub struct BonusSkipsAMiss: Bonus {}
    id = "bonus-skips-a-miss";
    mistake_in = "spare-bonus";
    examples = ["5/ -3" => 16];
}

impl Bonus for BonusSkipsAMiss {
    fn looks_ahead(&self, frame: &Frame) -> usize {
        if frame.is_spare() && !frame.is_last() { 2 } else { 0 }
    }

    fn points(&self, _frame: &Frame, next: &[u8]) -> u16 {
        if let [0, second] = *next { second.into() } else { 0 }
    }
}
