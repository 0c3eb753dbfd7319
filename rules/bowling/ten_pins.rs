use houserules::bowling::prelude::*;

rule! {
    /// A rack has ten pins, each worth one. A ball may knock down any that are still standing.
    pub struct TenPins: Rack {}
    id = "ten-pins";
    examples = ["5 6" => "BAD_PINS"];
}

impl Rack for TenPins {
    fn full(&self) -> u8 {
        10
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::a_fallen_pin_stays_down("9 2", "BAD_PINS")]
    fn plays(#[case] moves: &str, #[case] expected: &str) {
        houserules::assert_case::<super::TenPins>(moves, expected);
    }
}
