use houserules::mancala::prelude::*;

rule! {
    /// After the first player's first turn, the second player may swap sides instead of moving. The
    /// rows and the stores change places, and the first player moves next.
    ///
    /// At the terminal, type `swap`.
    pub struct PieRule: SpecialMove + Remember {}
    id = "pie-rule";
    examples = ["5,swap" => "5,5,5,4,4,4,0,4,4,4,4,4,0,1"];
}

const MAY_SWAP: u16 = 1;

impl SpecialMove for PieRule {
    fn word(&self) -> &'static str {
        "swap"
    }

    fn action(&self) -> Action {
        Action::Swap
    }

    fn allows(&self, board: &Board) -> bool {
        board.memory(Side::Own) == MAY_SWAP
    }

    fn is_spent(&self, board: &Board) -> bool {
        board.memory(Side::Own) != MAY_SWAP && board.memory(Side::Other) != MAY_SWAP
    }
}

impl Remember for PieRule {
    fn size(&self) -> u16 {
        2
    }

    fn first(&self, player: usize) -> u16 {
        if player == 1 { MAY_SWAP } else { 0 }
    }

    /// Any move uses up the chance.
    fn remember(&self, _sown: &Sown) -> u16 {
        0
    }

    fn describe(&self, memory: u16) -> Option<String> {
        (memory == MAY_SWAP).then(|| "may swap sides".into())
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::the_first_player_then_moves("5,swap", "player 1 to move")]
    #[case::it_waits_for_the_whole_first_turn("2,5,swap", "player 1 to move")]
    #[case::the_first_player_cannot("2,swap", "NOT_OFFERED")]
    #[case::a_move_uses_it_up("5,7,0,swap", "NOT_OFFERED")]
    #[case::there_is_no_swapping_back("5,swap,swap", "NOT_OFFERED")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::PieRule>(given, expected);
    }
}
