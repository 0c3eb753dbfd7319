use houserules::chess::prelude::*;

rule! {
    /// A player who is stalemated loses.
    pub struct StalemateLoses: Impasse {}
    id = "stalemate-loses";
    fills = "stalemate";
    examples = ["k7/8/8/1Q6/8/8/8/4K3 w => Qb6" => "player 1 wins"];
}

impl Impasse for StalemateLoses {
    fn finish(&self, view: &View) -> Option<Finish> {
        (!view.is_check()).then_some(Finish::Win(!view.turn()))
    }
}
