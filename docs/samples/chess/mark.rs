use houserules::chess::prelude::*;

rule! {
    /// A piece that has captured is a veteran.
    pub struct Veterans: Mark {}
    id = "veterans";
    examples = ["e4,d5,exd5" => "rnbqkbnr/ppp1pppp/8/3P^4/8/8/PPPP1PPP/RNBQKBNR"];
}

impl Mark for Veterans {
    fn sign(&self) -> char {
        '^'
    }

    fn marks(&self, made: &Made) -> Squares {
        let veterans = made.after.marked('^');
        if made.captured.is_some() { veterans | made.chosen.to } else { veterans }
    }
}
