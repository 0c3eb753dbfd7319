use houserules::rule;

use super::game::Pile;

rule! {
    /// The game starts with piles of matches, each one smaller than the one before.
    pub struct Piles: Pile {
        /// How many matches the first pile has.
        matches: u8 = 21,
        /// How many piles there are.
        piles: u8 = 1 in 1..=8,
    }
    id = "pile";
    examples = ["" => "21/1"];
}

impl Pile for Piles {
    fn piles(&self) -> Vec<u8> {
        (0..self.piles).map(|pile| self.matches.saturating_sub(pile)).collect()
    }
}
