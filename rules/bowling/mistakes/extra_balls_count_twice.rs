use houserules::bowling::prelude::*;

rule! {
    /// An extra ball counts for itself, and also in the last frame's bonus.
    pub struct ExtraBallsCountTwice: Modifier {}
    id = "extra-balls-count-twice";
    mistake_in = "extra-balls";
    assuming = ["frames.count=1"];
    examples = ["X34" => 24];
}

impl Modifier for ExtraBallsCountTwice {
    fn points(&self, view: &View, pins: u8) -> i16 {
        if view.is_extra_ball() { pins.into() } else { 0 }
    }
}
