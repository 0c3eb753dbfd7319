use houserules::chess::prelude::*;

rule! {
    /// A piece may not be dropped on a square that shares a side with an enemy's, as in Snort.
    pub struct ShyDrops: DropMove {}
    id = "shy-drops";
    within = "crazyhouse";
    examples = ["4k3/8/8/8/8/8/8/4K3[N] w => N@d8" => "ILLEGAL_MOVE"];
}

impl DropMove for ShyDrops {
    fn squares(&self, _view: &View, _letter: char) -> Squares {
        Squares::NONE
    }

    fn bars(&self, view: &View, _letter: char) -> Squares {
        let beside = |it: Square| {
            Squares::around(it) & (Squares::file(it.file()) | Squares::rank(it.rank()))
        };
        view.side(!view.turn()).map(beside).collect()
    }
}

variant_option!(57, |variant| {
    if variant.is("enclosingDrop", "snort") && variant.has("drop-zone") {
        variant.add("shy-drops");
    }
});
