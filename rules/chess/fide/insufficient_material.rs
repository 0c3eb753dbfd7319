use houserules::chess::prelude::*;

rule! {
    /// The game is drawn when neither side can checkmate. That is so when, besides the kings, there
    /// is at most one knight, or there are only bishops on squares of one colour.
    pub struct InsufficientMaterial: Draw {}
    id = "insufficient-material";
    examples = ["4k3/8/8/8/8/8/3r4/2B1K3 w => Bxd2" => "draw"];
}

impl Draw for InsufficientMaterial {
    fn is_drawn(&self, view: &View) -> bool {
        let rest = view.occupied() & !view.kind('K');
        let is_one_colour = !rest.meets(Squares::DARK) || !rest.meets(!Squares::DARK);
        let is_too_little =
            rest == view.kind('B') && is_one_colour || rest == view.kind('N') && rest.len() == 1;
        is_too_little && Colour::BOTH.into_iter().all(|side| view.pocket(side).next().is_none())
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::bare_kings("4k3/8/8/8/8/8/8/4K3 w => ", "draw")]
    #[case::one_knight("4k3/8/8/8/8/8/8/1N2K3 w => ", "draw")]
    #[case::a_knight_each_can_mate("1n2k3/8/8/8/8/8/8/1N2K3 w => ", "player 1 to move")]
    #[case::bishops_on_light_squares("2b1k3/8/8/8/8/8/8/4KB2 w => ", "draw")]
    #[case::bishops_on_both_colours_can_mate("2b1k3/8/8/8/8/8/8/2B1K3 w => ", "player 1 to move")]
    #[case::a_pawn_can_mate("4k3/8/8/8/8/8/P7/4K3 w => ", "player 1 to move")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::InsufficientMaterial>(given, expected);
    }
}
