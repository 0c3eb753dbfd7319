use houserules::bowling::prelude::*;

rule! {
    /// A strike that is followed by two more earns a prize.
    pub struct Turkey: Bonus {
        /// What it earns.
        points: u16 = 15,
    }
    id = "turkey";
    examples = ["X X X" => 75, "X X 9" => 57];
}

impl Bonus for Turkey {
    fn looks_ahead(&self, frame: &Frame) -> usize {
        if frame.is_strike() { 2 } else { 0 }
    }

    fn points(&self, _frame: &Frame, next: &[u8]) -> u16 {
        if next == [10, 10] { self.points } else { 0 }
    }
}
