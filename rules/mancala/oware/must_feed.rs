use houserules::mancala::prelude::*;

rule! {
    /// If your opponent has no stones in their pits, your move must give them some. If no move can,
    /// the game ends.
    pub struct MustFeed: Restriction {}
    id = "must-feed";
    within = "oware";
    examples = ["1,0,0,0,0,2,0,0,0,0,0,0,0,0/1 => 0" => "MUST_FEED"];
}

impl Restriction for MustFeed {
    fn applies(&self, before: &Board) -> bool {
        before.in_row(Side::Other) == 0
    }

    fn forbids(&self, sown: &Sown) -> bool {
        sown.in_row(Side::Other) == 0
    }

    fn refusal(&self) -> Refusal {
        Refusal::new("MUST_FEED", "the other player has no stones, and this move gives them none")
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::a_move_that_reaches_them_is_legal(
        "1,0,0,0,0,2,0,0,0,0,0,0,0,0/1 => 5",
        "1,0,0,0,0,0,0,1,1,0,0,0,0,0"
    )]
    #[case::a_mover_who_cannot_feed_ends_the_game(
        "1,2,0,0,0,0,20,0,0,0,0,0,0,22/1 => ",
        "0,0,0,0,0,0,23,0,0,0,0,0,0,22"
    )]
    #[case::the_end_names_this_rule(
        "1,2,0,0,0,0,20,0,0,0,0,0,0,22/1 => ",
        "player 1 wins (must-feed)"
    )]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::MustFeed>(given, expected);
    }
}
