use houserules::mancala::prelude::*;

rule! {
    /// If your last stone brings an opponent's pit to an even number of stones, you capture them.
    pub struct EvenCapture: Capture {}
    id = "even-pit-capture";
    examples = ["1,0,0,0,0,2,0,3,1,0,0,0,0,0/1 => 5" => "1,0,0,0,0,0,5,0,1,0,0,0,0,0"];
}

impl Capture for EvenCapture {
    fn captures(&self, sown: &Sown) -> Pits {
        let is_taken = sown.last.is_pit_of(Side::Other) && sown.in_pit(sown.last).is_multiple_of(2);
        if is_taken { Pits::from_iter([sown.last]) } else { Pits::NONE }
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::an_odd_pit_stays("1,0,0,0,0,2,0,2,1,0,0,0,0,0/1 => 5", "1,0,0,0,0,0,1,3,1,0,0,0,0,0")]
    #[case::the_movers_own_pit_stays(
        "1,1,0,0,0,0,0,1,0,0,0,0,0,0/1 => 0",
        "0,2,0,0,0,0,0,1,0,0,0,0,0,0"
    )]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::EvenCapture>(given, expected);
    }
}
