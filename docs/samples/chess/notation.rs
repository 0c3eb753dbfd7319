use houserules::chess::prelude::*;

rule! {
    /// A square is two digits: its file and its rank.
    pub struct Postal: Notation {}
    id = "postal";
    examples = ["5254" => "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR"];
}

impl Notation for Postal {
    fn spelling(&self) -> Spelling {
        Spelling::ALGEBRAIC.files(['1', '2', '3', '4', '5', '6', '7', '8'])
    }
}
