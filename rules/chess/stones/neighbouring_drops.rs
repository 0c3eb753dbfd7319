use houserules::chess::prelude::*;

rule! {
    /// A piece must be dropped next to one of its own side's.
    pub struct NeighbouringDrops: DropMove {}
    id = "neighbouring-drops";
    within = "ataxx";
    examples = ["P@d4" => "ILLEGAL_MOVE"];
}

impl DropMove for NeighbouringDrops {
    fn squares(&self, _view: &View, _letter: char) -> Squares {
        Squares::NONE
    }

    fn bars(&self, view: &View, _letter: char) -> Squares {
        !view.side(view.turn()).map(Squares::around).collect::<Squares>()
    }
}

variant_option!(57, |variant| {
    if variant.is("enclosingDrop", "ataxx") && variant.has("drop-zone") {
        variant.add("neighbouring-drops");
    }
});
