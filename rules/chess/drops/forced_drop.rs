use houserules::chess::prelude::*;

rule! {
    /// A player who has a piece in their pocket must drop, if they can.
    pub struct ForcedDrop: Restriction {
        /// The pieces that force this.
        pieces: Letters = "*",
    }
    id = "forced-drop";
    within = "crazyhouse";
    examples = ["4k3/8/8/8/8/8/8/4K3[N] w => Kd1" => "ILLEGAL_MOVE"];
}

impl Restriction for ForcedDrop {
    fn restrict(&self, _view: &View, moves: &mut Moves) {
        let is_due = |chosen: Move| {
            chosen.dropped().is_some_and(|piece| self.pieces.contains(piece.letter()))
        };
        if moves.iter().any(is_due) {
            moves.retain(is_due);
        }
    }

    fn reason(&self) -> String {
        "you must drop a piece".into()
    }
}

variant_option!(75, |variant| {
    let pieces = variant.piece_set("mustDropType", &["*"]);
    if variant.flag("mustDrop", false) {
        variant.add("forced-drop").set("pieces", pieces);
    }
});
