use houserules::mancala::prelude::*;

rule! {
    /// A capture of fewer than three stones is called off.
    pub struct SmallFry: Reprieve {}
    id = "small-fry";
    examples = ["1,0,0,0,0,2,0,3,0,0,0,1,0,0/1 => 0" => "0,1,0,0,0,2,0,3,0,0,0,1,0,0"];
}

impl Reprieve for SmallFry {
    fn spares(&self, sown: &Sown, captured: Pits) -> bool {
        let taken = sown.last.onwards().filter(|&bin| captured.contains(bin));
        taken.map(|pit| sown.in_pit(pit)).sum::<u16>() < 3
    }
}
