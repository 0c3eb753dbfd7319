use houserules::dice::prelude::*;

rule! {
    /// The third box that scores zero pays a consolation.
    pub struct ThirdZero: Bonus {
        /// What it pays.
        points: u16 = 10,
    }
    id = "third-zero";
    examples = ["ones:22334,twos:33445,sixes:11223" => 10, "ones:22334,twos:33445" => 0];
}

impl Bonus for ThirdZero {
    fn memory(&self) -> u16 {
        4
    }

    fn award(&self, zeros: u16, fill: &Fill) -> Award {
        match (fill.points, zeros) {
            (1.., _) | (_, 3) => Award::remember(zeros),
            (_, 2) => Award::remember(3).pay(self.points),
            _ => Award::remember(zeros + 1),
        }
    }
}
