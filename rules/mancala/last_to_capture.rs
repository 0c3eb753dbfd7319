use houserules::mancala::prelude::*;

rule! {
    /// When the game ends, the stones that are left go to the last player who stored any. If nobody
    /// has, each player stores the stones on their own side.
    pub struct LastToCapture: Sweep + Remember {}
    id = "last-to-capture";
    examples = ["0,0,0,0,0,1,0,3,0,0,0,0,2,0/1 => 5" => "0,0,0,0,0,0,6,0,0,0,0,0,0,0"];
}

/// A player's memory is 1 while they are the last to have stored stones.
fn was_last_to_store(sown: &Sown, side: Side) -> u16 {
    match (sown.gained(Side::Own), sown.gained(Side::Other)) {
        (0, 0) => sown.memory(side),
        (0, _) => (side == Side::Other).into(),
        _ => (side == Side::Own).into(),
    }
}

impl Remember for LastToCapture {
    fn size(&self) -> u16 {
        2
    }

    fn remember(&self, sown: &Sown) -> u16 {
        was_last_to_store(sown, Side::Own)
    }

    fn remember_for_other(&self, sown: &Sown) -> u16 {
        was_last_to_store(sown, Side::Other)
    }
}

impl Sweep for LastToCapture {
    fn heir(&self, board: &Board, pit: Bin) -> Side {
        let mut sides = [Side::Own, Side::Other].into_iter();
        sides.find(|&side| board.memory(side) == 1).unwrap_or(pit.side())
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::a_capture_takes_it_from_the_other(
        "1,0,0,0,0,0,0,3,0,0,0,2,0,4/1/last-to-capture=0,1 => 0",
        "0,0,0,0,0,0,6,0,0,0,0,0,0,4"
    )]
    #[case::with_no_store_yet_each_keeps_their_own(
        "0,0,0,0,0,0,0,3,0,0,0,2,0,0/1 => ",
        "0,0,0,0,0,0,0,0,0,0,0,0,0,5"
    )]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::LastToCapture>(given, expected);
    }
}
