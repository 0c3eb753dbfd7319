use houserules::chess::prelude::*;
use houserules::chess::{Variant, VariantPiece};

rule! {
    /// A piece must become another on some squares, and may on others.
    ///
    /// Add one copy for each piece. Black's ranks are counted from Black's side.
    pub struct ZonePromotion: Promotion {
        /// The piece's letter.
        piece: char = 'N',
        /// What White's may become.
        white_choices: Letters = "Q",
        /// What Black's may become.
        black_choices: Letters = "Q",
        /// Where White's must be promoted.
        white_must: Squares = "*8",
        /// Where Black's must be.
        black_must: Squares = "*8",
        /// Where White's may be promoted.
        white_may: Squares = "*7",
        /// Where Black's may be.
        black_may: Squares = "*7",
        /// Whether a move that begins on such a square counts too.
        on_leaving: bool = false,
    }
    id = "zone-promotion";
    examples = ["7k/8/8/2N5/8/8/P7/4K3 w => c5b7q" => "7k/1Q6/8/8/8/8/P7/4K3"];
}

impl Promotion for ZonePromotion {
    fn zone(&self) -> (char, Squares) {
        (self.piece, self.white_must)
    }

    fn black_zone(&self) -> Squares {
        self.black_must
    }

    fn choices(&self) -> String {
        self.white_choices.iter().collect()
    }

    fn black_choices(&self) -> String {
        self.black_choices.iter().collect()
    }

    fn optional_zone(&self, side: Colour) -> Squares {
        side.pick(self.white_may, self.black_may)
    }

    fn counts_leaving(&self) -> bool {
        self.on_leaving
    }
}

/// What a variant says of promotion, each pair for White and for Black.
struct Promotions {
    zones: [Squares; 2],
    pawns: [Letters; 2],
    choices: [Letters; 2],
    pawns_must: bool,
    pieces_must: bool,
    demotes: bool,
    avoids_dead_ends: bool,
}

/// The same for one side's piece.
struct Side {
    choices: Letters,
    must: Squares,
    may: Squares,
    /// Where it may not go, since it could neither stay as it is nor be promoted.
    barred: Squares,
}

impl Promotions {
    fn read(variant: &mut Variant) -> Self {
        let keys = "pawnTypes|promotionPawnTypes|promotionPawnTypes<Side>";
        Self {
            zones: variant.promotion_zones(),
            pawns: variant.both(keys, |variant, keys, _| variant.piece_set(keys, &["pawn"])),
            choices: variant.promotion_choices(),
            pawns_must: variant.flag("mandatoryPawnPromotion", true),
            // Where that is only on a capture, another rule says when it must be.
            pieces_must: variant.flag("mandatoryPiecePromotion", false)
                & !variant.flag("piecePromotionOnCapture", false),
            demotes: variant.flag("pieceDemotion", false),
            avoids_dead_ends: variant.flag("immobilityIllegal", false),
        }
    }

    fn add(&self, variant: &mut Variant, piece: &VariantPiece) {
        let form = variant.pieces.iter().find(|other| other.promoted_from == Some(piece.letter));
        let other_form =
            form.map(|form| form.letter).or(piece.promoted_from.filter(|_| self.demotes));
        let is_pawn = |side: usize| {
            let is_named = piece.kind == "pawn" || self.pawns[side].contains(piece.letter);
            is_named && piece.promoted_from.is_none() && !variant.has("sittuyin-promotion")
        };
        let are_pawns = [is_pawn(0), is_pawn(1)];
        let [white, black] = Colour::BOTH.map(|colour| {
            let side = colour as usize;
            let choices =
                self.choices[side].iter().filter(|&it| are_pawns[side] && it != piece.letter);
            let choices: Letters = choices.chain(other_form).collect();
            let is_forced = if are_pawns[side] {
                self.pawns_must
            } else {
                self.pieces_must && other_form.is_some()
            };
            let dead = if self.avoids_dead_ends {
                variant.dead_ends(piece, colour)
            } else {
                Squares::NONE
            };
            let zone = if choices.is_empty() { Squares::NONE } else { self.zones[side] };
            let unpromoted_may_not =
                dead | if is_forced { self.zones[side] } else { Squares::NONE };
            let [must, may] =
                [zone & unpromoted_may_not, zone].map(|it| variant.seen_by(colour, it));
            Side { choices, must, may, barred: unpromoted_may_not & !zone & variant.board() }
        });
        if !(white.barred | black.barred).is_empty() && !piece.betza.is_empty() {
            variant
                .add(&piece.copy_of("no-stopping"))
                .set("piece", piece.letter)
                .set("white", white.barred)
                .set("black", black.barred);
        }
        if !(white.may | black.may).is_empty() {
            let or_else = |own: Letters, other| if own.is_empty() { other } else { own };
            variant.add(&piece.copy_of("zone-promotion")).set("piece", piece.letter);
            variant
                .set("white-choices", or_else(white.choices, black.choices))
                .set("black-choices", or_else(black.choices, white.choices));
            variant.set("white-must", white.must).set("black-must", black.must);
            variant.set("white-may", white.may).set("black-may", black.may);
            variant.set("on-leaving", other_form.is_some() && piece.kind != "pawn");
        }
    }
}

variant_option!(31, |variant| {
    let promotions = Promotions::read(variant);
    for piece in variant.pieces.clone() {
        promotions.add(variant, &piece);
    }
});

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::it_may_stay_as_it_is("7k/8/8/2N5/8/8/P7/4K3 w => c5b7", "7k/1N6/8/8/8/8/P7/4K3")]
    #[case::but_not_on_the_last_rank("7k/8/2N5/8/8/8/P7/4K3 w => c6b8", "ILLEGAL_MOVE")]
    #[case::black_counts_from_its_own_side(
        "7k/8/8/8/2n5/8/P7/7K b => Nb2=Q",
        "7k/8/8/8/8/8/Pq6/7K"
    )]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::ZonePromotion>(given, expected);
    }
}
