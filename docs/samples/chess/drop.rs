use houserules::chess::prelude::*;

rule! {
    /// A piece from the pocket may be put on its side's first rank.
    pub struct Reserves: DropMove {}
    id = "reserves";
    examples = ["4k3/8/8/8/8/8/8/4K3[R] w => R@a1" => "4k3/8/8/8/8/8/8/R3K3[]"];
}

impl DropMove for Reserves {
    fn squares(&self, view: &View, _letter: char) -> Squares {
        view.shape().rank(view.turn(), 0)
    }
}
