use houserules::dice::prelude::*;

rule! {
    /// You earn a bonus as soon as your upper section adds up to the threshold or more.
    pub struct UpperBonus: Bonus {
        /// The sum that earns the bonus.
        threshold: u16 = 63 in 0..=500,
        /// What the bonus is worth.
        points: u16 = 35,
    }
    id = "upper-bonus";
    examples = ["sixes:66666,fives:55555,fours:44123" => 98];
}

impl UpperBonus {
    /// The memory is the upper sum so far. It takes this value once the bonus is paid.
    fn paid(&self) -> u16 {
        self.threshold.max(1)
    }
}

impl Bonus for UpperBonus {
    fn memory(&self) -> u16 {
        self.paid() + 1
    }

    fn award(&self, memory: u16, fill: &Fill) -> Award {
        let sum = if fill.section.is_upper() { memory.saturating_add(fill.points) } else { memory };
        if memory == self.paid() {
            Award::remember(memory)
        } else if sum >= self.threshold {
            Award::remember(self.paid()).pay(self.points)
        } else {
            Award::remember(sum)
        }
    }

    fn progress(&self, memory: u16) -> Option<String> {
        (memory < self.threshold).then(|| format!("{} to go", self.threshold - memory))
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::one_short_earns_nothing("sixes:66666,fives:55555,threes:31245,twos:22134", 62)]
    #[case::a_sum_of_one_is_carried_on("ones:12346,sixes:66666,fives:55555,fours:44123", 99)]
    #[case::it_is_paid_once("sixes:66666,fives:55555,fours:44123,ones:11123", 101)]
    #[case::lower_boxes_do_not_count("sixes:66666,fives:55555,chance:66665", 84)]
    fn plays(#[case] moves: &str, #[case] points: u16) {
        houserules::assert_case::<super::UpperBonus>(moves, points);
    }
}
