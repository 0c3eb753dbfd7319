use houserules::chess::prelude::*;

rule! {
    /// A player who is in check and has no legal move loses.
    pub struct Checkmate: Impasse {}
    id = "checkmate";
    examples = ["f3,e5,g4,Qh4" => "player 2 wins"];
}

impl Impasse for Checkmate {
    fn finish(&self, view: &View) -> Option<Finish> {
        view.is_check().then_some(Finish::Win(!view.turn()))
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::no_move_follows("f3,e5,g4,Qh4,a3", "GAME_OVER")]
    #[case::it_outranks_the_seventy_fifth_move(
        "6k1/5ppp/8/8/8/8/8/R3K3 w - - 149 99 => Ra8",
        "player 1 wins"
    )]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::Checkmate>(given, expected);
    }
}
