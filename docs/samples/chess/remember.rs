use houserules::chess::prelude::*;

rule! {
    /// Each player may pass three times.
    pub struct ThreePasses: Remember + SpecialMove {}
    id = "three-passes";
    examples = ["pass,e5,pass,e4,pass,d5,pass" => "BAD_SQUARE", "pass" => "player 2 to move"];
}

impl Remember for ThreePasses {
    fn size(&self) -> u16 {
        4
    }

    fn remember(&self, made: &Made, side: Colour) -> u16 {
        made.before.memory(side) + u16::from(side == made.mover() && made.chosen.is_pass())
    }

    fn describe(&self, passes: u16) -> Option<String> {
        Some(format!("{passes} of 3 passes used"))
    }
}

impl SpecialMove for ThreePasses {
    fn add(&self, view: &View, moves: &mut Vec<Move>) {
        if view.memory(view.turn()) < 3 {
            moves.push(Move::pass());
        }
    }

    fn gives_check(&self) -> bool {
        false
    }
}
