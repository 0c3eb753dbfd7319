use houserules::rule;

use super::game::Take;

rule! {
    /// A player takes one, two or three matches.
    pub struct TakeAFew: Take {
        /// The most that may be taken.
        most: u8 = 3,
    }
    id = "take-a-few";
    examples = ["3" => "18/2", "4" => "BAD_TAKE"];
}

impl Take for TakeAFew {
    fn allows(&self, taken: u8) -> bool {
        taken <= self.most
    }
}
