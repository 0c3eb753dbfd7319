use houserules::chess::prelude::*;

rule! {
    /// Each turn is two moves, except White's first, which is one. A move that gives check ends the
    /// turn.
    pub struct TwoMoves: ExtraTurn {}
    id = "two-moves";
    within = "marseillais";
    examples = ["e4,e5" => "player 2 to move", "e4,e5,d5" => "player 1 to move"];
}

impl ExtraTurn for TwoMoves {
    fn moves_again(&self, made: &Made) -> bool {
        let is_first_turn = made.mover() == Colour::White && made.before.move_number() == 1;
        made.before.moves_made() == 0 && !is_first_turn && !made.after.is_check()
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::a_check_ends_the_turn("e4,f6,a6,Qh5", "player 2 to move")]
    #[case::and_is_answered_with_the_first_move("e4,f6,a6,Qh5,a5", "ILLEGAL_MOVE")]
    #[case::one_piece_may_move_twice(
        "e4,Nf6,Nxe4",
        "rnbqkb1r/pppppppp/8/8/4n3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"
    )]
    #[case::a_fen_may_stand_within_a_turn(
        "4k3/8/8/8/8/8/P7/4K3 w - - 0 9 moves-made=1 => a3",
        "player 2 to move"
    )]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::TwoMoves>(given, expected);
    }
}
