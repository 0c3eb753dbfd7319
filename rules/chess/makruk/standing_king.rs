use houserules::chess::prelude::*;

rule! {
    /// A king that is in check may not move, except to capture the one piece that checks it.
    pub struct StandingKing: Restriction {}
    id = "standing-king";
    examples = ["4k3/8/8/8/8/2N5/8/r3K3 w => Ke2" => "ILLEGAL_MOVE"];
}

impl Restriction for StandingKing {
    fn restrict(&self, view: &View, moves: &mut Moves) {
        let is_royal =
            |&square: &Square| view.get(square).is_some_and(|piece| view.is_royal(piece));
        let Some(king) = view.side(view.turn()).find(is_royal).filter(|_| view.is_check()) else {
            return;
        };
        let checkers: Squares =
            view.side(!view.turn()).filter(|&it| view.attacks(it).contains(king)).collect();
        moves.retain(|chosen| chosen.from != king || checkers == chosen.to.into());
    }

    fn reason(&self) -> String {
        "the king may not step out of check".into()
    }
}

variant_option!(70, |variant| {
    if variant.flag("makpongRule", false) {
        variant.add("standing-king");
    }
});

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::it_may_capture_the_checker("4k3/8/8/8/8/8/P7/3rK3 w => Kxd1", "player 2 to move")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::StandingKing>(given, expected);
    }
}
