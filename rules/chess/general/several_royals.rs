use houserules::chess::prelude::*;

rule! {
    /// A side's last piece of a kind is royal: it may not be left under attack.
    pub struct SeveralRoyals: Check + Restriction {
        /// Each such kind, with spaces between them. Letters that are written together count as one
        /// kind.
        kinds: String = "Q",
        /// How many of a kind a side may have, and all still be royal.
        most: u8 = 1 in 1..=255,
        /// Whether a side that has more is in check when all of them are attacked.
        duple: bool = false,
        /// Whether a move can destroy the mover's own. It may not, and one that destroys the enemy's
        /// need not answer a check.
        fragile: bool = false,
        /// Whether one that touches an enemy one is safe, as in atomic chess.
        safe_touching: bool = false,
        /// The pieces that cannot capture while they are royal, and so then give no check.
        harmless: Letters = "-",
    }
    id = "several-royals";
    examples = ["e4,d5,Qg4" => "ILLEGAL_MOVE"];
}

impl SeveralRoyals {
    fn kinds(&self, view: &View, side: Colour) -> impl Iterator<Item = Squares> {
        self.kinds.split_whitespace().map(move |kind| {
            view.side(side)
                & view.kinds(if kind == "*" { Letters::ALL } else { kind.chars().collect() })
        })
    }

    fn royals(&self, view: &View, side: Colour) -> Squares {
        self.kinds(view, side).filter(|kind| kind.len() <= self.most.into()).collect()
    }
}

impl Check for SeveralRoyals {
    fn is_in_check(&self, view: &View, side: Colour) -> bool {
        let has_lost_one = |side| self.kinds(view, side).any(|kind| kind.len() < self.most.into());
        if self.fragile && (has_lost_one(side) || has_lost_one(!side)) {
            return has_lost_one(side);
        }
        let shelter: Squares =
            self.royals(view, !side).filter(|_| self.safe_touching).map(Squares::around).collect();
        let harmless = self.royals(view, !side) & view.kinds(self.harmless);
        let is_attacked = |square| {
            let mut attackers = view.side(!side) & !harmless;
            !shelter.contains(square)
                && view.is_attacked_by(square, !side)
                && attackers.any(|from| view.attacks(from).contains(square))
        };
        let mut all: Squares = self.kinds(view, side).collect();
        self.royals(view, side).any(is_attacked)
            || (self.duple && !all.is_empty() && all.all(is_attacked))
    }

    fn warning(&self) -> String {
        "a royal piece would be attacked, or lost".into()
    }
}

/// A piece's promoted form counts only once it has been made, so it cannot answer a check.
impl Restriction for SeveralRoyals {
    fn restrict(&self, view: &View, moves: &mut Moves) {
        moves.retain(|chosen| {
            let is_a_form = |new: Piece| view.demoted(new) != new;
            !(chosen.moves_a_piece() && chosen.promotion.is_some_and(is_a_form)) || {
                let mut unpromoted = **view;
                let piece = unpromoted.set(chosen.from, None);
                unpromoted.set(chosen.to, piece);
                !view.of(&unpromoted).is_check()
            }
        });
    }

    fn reason(&self) -> String {
        self.warning()
    }
}

variant_option!(65, |variant| {
    let (is_on, duple) =
        (variant.flag("extinctionPseudoRoyal", false), variant.flag("dupleCheck", false));
    let kinds = variant.kinds("extinctionPieceTypes", &[]);
    let letters = |kind: &String| if kind == "*" { Letters::ALL } else { variant.letters(&[kind]) };
    let kinds = Vec::from_iter(
        kinds.iter().map(letters).filter(|it| !it.is_empty()).map(|it| it.to_string()),
    );
    let most = variant.number("extinctionPieceCount", 0).min(254) + 1;
    if is_on && !kinds.is_empty() {
        let (explodes, petrifies) = (variant.has("blast"), variant.has("petrify"));
        let harmless = variant.piece_set("petrifyOnCaptureTypes", &[]);
        variant
            .add("several-royals")
            .set("kinds", kinds.join(" "))
            .set("most", most)
            .set("duple", duple);
        variant
            .set("fragile", explodes || petrifies)
            .set("safe-touching", explodes)
            .set("harmless", harmless);
        let heeds_checks = !variant.flag("checking", true)
            || !variant.flag("dropChecks", true)
            || variant.flag("checkCounting", false);
        if heeds_checks && variant.has("royalty") {
            variant
                .refuse("extinctionPseudoRoyal", "beside a king, with a rule about giving check");
        }
    }
});

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::a_spare_one_may_be_left_attacked(
        "4k3/8/8/8/8/2n5/P7/1Q1QK3 w => a3",
        "player 2 to move"
    )]
    #[case::the_last_one_may_not("4k3/8/8/8/8/2n5/P7/3QK3 w => a3", "ILLEGAL_MOVE")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::SeveralRoyals>(given, expected);
    }
}
