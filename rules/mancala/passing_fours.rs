use houserules::mancala::prelude::*;

rule! {
    /// A pit that reaches four stones while you sow is emptied at once into its owner's store. If
    /// the last stone in your hand makes the four, you take them.
    ///
    /// The rule comes from Ba-awa.
    pub struct PassingFours: Modifier {}
    id = "passing-fours";
    examples = ["1,0,0,0,0,3,0,3,1,0,0,0,0,0/1 => 5" => "1,0,0,0,0,0,1,0,2,0,0,0,0,4"];
}

impl Modifier for PassingFours {
    fn fall(&self, hand: &Hand, bin: Bin) -> Fall {
        if bin.is_store() || hand.board().in_pit(bin) != 3 {
            return Fall::In(bin);
        }
        Fall::Captures(bin, if hand.left == 1 { Side::Own } else { bin.side() })
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::the_last_stone_takes_them_for_the_mover(
        "1,0,0,0,0,2,0,3,1,0,0,0,0,0/1 => 5",
        "1,0,0,0,0,0,5,0,1,0,0,0,0,0"
    )]
    #[case::the_movers_own_row("2,3,1,0,0,0,0,1,0,0,0,0,0,0/1 => 0", "0,0,2,0,0,0,4,1,0,0,0,0,0,0")]
    #[case::five_are_safe("1,4,0,0,0,0,0,1,0,0,0,0,0,0/1 => 0", "0,5,0,0,0,0,0,1,0,0,0,0,0,0")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::PassingFours>(given, expected);
    }
}
