use houserules::chess::prelude::*;

rule! {
    /// A player who is in check and has no move wins, loses or draws.
    pub struct MateResult: Impasse {
        /// Which of those.
        fate: Fate = "win",
    }
    id = "mate-result";
    fills = "checkmate";
    examples = ["f3,e5,g4,Qh4" => "player 1 wins"];
}

impl Impasse for MateResult {
    fn finish(&self, view: &View) -> Option<Finish> {
        view.is_check().then(|| self.fate.of(view.turn()))
    }
}

variant_option!(92, |variant| match variant.word("checkmateValue", &["loss", "win", "draw"]) {
    _ if !variant.has("royalty") && !variant.has("check") => {}
    "loss" => _ = variant.add("checkmate"),
    fate => _ = variant.add("mate-result").set("fate", fate),
});
