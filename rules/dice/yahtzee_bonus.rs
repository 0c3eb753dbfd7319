use houserules::dice::prelude::*;

rule! {
    /// After you have scored in the Yahtzee box, each further turn that ends with all the dice
    /// alike earns a bonus. A zero in that box does not count.
    pub struct YahtzeeBonus: Bonus {
        /// What each further yahtzee earns.
        points: u16 = 100,
    }
    id = "yahtzee-bonus";
    needs = ["yahtzee"];
    examples = ["yahtzee:44444,twos:22222" => 160, "yahtzee:12346,twos:22222" => 10];
}

/// The memory is 0 until the Yahtzee box scores, and then this.
const HAS_YAHTZEE: u16 = 1;

impl Bonus for YahtzeeBonus {
    fn memory(&self) -> u16 {
        2
    }

    fn award(&self, memory: u16, fill: &Fill) -> Award {
        if fill.name == "yahtzee" && fill.points > 0 {
            Award::remember(HAS_YAHTZEE)
        } else if memory == HAS_YAHTZEE && fill.roll.all_alike().is_some() {
            Award::remember(HAS_YAHTZEE).pay(self.points)
        } else {
            Award::remember(memory)
        }
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::the_first_yahtzee_earns_none("yahtzee:44444", 50)]
    #[case::five_alike_elsewhere_do_not_arm_it("fours:44444,twos:22222", 30)]
    #[case::an_ordinary_roll_earns_none("yahtzee:44444,twos:22221", 58)]
    #[case::every_further_one_earns_it("yahtzee:44444,twos:22222,ones:11111", 265)]
    fn plays(#[case] moves: &str, #[case] points: u16) {
        houserules::assert_case::<super::YahtzeeBonus>(moves, points);
    }
}
