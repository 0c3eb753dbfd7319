use houserules::chess::prelude::*;

rule! {
    /// The game ends when the same position has arisen so many times.
    pub struct RepetitionLimit: Draw + TieBreak {
        /// How many.
        times: u8 = 3 in 2..=100,
        /// What that is for the player to move: a win, a loss or a draw.
        fate: Fate = "draw",
        /// Whether that is White's fate, whoever is to move.
        of_white: bool = false,
    }
    id = "repetition-limit";
    examples = ["Nf3,Nf6,Ng1,Ng8,Nf3,Nf6,Ng1,Ng8" => "draw"];
}

impl Draw for RepetitionLimit {
    fn is_drawn(&self, view: &View) -> bool {
        view.repetitions() >= self.times.into()
    }
}

impl TieBreak for RepetitionLimit {
    fn winner(&self, view: &View) -> Option<Colour> {
        match self.fate.of(if self.of_white { Colour::White } else { view.turn() }) {
            Finish::Win(winner) if self.is_drawn(view) => Some(winner),
            _ => None,
        }
    }
}

variant_option!(112, |variant| {
    let fate = variant.word("nFoldValue", &["draw", "win", "loss"]);
    let of_white = variant.flag("nFoldValueAbsolute", false);
    if let times @ 1.. = variant.number("nFoldRule", 3) {
        variant
            .add("repetition-limit")
            .set("times", times.max(2))
            .set("fate", fate)
            .set("of-white", of_white);
    }
});
