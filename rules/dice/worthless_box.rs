use houserules::dice::prelude::*;

rule! {
    /// A box that always scores 0.
    ///
    /// It still gives each player one more turn, and a place for one bad roll. `compare` uses it to
    /// tell that apart from what a new box scores.
    pub struct WorthlessBox: Category {}
    id = "worthless-box";
    placebo = { for: ["box", "fallback"], gives: "turn" };
    examples = ["worthless-box:66666" => 0];
}

impl Category for WorthlessBox {
    fn score(&self, _roll: &Roll) -> u16 {
        0
    }
}
