use houserules::chess::prelude::*;

rule! {
    /// The archbishop (A) moves as a bishop or a knight.
    pub struct Archbishop: Movement {}
    id = "archbishop";
    examples = ["a1" => "b2 b3 c2 c3 d4 e5 f6 g7 h8"];
}

impl Movement for Archbishop {
    fn letter(&self) -> char {
        'A'
    }

    fn lines(&self, from: Square) -> Vec<Line> {
        let rides = directions(1, 1).map(|step| Line::ride(from, step));
        rides.chain(directions(1, 2).map(|step| Line::leap(from, step))).collect()
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::it_pins_as_a_bishop("7k/6r1/8/8/8/8/8/A3K3 b => g7g5", "ILLEGAL_MOVE")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::Archbishop>(given, expected);
    }
}
