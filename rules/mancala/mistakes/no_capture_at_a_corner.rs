use houserules::mancala::prelude::*;

rule! {
    /// A last stone in one of the four pits at the ends of the rows never captures.
    pub struct NoCaptureAtACorner: Reprieve {
        /// Which pit it is, counted the way that stones are sown.
        corner: u8 = 1 in 1..=4,
    }
    id = "no-capture-at-a-corner";
    mistake_in = "facing-capture";
    examples = ["0,0,0,0,1,8,0,1,1,1,1,1,1,0/1 => 5" => "1,0,0,0,1,0,1,2,2,2,2,2,2,0"];
}

impl Reprieve for NoCaptureAtACorner {
    fn spares(&self, sown: &Sown, _captured: Pits) -> bool {
        let corner = usize::from(self.corner - 1);
        let mut row = sown.row(Side::Own);
        let pit = if corner % 2 == 0 { row.next() } else { row.last() };
        sown.mover() == corner / 2 && pit == Some(sown.last)
    }
}
