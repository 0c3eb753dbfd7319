use houserules::mancala::prelude::*;

rule! {
    /// Once a game, each player may sow any pit backwards.
    struct Reverse: SpecialMove + Modifier + Remember {}
    id = "test-reverse";
    examples = ["back:8" => "4,4,4,4,5,5,1,5,0,4,4,4,4,0"];
}

impl SpecialMove for Reverse {
    fn word(&self) -> &'static str {
        "back"
    }

    fn action(&self) -> Action {
        Action::Sow
    }

    fn allows(&self, board: &Board) -> bool {
        board.memory(Side::Own) == 0
    }

    fn pits(&self, board: &Board) -> Pits {
        board.row(Side::Own).chain(board.row(Side::Other)).collect()
    }
}

impl Modifier for Reverse {
    fn lap(&self, hand: &Hand, lap: Vec<Bin>) -> Vec<Bin> {
        if hand.word() == Some("back") { hand.from.backwards().skip(1).collect() } else { lap }
    }
}

impl Remember for Reverse {
    fn size(&self) -> u16 {
        2
    }

    fn remember(&self, sown: &Sown) -> u16 {
        sown.memory(Side::Own) | u16::from(sown.word() == Some("back"))
    }
}

rule! {
    /// The emptier store wins, and the second player starts with a stone in theirs.
    struct Misere: Goal {}
    id = "test-misere";
    examples = ["" => "4,4,4,4,4,4,0,4,4,4,4,4,4,1"];
}

impl Goal for Misere {
    fn best(&self) -> Best {
        Best::Lowest
    }

    fn head_start(&self, player: usize) -> i16 {
        player as i16
    }
}

rule! {
    /// Whoever has exactly three in their store when it is their move has won.
    struct Three: Referee {}
    id = "test-three";
    examples = ["1,1,0,0,0,0,3,1,0,0,0,0,0,9/1 => " => "player 1 wins"];
}

impl Referee for Three {
    fn outcome(&self, board: &Board) -> Option<Outcome> {
        (board.stored(Side::Own) == 3).then(|| Outcome::win(board.mover()))
    }
}

rule! {
    /// Sowing goes on from the last pit for ever, and never into a store.
    struct Whirl: Relay + Modifier {}
    id = "test-whirl";
    examples = ["2" => "player 2 to move"];
}

impl Relay for Whirl {
    fn sows_on(&self, sown: &Sown) -> Option<Bin> {
        Some(sown.last)
    }
}

impl Modifier for Whirl {
    fn fall(&self, _hand: &Hand, bin: Bin) -> Fall {
        if bin.is_store() { Fall::Skips } else { Fall::In(bin) }
    }
}
