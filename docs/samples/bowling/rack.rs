use houserules::bowling::prelude::*;

rule! {
    /// A rack of nine pins.
    pub struct NinePins: Rack {}
    id = "nine-pins";
    examples = ["X 34" => 23, "5 5" => "BAD_PINS"];
}

impl Rack for NinePins {
    fn full(&self) -> u8 {
        9
    }
}
