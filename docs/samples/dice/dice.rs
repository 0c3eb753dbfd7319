use houserules::dice::prelude::*;

rule! {
    /// Five dice, thrown once a turn.
    pub struct OneThrow: Cup {}
    id = "one-throw";
    examples = ["roll:12345,keep:123" => "BAD_DICE"];
}

impl Cup for OneThrow {
    fn count(&self) -> u8 {
        5
    }

    fn rolls(&self) -> u8 {
        1
    }
}
