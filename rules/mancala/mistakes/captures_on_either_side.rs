use houserules::mancala::prelude::*;

rule! {
    /// A last stone in an empty pit of the opponent's captures too.
    pub struct CapturesOnEitherSide: Capture {}
    id = "captures-on-either-side";
    mistake_in = "facing-capture";
    examples = ["1,0,0,0,3,1,0,0,1,0,0,0,0,0/1 => 4" => "1,0,0,0,0,0,4,0,1,0,0,0,0,0"];
}

impl Capture for CapturesOnEitherSide {
    fn captures(&self, sown: &Sown) -> Pits {
        let (last, facing) = (sown.last, sown.last.facing());
        if last.is_pit_of(Side::Other) && sown.in_pit(last) == 1 && sown.in_pit(facing) > 0 {
            Pits::from_iter([last, facing])
        } else {
            Pits::NONE
        }
    }
}
