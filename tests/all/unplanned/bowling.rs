use houserules::bowling::prelude::*;

rule! {
    /// Once a game, a bowler may call a ball, which doubles its frame.
    struct Double: SpecialMove + Remember + Bonus {}
    id = "test-double";
    examples = ["double:3 4 1" => 15];
}

impl SpecialMove for Double {
    fn word(&self) -> &'static str {
        "double"
    }

    fn allows(&self, view: &View, _pins: u8) -> bool {
        view.memory() == 0
    }
}

impl Remember for Double {
    fn size(&self) -> u16 {
        2
    }

    fn remember(&self, view: &View, _pins: u8, _ended: Option<&Frame>) -> u16 {
        view.memory() | u16::from(view.word() == Some("double"))
    }
}

impl Bonus for Double {
    fn points(&self, frame: &Frame, _next: &[u8]) -> u16 {
        if frame.has("double") { frame.pins() } else { 0 }
    }
}

rule! {
    /// Pins that are left stay standing, and the last bowler always bowls first.
    struct Stubborn: Pinsetter + Order {}
    id = "test-stubborn";
    examples = ["4 3 4" => "BAD_PINS", "; => " => "player 2 to move"];
}

impl Pinsetter for Stubborn {
    fn standing(&self, next: &View, left: u8) -> u8 {
        if left > 0 { left } else { next.full_rack() }
    }
}

impl Order for Stubborn {
    fn next(&self, board: &Scoreboard, usual: usize) -> usize {
        if board.last_bowler().is_none() { board.sheets().len() - 1 } else { usual }
    }
}

rule! {
    /// Any number of balls may be bowled again.
    struct Endless: SpecialMove {}
    id = "bad-endless";
    examples = ["again 1" => 1];
}

impl SpecialMove for Endless {
    fn word(&self) -> &'static str {
        "again"
    }

    fn is_void(&self) -> bool {
        true
    }
}
