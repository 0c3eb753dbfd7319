use houserules::bowling::prelude::*;

rule! {
    /// A miss and then every pin is scored as a strike.
    pub struct GutterSpareIsAStrike: Bonus {}
    id = "gutter-spare-is-a-strike";
    mistake_in = "spare-bonus";
    fills = "spare-bonus";
    examples = ["-/ 34" => 24];
}

impl Bonus for GutterSpareIsAStrike {
    fn looks_ahead(&self, frame: &Frame) -> usize {
        match frame.balls() {
            _ if !frame.is_spare() => 0,
            [0, _] => 2,
            _ => 1,
        }
    }

    fn points(&self, _frame: &Frame, next: &[u8]) -> u16 {
        next.iter().copied().map(u16::from).sum()
    }
}
