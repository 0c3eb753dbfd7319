use houserules::dice::prelude::*;

rule! {
    /// A box filled with zero earns one more roll in the next turn.
    pub struct SecondWind: Rolls {}
    id = "second-wind";
    examples = ["ones:23456,roll:23456,r,roll:23456,r,roll:23456,r,roll:22222,twos" => 10];
}

impl Rolls for SecondWind {
    fn next(&self, _view: &View, fill: &Fill, usual: u8) -> u8 {
        if fill.points == 0 { usual.saturating_add(1) } else { usual }
    }
}
