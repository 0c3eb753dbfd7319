use houserules::bowling::prelude::*;

rule! {
    /// A frame with more pins than the one before it earns a point.
    pub struct Improving: Remember + Bonus {}
    id = "improving";
    examples = ["12 11 22" => 11];
}

impl Remember for Improving {
    fn size(&self) -> u16 {
        31
    }

    fn remember(&self, view: &View, _pins: u8, ended: Option<&Frame>) -> u16 {
        match ended {
            Some(frame) => frame.pins(),
            None => view.memory(),
        }
    }
}

impl Bonus for Improving {
    fn points(&self, frame: &Frame, _next: &[u8]) -> u16 {
        if frame.pins() > frame.memory() { 1 } else { 0 }
    }
}
