use houserules::dice::prelude::*;

rule! {
    /// Each player after the first starts five points ahead of the one before.
    pub struct LateStart: Goal {}
    id = "late-start";
    examples = ["-|- => ones:11234" => "2,5"];
}

impl Goal for LateStart {
    fn head_start(&self, player: usize) -> i16 {
        5 * player as i16
    }
}
