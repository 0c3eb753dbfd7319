use houserules::chess::prelude::*;
use houserules::chess::{Variant, VariantPiece};

rule! {
    /// A piece of your own, which moves as its Betza code says.
    ///
    /// Add one copy for each such piece, as in `betza-piece as zebra`.
    pub struct BetzaPiece: Movement {
        /// Its letter in a FEN.
        letter: char = 'X',
        /// How it moves, in Betza notation.
        betza: String = "WD",
        /// What players call it. Without this, it has the name of its copy of this rule.
        name: String = "",
        /// The symbols for White's piece and for Black's. Without them, it is drawn as its letter.
        glyphs: String = "",
        /// Whether moving it forwards starts the count of moves for a draw again.
        pawn: bool = false,
        /// The letter of the piece whose promoted form it is, or `-`.
        promoted_from: Letters = "-",
    }
    id = "betza-piece";
    examples = ["a1" => "a2 a3 b1 c1"];
}

impl Movement for BetzaPiece {
    fn letter(&self) -> char {
        self.letter
    }

    fn lines(&self, from: Square) -> Vec<Line> {
        betza(from, &self.betza)
    }

    fn glyphs(&self) -> Option<[char; 2]> {
        Vec::from_iter(self.glyphs.chars()).try_into().ok()
    }

    fn is_pawn(&self) -> bool {
        self.pawn
    }

    fn piece_name(&self) -> Option<String> {
        Some(self.name.clone()).filter(|name| !name.is_empty())
    }

    fn promoted_from(&self) -> Option<char> {
        self.promoted_from.iter().next()
    }
}

/// The pieces that have rules of their own, with their letters, moves and symbols.
const ORTHODOX: [(&str, char, &str, &str); 6] = [
    ("king", 'K', "K", "♔♚"),
    ("queen", 'Q', "Q", "♕♛"),
    ("rook", 'R', "R", "♖♜"),
    ("bishop", 'B', "B", "♗♝"),
    ("knight", 'N', "N", "♘♞"),
    ("pawn", 'P', "fmWfceFifmnD", "♙♟"),
];

/// How the piece that this key declares moves.
fn moves_of(key: &str) -> Option<&'static str> {
    Some(match key {
        "aiwok" => "RNF",
        "alfil" => "A",
        "amazon" => "QN",
        "archbishop" => "BN",
        "banner" => "RcpRnN",
        "bers" => "RF",
        "biskni" => "mBcN",
        "breakthrough" => "fmWfF",
        "cannon" => "mRcpR",
        "centaur" => "KN",
        "chancellor" => "RN",
        "clobber" => "cW",
        "commoner" => "K",
        "dragonHorse" => "BW",
        "elephant" => "nA",
        "fers" => "F",
        "fersAlfil" => "FA",
        "gold" => "WfF",
        "horse" => "nN",
        "immobile" => "",
        "janggiCannon" => "pR",
        "janggiElephant" => "nZ",
        "knibis" => "mNcB",
        "kniroo" => "mNcR",
        "lance" => "fR",
        "rookni" => "mRcN",
        "shogiKnight" => "fN",
        "shogiPawn" => "fW",
        "silver" => "FfW",
        "soldier" => "fsW",
        "wazir" => "W",
        _ if key.strip_prefix("customPiece").is_some_and(|it| it.parse::<u8>().is_ok()) => "",
        _ => ORTHODOX.iter().find(|(kind, ..)| *kind == key)?.2,
    })
}

fn add(variant: &mut Variant, piece: &VariantPiece, is_pawn: bool) {
    let orthodox = ORTHODOX.iter().find(|(name, ..)| *name == piece.name);
    if let Some(&(id, letter, betza, _)) = orthodox
        && (piece.letter, &*piece.betza, is_pawn) == (letter, betza, letter == 'P')
    {
        variant.add(id);
        return;
    }
    variant.add(&format!("betza-piece as {}", piece.name.replace(' ', "-")));
    variant.set("letter", piece.letter).set("betza", &piece.betza).set("name", &piece.name);
    variant.set("glyphs", orthodox.map_or("", |it| it.3)).set("pawn", is_pawn);
    variant.set("promoted-from", Letters::from_iter(piece.promoted_from));
}

/// The piece's code as [`betza`] must be given it, or `None` if Fairy-Stockfish leaves out some of
/// those moves. There, a hopper's range is counted from where it starts.
fn as_meant(piece: &VariantPiece) -> Option<String> {
    let parts = piece.betza_parts().into_iter().map(|(letters, capital, count)| {
        let (hops, is_a_step) = (letters.contains(['p', 'g']), "WFKRBQ".contains(capital));
        let is_known = match (letters.contains('n'), hops) {
            (true, _) => "NAZJD".contains(capital),
            (_, true) => is_a_step,
            _ => count.is_empty() || is_a_step || capital == "N",
        };
        let in_all = if hops && count.parse::<u8>().is_ok_and(|most| most > 1) { "t" } else { "" };
        is_known.then(|| [in_all, letters, capital, count].concat())
    });
    parts.collect()
}

variant_option!(1, |variant| {
    variant.declare_pieces(moves_of);
    for (index, piece) in variant.pieces.clone().iter().enumerate() {
        match as_meant(piece) {
            Some(betza) => variant.pieces[index].betza = betza,
            None => variant.refuse(
                &piece.kind,
                "with a lame leap, a ride or a hop that Fairy-Stockfish lacks",
            ),
        }
    }
});

variant_option!(10, |variant| {
    let keys = "pawnTypes|nMoveRuleTypes|nMoveRuleTypes<Side>";
    let pawns = variant.both(keys, |variant, keys, _| variant.piece_set(keys, &["pawn"]));
    for piece in variant.pieces.clone() {
        add(variant, &piece, pawns.iter().any(|pawns| pawns.contains(piece.letter)));
    }
});
