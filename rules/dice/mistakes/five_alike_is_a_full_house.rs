use houserules::dice::prelude::*;

rule! {
    /// Five alike count as a full house, even when they are no joker.
    pub struct FiveAlikeIsAFullHouse: Category {}
    id = "five-alike-is-a-full-house";
    mistake_in = "full-house";
    fills = "full-house";
    examples = ["55555" => 25];
}

impl Category for FiveAlikeIsAFullHouse {
    fn score(&self, roll: &Roll) -> u16 {
        if roll.has_groups(&[3, 2]) || roll.all_alike().is_some() { 25 } else { 0 }
    }
}
