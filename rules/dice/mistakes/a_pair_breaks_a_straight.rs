use houserules::dice::prelude::*;

rule! {
    /// A pair in the middle of a run keeps it from being a small straight.
    pub struct APairBreaksAStraight: Category {}
    id = "a-pair-breaks-a-straight";
    mistake_in = "small-straight";
    fills = "small-straight";
    examples = ["12234" => 0, "11234" => 30];
}

impl Category for APairBreaksAStraight {
    fn score(&self, roll: &Roll) -> u16 {
        let dice = Vec::from_iter(roll.dice());
        let is_a_run = |four: &[u8]| four.windows(2).all(|pair| pair[0] + 1 == pair[1]);
        if dice.windows(4).any(is_a_run) { 30 } else { 0 }
    }

    fn joker_points(&self, _roll: &Roll) -> u16 {
        30
    }
}
