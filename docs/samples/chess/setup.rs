use houserules::chess::prelude::*;

rule! {
    /// Each side starts with a king and eight pawns.
    pub struct PawnsOnly: Setup {}
    id = "pawn-war";
    examples = ["" => "4k3/pppppppp/8/8/8/8/PPPPPPPP/4K3"];
}

impl Setup for PawnsOnly {
    fn placement(&self, _seed: u64) -> String {
        "4k3/pppppppp/8/8/8/8/PPPPPPPP/4K3".into()
    }
}
