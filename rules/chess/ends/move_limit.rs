use houserules::chess::prelude::*;

rule! {
    /// The game is drawn when each side has made so many moves with no capture and no pawn move.
    pub struct MoveLimit: Draw {
        /// How many.
        moves: u16 = 50 in 1..=10000,
    }
    id = "move-limit";
    examples = ["4k3/8/8/8/8/8/P7/4K3 w - - 99 80 => Kd1" => "draw"];
}

impl Draw for MoveLimit {
    fn is_drawn(&self, view: &View) -> bool {
        view.clock() >= 2 * u32::from(self.moves)
    }
}

variant_option!(100, |variant| {
    if let moves @ 1.. = variant.number("nMoveRule", 50) {
        variant.add("move-limit").set("moves", moves);
    }
});
