use houserules::mancala::prelude::*;

rule! {
    /// A capture takes the opponent's pit that has the same place in its row, and not the facing one.
    pub struct CapturesWrongPit: Capture {}
    id = "captures-wrong-pit";
    mistake_in = "facing-capture";
    fills = "facing-capture";
    examples = ["1,0,0,0,0,2,0,3,4,0,0,5,0,0/1 => 0" => "0,0,0,0,0,2,5,3,0,0,0,5,0,0"];
}

impl Capture for CapturesWrongPit {
    fn captures(&self, sown: &Sown) -> Pits {
        let was_empty = sown.last.is_pit_of(Side::Own) && sown.in_pit(sown.last) == 1;
        match sown.row(Side::Other).find(|pit| pit.place() == sown.last.place()) {
            Some(pit) if was_empty && sown.in_pit(pit) > 0 => Pits::from_iter([sown.last, pit]),
            _ => Pits::NONE,
        }
    }
}
