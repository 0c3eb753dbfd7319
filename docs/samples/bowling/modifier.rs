use houserules::bowling::prelude::*;

rule! {
    /// Each ball that misses takes five points off the game.
    pub struct GutterFine: Modifier {}
    id = "gutter-fine";
    examples = ["9- 3" => 7];
}

impl Modifier for GutterFine {
    fn points(&self, _view: &View, pins: u8) -> i16 {
        if pins == 0 { -5 } else { 0 }
    }
}
