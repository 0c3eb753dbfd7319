use houserules::mancala::prelude::*;

rule! {
    /// A player may sow a pit the other way round.
    pub struct EitherWay: SpecialMove + Modifier {}
    id = "either-way";
    examples = ["back:5" => "4,5,5,5,5,0,0,4,4,4,4,4,4,0"];
}

impl SpecialMove for EitherWay {
    fn word(&self) -> &'static str {
        "back"
    }

    fn action(&self) -> Action {
        Action::Sow
    }
}

impl Modifier for EitherWay {
    fn lap(&self, hand: &Hand, lap: Vec<Bin>) -> Vec<Bin> {
        if hand.word() != Some("back") {
            return lap;
        }
        hand.from.backwards().skip(1).chain([hand.from]).filter(|bin| lap.contains(bin)).collect()
    }
}
