use houserules::bowling::prelude::*;

rule! {
    /// A spare in the ninth frame gets no bonus.
    pub struct NinthFrameSpareAddsNothing: Bonus {}
    id = "ninth-frame-spare-adds-nothing";
    mistake_in = "spare-bonus";
    fills = "spare-bonus";
    examples = ["5/ 3- -- -- -- -- -- -- 5/ 3-" => 29];
}

impl Bonus for NinthFrameSpareAddsNothing {
    fn looks_ahead(&self, frame: &Frame) -> usize {
        usize::from(frame.is_spare() && frame.number() != 9)
    }

    fn points(&self, _frame: &Frame, next: &[u8]) -> u16 {
        next.iter().copied().map(u16::from).sum()
    }
}
