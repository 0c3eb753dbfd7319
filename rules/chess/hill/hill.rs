use houserules::chess::prelude::*;

rule! {
    /// A player wins by bringing their king to one of the four centre squares.
    pub struct Hill: Ending {}
    id = "hill";
    needs = ["king"];
    within = "king-of-the-hill";
    examples = ["4k3/8/8/8/8/4K3/8/8 w => Ke4" => "player 1 wins"];
}

/// On a board of odd size, the centre is one file or one rank.
fn hill(board: &Board) -> Squares {
    let (files, ranks) = (board.shape().files(), board.shape().ranks());
    (Squares::file((files - 1) / 2) | Squares::file(files / 2))
        & (Squares::rank((ranks - 1) / 2) | Squares::rank(ranks / 2))
}

impl Ending for Hill {
    fn finish(&self, view: &View) -> Option<Finish> {
        let king = (view.kind('K') & hill(view)).first()?;
        Some(Finish::Win(view.get(king)?.colour()))
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::black_reaches_d5("8/8/4k3/8/8/8/8/4K3 b => Kd5", "player 2 wins")]
    #[case::beside_the_centre_is_not_enough("4k3/8/8/8/8/4K3/8/8 w => Kf4", "player 2 to move")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::Hill>(given, expected);
    }
}
