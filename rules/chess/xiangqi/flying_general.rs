use houserules::chess::prelude::*;

rule! {
    /// The two kings may not face each other along an open file or rank.
    pub struct FlyingGeneral: Check {
        /// The kings' letter.
        king: char = 'K',
    }
    id = "flying-general";
    examples = ["4k3/8/8/8/8/8/P7/3K4 w => Ke1" => "ILLEGAL_MOVE"];
}

impl FlyingGeneral {
    /// The pieces between the kings, if those share a file or a rank.
    fn screens(&self, board: &Board) -> Option<Squares> {
        let mut kings = board.kind(self.king);
        let (one, other) = (kings.next()?, kings.next()?);
        let line: Squares = match (one.file() == other.file(), one.rank() == other.rank()) {
            (true, _) => {
                (one.rank()..other.rank()).map(Squares::rank).collect::<Squares>()
                    & Squares::file(one.file())
            }
            (_, true) => Squares::span(one, other),
            _ => return None,
        };
        Some(line & board.occupied() & !board.kind(self.king))
    }
}

impl Check for FlyingGeneral {
    fn is_in_check(&self, view: &View, _side: Colour) -> bool {
        self.screens(view).is_some_and(Squares::is_empty)
    }

    fn risky_squares(&self, view: &View) -> Squares {
        // En passant can take two pieces off a rank.
        match self.screens(view) {
            Some(screens) if screens.is_empty() => Squares::ALL,
            Some(screens) if screens.len() <= 2 => screens | view.kind(self.king),
            _ => {
                if view.pocket(view.turn()).any(|it| it.letter() == self.king) {
                    Squares::ALL
                } else {
                    view.kind(self.king)
                }
            }
        }
    }

    fn warning(&self) -> String {
        "the kings would face each other".into()
    }
}

variant_option!(12, |variant| {
    if let (true, Some(king)) = (variant.flag("flyingGeneral", false), variant.piece("king")) {
        variant.add("flying-general").set("king", king.letter);
    }
});

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::the_only_piece_between_them_stays("4k3/8/8/8/4N3/8/P7/4K3 w => Nc3", "ILLEGAL_MOVE")]
    #[case::one_of_two_may_go("4k3/8/8/8/4N3/8/4P3/4K3 w => Nc3", "player 2 to move")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::FlyingGeneral>(given, expected);
    }
}
