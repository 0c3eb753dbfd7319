use houserules::chess::prelude::*;

rule! {
    /// The board has a hole on d4. In place of a move, a player may pass, or build a wall.
    pub struct Siege: Layout + SpecialMove + Neutral {}
    id = "siege";
    examples = ["pass,@e5" => "player 1 to move"];
}

impl Layout for Siege {
    fn squares(&self) -> Squares {
        !(Squares::file(3) & Squares::rank(3))
    }
}

impl SpecialMove for Siege {
    fn add(&self, _view: &View, moves: &mut Vec<Move>) {
        moves.push(Move::pass());
    }
}

impl Neutral for Siege {
    fn glyph(&self) -> char {
        '▦'
    }

    fn squares(&self, view: &View) -> Squares {
        view.vacant()
    }
}
