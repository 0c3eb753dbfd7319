use houserules::chess::prelude::*;

rule! {
    /// Some pieces also move along the diagonals that are drawn in a palace.
    pub struct PalaceDiagonals: Modifier {
        /// The squares that the diagonals join, which must be alike for both sides.
        squares: Squares = "d1 f1 e2 d3 f3 d8 f8 e9 d10 f10",
        /// The pieces that take one step along them.
        steppers: Letters = "AK",
        /// Those that take one step forwards.
        soldiers: Letters = "P",
        /// Those that slide.
        sliders: Letters = "R",
    }
    id = "palace-diagonals";
    within = "janggi";
    examples = ["e2d3" => "player 2 to move"];
}

impl Modifier for PalaceDiagonals {
    fn lines(&self, piece: Piece, from: Square, mut lines: Vec<Line>) -> Vec<Line> {
        for step in directions(1, 1).filter(|_| self.squares.contains(from)) {
            let steps = match piece.letter() {
                letter if self.sliders.contains(letter) => usize::MAX,
                letter => usize::from(
                    self.steppers.contains(letter)
                        || (self.soldiers.contains(letter) && step.1 > 0),
                ),
            };
            let way = Line::ride(from, step).up_to(steps).squares();
            let ends = (0..way.len()).filter(|&end| self.squares.contains(way[end]));
            lines.extend(ends.map(|end| Line::through(way[..=end].iter().copied()).lame()));
        }
        lines
    }
}

variant_option!(21, |variant| {
    let squares = variant.region("diagonalLines", Squares::NONE);
    if squares != variant.seen_by(Colour::Black, squares) {
        variant.refuse("diagonalLines", "unless they are alike for both sides");
    } else if !squares.is_empty() {
        let is_a_stepper =
            |kind: &str, betza: &str| kind == "wazir" || (kind, betza) == ("king", "W");
        let steppers: Letters = variant
            .pieces
            .iter()
            .filter(|it| is_a_stepper(&it.kind, &it.betza))
            .map(|it| it.letter)
            .collect();
        let (soldiers, sliders) = (variant.letters(&["soldier"]), variant.letters(&["rook"]));
        variant.add("palace-diagonals").set("squares", squares).set("steppers", steppers);
        variant.set("soldiers", soldiers).set("sliders", sliders);
    }
});

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::not_where_none_is_drawn("e2d2,e9d9,d2e3", "ILLEGAL_MOVE")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::PalaceDiagonals>(given, expected);
    }
}
