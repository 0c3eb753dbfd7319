use houserules::chess::prelude::*;

rule! {
    /// A player may give up, and so lose the game.
    ///
    /// At the terminal, type `resign` or `END`.
    pub struct Resignation: Claim {}
    id = "resignation";
    examples = ["END" => "player 2 wins"];
}

impl Claim for Resignation {
    fn words(&self) -> &'static [&'static str] {
        &["END", "resign"]
    }

    fn finish(&self, view: &View) -> Result<Finish, String> {
        Ok(Finish::Win(!view.turn()))
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::black_resigns("e4,resign", "player 1 wins")]
    #[case::no_move_follows("end,e4", "GAME_OVER")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::Resignation>(given, expected);
    }
}
