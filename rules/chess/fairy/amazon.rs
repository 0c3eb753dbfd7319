use houserules::chess::prelude::*;

rule! {
    /// The amazon (M) moves as a queen or a knight.
    pub struct Amazon: Movement {}
    id = "amazon";
    examples = ["a1" => "a2 a3 a4 a5 a6 a7 a8 b1 b2 b3 c1 c2 c3 d1 d4 e1 e5 f1 f6 g1 g7 h1 h8"];
}

impl Movement for Amazon {
    fn letter(&self) -> char {
        'M'
    }

    fn lines(&self, from: Square) -> Vec<Line> {
        let rides = directions(0, 1).chain(directions(1, 1)).map(|step| Line::ride(from, step));
        rides.chain(directions(1, 2).map(|step| Line::leap(from, step))).collect()
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::it_mates_alone("4k3/8/8/8/8/4M3/8/K7 b => e8d8,Md3,d8e8,Me4,e8d8,Md6", "player 1 wins")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::Amazon>(given, expected);
    }
}
