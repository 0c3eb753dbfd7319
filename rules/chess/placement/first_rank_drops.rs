use houserules::chess::prelude::*;

rule! {
    /// A player who has pieces in their pocket must put one on their first rank. Their two bishops
    /// must end up on squares of different colours.
    pub struct FirstRankDrops: DropMove + Restriction {}
    id = "first-rank-drops";
    within = "placement";
    examples = ["K@a1" => "player 2 to move", "e4" => "ILLEGAL_MOVE"];
}

impl DropMove for FirstRankDrops {
    fn squares(&self, view: &View, letter: char) -> Squares {
        let home = view.shape().rank(view.turn(), 0) & view.vacant();
        let bishops = view.pieces(view.turn(), 'B');
        let waits = view.pocket(view.turn()).any(|piece| piece.letter() == 'B');
        let shades = [Squares::DARK, !Squares::DARK].into_iter().filter(|&shade| {
            let needs_bishop = waits && !bishops.meets(shade);
            if letter == 'B' { needs_bishop } else { !needs_bishop || (home & shade).len() > 1 }
        });
        home & shades.collect::<Squares>()
    }
}

impl Restriction for FirstRankDrops {
    fn restrict(&self, view: &View, moves: &mut Moves) {
        if view.pocket(view.turn()).next().is_some() {
            moves.retain(|chosen| chosen.dropped().is_some());
        }
    }

    fn reason(&self) -> String {
        "every piece must be placed first".into()
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::not_on_the_second_rank("K@a3", "ILLEGAL_MOVE")]
    #[case::not_both_bishops_on_dark_squares("B@a1,K@a8,B@c1", "ILLEGAL_MOVE")]
    #[case::a_dark_square_is_kept_for_a_bishop(
        "K@a1,K@a8,R@c1,R@c8,R@e1,R@e8,Q@g1",
        "ILLEGAL_MOVE"
    )]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::FirstRankDrops>(given, expected);
    }
}
