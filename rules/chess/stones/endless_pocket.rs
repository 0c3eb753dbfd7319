use houserules::chess::prelude::*;

rule! {
    /// A pocket never runs out: a piece that is dropped is replaced at once.
    pub struct EndlessPocket: Pocket {}
    id = "endless-pocket";
    within = "crazyhouse";
    examples = ["4k3/8/8/8/8/8/8/4K3[N] w => N@a1" => "4k3/8/8/8/8/8/8/N3K3[N]"];
}

impl Pocket for EndlessPocket {
    fn gains(&self, made: &Made) -> Option<Piece> {
        made.chosen.dropped()
    }
}

variant_option!(56, |variant| {
    if variant.flag("freeDrops", false) && variant.has("drop-zone") {
        variant.add("endless-pocket");
    }
});
