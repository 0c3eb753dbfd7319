use houserules::dice::prelude::*;

rule! {
    /// Fifteen points for a roll that is worth less than that in every box.
    pub struct Consolation: Fallback {}
    id = "consolation";
    examples = ["11223" => 15, "66655" => 0];
}

impl Fallback for Consolation {
    fn score(&self, _roll: &Roll, others: &Scores) -> u16 {
        if others.all().all(|(_, points)| points < 15) { 15 } else { 0 }
    }
}
