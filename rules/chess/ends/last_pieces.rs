use houserules::chess::prelude::*;

rule! {
    /// The game ends when a side has only so many pieces of some kind left, its pocket included.
    pub struct LastPieces: Ending {
        /// Each such kind, with spaces between them. Letters that are written together count as one
        /// kind, and `*` is all the pieces together.
        kinds: String = "N",
        /// How few end the game.
        count: u8 = 0,
        /// How many of that kind the other side must still have.
        other_count: u8 = 0,
        /// Whether the side has one more move, in which to bring the other down to that too.
        may_reply: bool = false,
        /// What that is for the side with so few: a win, a loss or a draw.
        fate: Fate = "loss",
    }
    id = "last-pieces";
    examples = ["1n2k3/8/8/8/8/8/8/1R2K1N1 w => Rxb8" => "player 1 wins"];
}

fn count(board: &Board, side: Colour, kind: Letters) -> usize {
    let held = board.pocket(side).filter(|piece| kind.contains(piece.letter()));
    (board.side(side) & board.kinds(kind)).len() + held.count()
}

impl Ending for LastPieces {
    fn finish(&self, view: &View) -> Option<Finish> {
        let has_run_out = |&side: &Colour| {
            let needed =
                usize::from(self.other_count) + usize::from(self.may_reply && side == view.turn());
            self.kinds.split_whitespace().any(|kind| {
                let kind = if kind == "*" { Letters::ALL } else { kind.chars().collect() };
                count(view, side, kind) <= self.count.into() && count(view, !side, kind) >= needed
            })
        };
        [!view.turn(), view.turn()].into_iter().find(has_run_out).map(|side| self.fate.of(side))
    }
}

variant_option!(80, |variant| {
    let fate = variant.word("extinctionValue", &["none", "win", "loss", "draw"]);
    let kinds = variant.kinds("extinctionPieceTypes", &[]);
    let letters = |kind: &String| if kind == "*" { Letters::ALL } else { variant.letters(&[kind]) };
    let kinds = Vec::from_iter(kinds.iter().map(|kind| letters(kind).to_string()));
    let (count, other_count) = (
        variant.number("extinctionPieceCount", 0),
        variant.number("extinctionOpponentPieceCount", 0),
    );
    let may_reply = variant.flag("extinctionClaim", false);
    // Royal pieces are lost by checkmate, unless a blast can reach them.
    let can_be_lost = !variant.has("several-royals") || variant.has("blast");
    if fate != "none" && !kinds.is_empty() && can_be_lost {
        variant
            .add("last-pieces")
            .set("kinds", kinds.join(" "))
            .set("count", count)
            .set("other-count", other_count);
        variant.set("may-reply", may_reply).set("fate", fate);
    }
});
