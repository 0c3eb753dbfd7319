use houserules::bowling::prelude::*;

rule! {
    /// The first bowler starts with ten.
    pub struct TenUp: Goal {}
    id = "ten-up";
    examples = ["5" => 15];
}

impl Goal for TenUp {
    fn head_start(&self, player: usize) -> i16 {
        if player == 0 { 10 } else { 0 }
    }
}
