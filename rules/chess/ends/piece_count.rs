use houserules::chess::prelude::*;

rule! {
    /// A game that would be drawn goes to the side whose pieces on the board count for more.
    pub struct PieceCount: TieBreak {
        /// Each piece's letter, once for each point that it is worth. If this is empty, each is worth 1.
        points: String = "",
        /// How many half points Black is given.
        komi: i16 = 0,
    }
    id = "piece-count";
    examples = ["7k/8/8/8/8/8/8/K4Q2 w => Qf7" => "player 1 wins"];
}

impl TieBreak for PieceCount {
    fn winner(&self, view: &View) -> Option<Colour> {
        let [white, black] = Colour::BOTH.map(|side| match self.points.as_str() {
            "" => view.side(side).len(),
            points => points
                .chars()
                .filter(char::is_ascii_alphabetic)
                .map(|it| view.pieces(side, it).len())
                .sum(),
        });
        let lead = 2 * (white as i64 - black as i64) - i64::from(self.komi);
        (lead != 0).then_some(if lead > 0 { Colour::White } else { Colour::Black })
    }
}

variant_option!(113, |variant| {
    if variant.is("materialCounting", "unweighted") {
        variant.add("piece-count");
    } else if variant.is("materialCounting", "janggi") {
        let worth = [
            ("rook", 13),
            ("janggiCannon", 7),
            ("horse", 5),
            ("janggiElephant", 3),
            ("wazir", 3),
            ("soldier", 2),
        ];
        let points = worth.map(|(kind, points)| {
            String::from_iter(variant.letters(&[kind]).iter()).repeat(points)
        });
        variant.add("piece-count").set("points", points.join(" ")).set("komi", 3);
    }
});
