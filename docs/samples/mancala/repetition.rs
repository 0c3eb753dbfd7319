use houserules::mancala::prelude::*;

rule! {
    /// The game ends when a position arises for the third time.
    pub struct ThirdTime: Repetition {}
    id = "third-time";
    within = "oware";
    examples = ["0,0,0,0,0,1,23,0,0,0,0,0,1,23/1 => 5,12,0,7,1,8,2,9,3,10,4,11,5,12,0,7,1,8,2,9,3,10,4,11" => "draw"];
}

impl Repetition for ThirdTime {
    fn times(&self) -> u8 {
        3
    }
}
