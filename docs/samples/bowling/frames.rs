use houserules::bowling::prelude::*;

rule! {
    /// A game of three frames.
    pub struct Sprint: Frames {}
    id = "sprint";
    examples = ["X X XXX" => 90];
}

impl Frames for Sprint {
    fn count(&self) -> u8 {
        3
    }
}
