use houserules::chess::prelude::*;

rule! {
    /// Instead of moving, a player may build a wall, until there are four.
    pub struct Wall: Neutral {}
    id = "wall";
    examples = ["@e6,e5" => "ILLEGAL_MOVE", "@e6,d5" => "player 1 to move"];
}

impl Neutral for Wall {
    fn glyph(&self) -> char {
        '■'
    }

    fn squares(&self, view: &View) -> Squares {
        if view.neutral().len() < 4 { view.vacant() } else { Squares::NONE }
    }
}
