use houserules::bowling::prelude::*;

rule! {
    /// A second ball that leaves one pin counts as if it had knocked that down too.
    pub struct LastPinMercy: Counting {}
    id = "last-pin-mercy";
    examples = ["5 4 3" => 16];
}

impl Counting for LastPinMercy {
    fn count(&self, earlier: &[u8], standing: u8, pins: u8) -> u8 {
        if earlier.len() == 1 && pins + 1 == standing { standing } else { pins }
    }
}
