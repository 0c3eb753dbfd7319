use houserules::chess::prelude::*;

rule! {
    /// The game starts from this position, but may be set up with its first rank in any order, so
    /// castling is written as the king's move to its rook.
    pub struct StartPosition: Setup {
        /// A FEN's first three fields: the pieces, the side to move, and the rights to castle.
        placement: String = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq",
    }
    id = "start-position";
    examples = ["4k3/8/8/8/8/8/8/1K5R w K => b1h1" => "4k3/8/8/8/8/8/8/5RK1"];
}

impl Setup for StartPosition {
    fn placement(&self, _seed: u64) -> String {
        self.placement.clone()
    }

    fn shuffles(&self) -> bool {
        true
    }
}

variant_option!(200, |variant| {
    let usual = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq";
    let fen = variant.text("startFen").unwrap_or(usual.into());
    let mut fields = fen.split_whitespace();
    let mut pieces = fields.next().unwrap_or_default().replace("[]", "").replace("[-]", "");
    if variant.has("endless-pocket") && !pieces.contains('[') {
        let letters = String::from_iter(variant.pieces.iter().map(|piece| piece.letter));
        pieces += &format!("[{letters}{}]", letters.to_lowercase());
    }
    let letters: Letters = variant.pieces.iter().map(|piece| piece.letter).collect();
    if let Some(letter) = pieces.chars().find(|&it| it.is_alphabetic() && !letters.contains(it)) {
        variant.refuse("startFen", &format!("with `{letter}`, since no piece has that letter"));
    }
    let turn = fields.next().unwrap_or("w");
    let rights =
        fields.next().filter(|field| field.starts_with(char::is_alphabetic)).unwrap_or("-");
    let rule = if variant.flag("chess960", false) { "start-position" } else { "usual-setup" };
    variant.add(rule).set("placement", format!("{pieces} {turn} {rights}"));
});
