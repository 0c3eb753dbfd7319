use houserules::bowling::prelude::*;

rule! {
    /// Once a game, a bowler may throw a ball away and bowl it again.
    pub struct Mulligan: SpecialMove + Remember {}
    id = "mulligan";
    examples = ["mulligan:3 10" => 10];
}

impl SpecialMove for Mulligan {
    fn word(&self) -> &'static str {
        "mulligan"
    }

    fn allows(&self, view: &View, _pins: u8) -> bool {
        view.memory() == 0
    }

    fn is_void(&self) -> bool {
        true
    }
}

impl Remember for Mulligan {
    fn size(&self) -> u16 {
        2
    }

    fn remember(&self, view: &View, _pins: u8, _ended: Option<&Frame>) -> u16 {
        if view.word() == Some("mulligan") { 1 } else { view.memory() }
    }
}
