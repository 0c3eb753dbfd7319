use houserules::chess::prelude::*;

rule! {
    /// A player who is not in check and has no move wins, loses or draws.
    pub struct StalemateResult: Impasse {
        /// Which of those.
        fate: Fate = "loss",
        /// Whether that befalls the side with fewer pieces instead. With as many, it is a draw.
        by_count: bool = false,
    }
    id = "stalemate-result";
    fills = "stalemate";
    examples = ["7k/8/8/8/8/8/8/K4Q2 w => Qf7" => "player 1 wins"];
}

impl Impasse for StalemateResult {
    fn finish(&self, view: &View) -> Option<Finish> {
        let [own, other] = [view.turn(), !view.turn()].map(|side| view.side(side).len());
        (!view.is_check()).then(|| match self.by_count {
            true if own == other => Finish::Draw,
            true if own > other => self.fate.of(!view.turn()),
            _ => self.fate.of(view.turn()),
        })
    }
}

variant_option!(93, |variant| {
    let fate = variant.word("stalemateValue", &["draw", "win", "loss"]);
    let by_count = variant.flag("stalematePieceCount", false);
    variant.add("stalemate-result").set("fate", fate).set("by-count", by_count);
});
