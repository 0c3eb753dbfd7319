use houserules::chess::prelude::*;

rule! {
    /// The four centre squares are a lake.
    pub struct Lake: Layout {}
    id = "lake";
    examples = ["e4" => "BAD_SQUARE"];
}

impl Layout for Lake {
    fn squares(&self) -> Squares {
        !((Squares::file(3) | Squares::file(4)) & (Squares::rank(3) | Squares::rank(4)))
    }
}
