use houserules::mancala::prelude::*;

rule! {
    /// The first stone that you sow goes back in the pit that it came from, unless it is the only
    /// one.
    pub struct FirstStoneStays: Modifier {}
    id = "first-stone-stays";
    examples = ["0" => "1,5,5,5,4,4,0,4,4,4,4,4,4,0"];
}

impl Modifier for FirstStoneStays {
    fn lap(&self, hand: &Hand, mut lap: Vec<Bin>) -> Vec<Bin> {
        if hand.handful > 1 {
            lap.retain(|&bin| bin != hand.from);
            lap.insert(0, hand.from);
        }
        lap
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::a_lone_stone_moves_on(
        "1,1,0,0,0,0,0,1,0,0,0,0,0,0/1 => 0",
        "0,2,0,0,0,0,0,1,0,0,0,0,0,0"
    )]
    #[case::a_second_lap_passes_it_once(
        "15,0,0,0,0,0,0,1,0,0,0,0,0,0/1 => 0",
        "2,2,1,1,1,1,1,2,1,1,1,1,1,0"
    )]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::FirstStoneStays>(given, expected);
    }
}
