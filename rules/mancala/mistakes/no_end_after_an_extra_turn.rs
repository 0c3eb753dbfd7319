use houserules::mancala::prelude::*;

rule! {
    /// The game does not end rightly if the move that empties a row also earns another.
    ///
    /// No rule can make a game go on with no move to play, so this one sweeps to the wrong store.
    pub struct NoEndAfterAnExtraTurn: Remember + Sweep {}
    id = "no-end-after-an-extra-turn";
    mistake_in = "extra-turn";
    examples = ["0,0,0,0,0,1,9,3,0,0,0,0,2,5/1 => 5" => "0,0,0,0,0,0,15,0,0,0,0,0,0,5"];
}

impl Remember for NoEndAfterAnExtraTurn {
    fn size(&self) -> u16 {
        2
    }

    fn remember(&self, sown: &Sown) -> u16 {
        sown.last.is_store_of(Side::Own).into()
    }
}

impl Sweep for NoEndAfterAnExtraTurn {
    fn heir(&self, board: &Board, pit: Bin) -> Side {
        if board.memory(Side::Own) == 1 { Side::Own } else { pit.side() }
    }
}
