use houserules::mancala::prelude::*;

rule! {
    /// One player never captures.
    pub struct OnePlayerNeverCaptures: Reprieve {
        /// Which player it is.
        player: u8 = 1 in 1..=2,
    }
    id = "one-player-never-captures";
    mistake_in = "facing-capture";
    examples = ["1,0,0,0,0,2,0,3,0,0,0,5,0,0/1 => 0" => "0,1,0,0,0,2,0,3,0,0,0,5,0,0"];
}

impl Reprieve for OnePlayerNeverCaptures {
    fn spares(&self, sown: &Sown, _captured: Pits) -> bool {
        sown.mover() + 1 == usize::from(self.player)
    }
}
