use houserules::chess::prelude::*;

rule! {
    /// The giraffe (G) leaps four squares in one direction and one square to the side.
    pub struct Giraffe: Movement {}
    id = "giraffe";
    examples = ["a1" => "b5 e2"];
}

impl Movement for Giraffe {
    fn letter(&self) -> char {
        'G'
    }

    fn lines(&self, from: Square) -> Vec<Line> {
        directions(1, 4).map(|step| Line::leap(from, step)).collect()
    }
}
