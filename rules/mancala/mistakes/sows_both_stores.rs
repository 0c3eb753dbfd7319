use houserules::mancala::prelude::*;

rule! {
    /// One player sows into the other's store too.
    pub struct SowsBothStores: Modifier {
        /// Which player it is.
        player: u8 = 1 in 1..=2,
    }
    id = "sows-both-stores";
    mistake_in = "store-sowing";
    examples = ["0,0,0,0,1,8,0,1,1,1,1,1,1,0/1 => 5" => "0,0,0,0,1,0,1,2,2,2,2,2,2,1"];
}

impl Modifier for SowsBothStores {
    fn lap(&self, hand: &Hand, lap: Vec<Bin>) -> Vec<Bin> {
        if hand.board().mover() + 1 == usize::from(self.player) {
            hand.from.onwards().collect()
        } else {
            lap
        }
    }
}
