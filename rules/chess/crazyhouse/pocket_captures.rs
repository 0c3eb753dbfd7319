use houserules::chess::prelude::*;

rule! {
    /// A captured piece changes colour, and goes into the pocket of the player who took it. A
    /// promoted piece, which is marked with a `~`, goes back to being a pawn.
    pub struct PocketCaptures: Pocket + Mark {}
    id = "pocket-captures";
    needs = ["pawn"];
    within = "crazyhouse";
    examples = ["e4,d5,exd5,Qxd5" => "rnb1kbnr/ppp1pppp/8/3q4/8/8/PPPP1PPP/RNBQKBNR[Pp]"];
}

const PROMOTED: char = '~';

impl Pocket for PocketCaptures {
    fn gains(&self, made: &Made) -> Option<Piece> {
        let captured = made.captured?;
        let was_promoted = made.before.marked(PROMOTED).contains(made.chosen.to);
        Piece::new(made.mover(), if was_promoted { 'P' } else { captured.letter() })
    }
}

impl Mark for PocketCaptures {
    fn sign(&self) -> char {
        PROMOTED
    }

    fn marks(&self, made: &Made) -> Squares {
        let promoted = made.chosen.promotion.map(|_| made.chosen.to);
        made.after.marked(PROMOTED) | Squares::from_iter(promoted)
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::a_promoted_piece_keeps_its_mark(
        "8/P7/7k/8/8/8/8/4K3 w => a8=Q,Kh5,Qa1",
        "8/8/8/7k/8/8/8/Q~3K3[]"
    )]
    #[case::and_is_captured_as_a_pawn(
        "r3k3/8/8/8/8/8/8/Q~3K3 b => Rxa1",
        "4k3/8/8/8/8/8/8/r3K3[p]"
    )]
    #[case::a_pocket_may_be_a_ninth_rank("4k3/8/8/8/8/8/8/4K3/Nq w => ", "4k3/8/8/8/8/8/8/4K3[Nq]")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::PocketCaptures>(given, expected);
    }
}
