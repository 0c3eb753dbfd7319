use houserules::mancala::prelude::*;

rule! {
    /// If your last stone brings an opponent's pit to three stones, you capture them and claim the
    /// pit as your tuzdyk. From then on, every stone that lands there goes at once to your store.
    ///
    /// You may claim only one. It cannot be the last pit of your opponent's row, or be in the same
    /// place in its row as their own tuzdyk.
    pub struct Tuzdyk: Capture + Remember + Modifier {}
    id = "tuzdyk";
    examples = ["1,0,0,0,0,2,0,2,1,0,0,0,0,0/1 => 5" => "1,0,0,0,0,0,4,0,1,0,0,0,0,0"];
}

/// A player's memory is their tuzdyk's place in its row, counted from 1, or 0 if they have none.
fn number(pit: Bin) -> u16 {
    u16::from(pit.place()) + 1
}

fn is_claimed(sown: &Sown) -> bool {
    let pit = sown.last;
    let is_three = pit.is_pit_of(Side::Other) && sown.in_pit(pit) == 3;
    let is_free = sown.memory(Side::Own) == 0 && sown.memory(Side::Other) != number(pit);
    is_three && is_free && sown.row(Side::Other).last() != Some(pit)
}

impl Capture for Tuzdyk {
    fn captures(&self, sown: &Sown) -> Pits {
        if is_claimed(sown) { Pits::from_iter([sown.last]) } else { Pits::NONE }
    }
}

impl Remember for Tuzdyk {
    fn size(&self) -> u16 {
        16
    }

    fn remember(&self, sown: &Sown) -> u16 {
        if is_claimed(sown) { number(sown.last) } else { sown.memory(Side::Own) }
    }

    fn marks(&self, board: &Board, owner: Side) -> Pits {
        board.row(owner.opposite()).filter(|&pit| number(pit) == board.memory(owner)).collect()
    }
}

impl Modifier for Tuzdyk {
    fn fall(&self, hand: &Hand, bin: Bin) -> Fall {
        let owner = bin.side().opposite();
        let is_tuzdyk = !bin.is_store() && number(bin) == hand.board().memory(owner);
        if is_tuzdyk { Fall::Captures(bin, owner) } else { Fall::In(bin) }
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::the_opponents_stones_too(
        "1,0,0,0,0,0,0,2,0,0,0,0,0,0/2/tuzdyk=2,0 => 7",
        "1,0,0,0,0,0,1,0,0,1,0,0,0,0"
    )]
    #[case::a_player_has_only_one(
        "1,0,0,0,0,2,0,2,1,0,0,0,0,0/1/tuzdyk=3,0 => 5",
        "1,0,0,0,0,0,1,3,1,0,0,0,0,0"
    )]
    #[case::not_the_same_number_as_the_others(
        "0,1,0,0,0,2,0,2,1,0,0,0,0,0/1/tuzdyk=0,1 => 5",
        "0,1,0,0,0,0,1,3,1,0,0,0,0,0"
    )]
    #[case::not_the_last_pit("1,0,0,0,0,7,0,0,0,0,0,0,2,0/1 => 5", "1,0,0,0,0,0,1,1,1,1,1,1,3,0")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::Tuzdyk>(given, expected);
    }
}
