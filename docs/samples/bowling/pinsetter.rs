use houserules::bowling::prelude::*;

rule! {
    /// Pins that a frame leaves stay standing for the next, and no others are set up.
    pub struct Leftovers: Pinsetter {}
    id = "leftovers";
    examples = ["4 3 4" => "BAD_PINS"];
}

impl Pinsetter for Leftovers {
    fn standing(&self, next: &View, left: u8) -> u8 {
        if left > 0 { left } else { next.full_rack() }
    }
}
