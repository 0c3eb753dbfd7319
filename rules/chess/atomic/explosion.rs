use houserules::chess::prelude::*;

rule! {
    /// Every capture is an explosion. It destroys the capturing piece too, and every piece on the
    /// eight squares around it, except pawns.
    pub struct Explosion: Effect {}
    id = "explosion";
    within = "atomic";
    examples = ["Nf3,a6,Ng5,a5,Nxh7" => "rnbqkb2/1pppppp1/8/p7/8/8/PPPPPPPP/RNBQKB1R"];
}

impl Effect for Explosion {
    fn triggers(&self, before: &Board) -> Squares {
        before.side(!before.turn())
    }

    fn apply(&self, board: &mut Board, made: Move, _captured: Option<Piece>) {
        for square in Squares::around(made.to) & board.occupied() & !board.kind('P') | made.to {
            board.set(square, None);
        }
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::blowing_up_the_king_wins("Nf3,a6,Ne5,a5,Nxd7", "player 1 wins")]
    #[case::a_king_never_captures("4k3/8/8/8/8/8/4n3/4K3 w => Kxe2", "ILLEGAL_MOVE")]
    #[case::nobody_blows_up_their_own_king("4k3/8/8/8/8/8/R3n3/4K3 w => Rxe2", "ILLEGAL_MOVE")]
    #[case::en_passant_explodes_where_the_pawn_lands(
        "4k3/2n5/8/3pP3/2n5/8/8/4K3 w - d6 => exd6",
        "4k3/8/8/8/2n5/8/8/4K3"
    )]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::Explosion>(given, expected);
    }
}
