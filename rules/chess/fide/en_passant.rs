use houserules::chess::prelude::*;

rule! {
    /// A pawn that has just stepped two squares from its second rank may be captured by another
    /// pawn, as if it had stepped only one.
    pub struct EnPassant: SpecialMove {}
    id = "en-passant";
    needs = ["pawn"];
    examples = ["e4,a6,e5,d5,exd6" => "rnbqkbnr/1pp1pppp/p2P4/8/8/8/PPPP1PPP/RNBQKBNR"];
}

/// The square that a pawn has passed over, if this move was its double step.
fn passed_square(view: &View, from: Square, to: Square) -> Option<Square> {
    let rank = |square: Square| view.shape().rank_of(!view.turn(), square);
    let is_straight_or_diagonal = matches!(from.file().abs_diff(to.file()), 0 | 2);
    if rank(from) != 1 || rank(to) != 3 || !is_straight_or_diagonal {
        return None;
    }
    let passed =
        view.shape().seen_by(!view.turn(), Square::new(from.file().midpoint(to.file()), 2)?);
    (!view.has_piece(passed)).then_some(passed)
}

/// It is apart from `add`, which is then quick in the many positions that have no double step.
#[inline(never)]
fn add_captures(view: &View, from: Square, victim: Square, moves: &mut Vec<Move>) {
    let Some(passed) = passed_square(view, from, victim) else { return };
    let pawns = view.pieces(view.turn(), 'P') & Squares::rank(victim.rank());
    let captors = pawns.filter(|&pawn| view.attacks(pawn).contains(passed));
    moves.extend(captors.map(|pawn| Move::new(pawn, passed).taking(victim)));
}

impl SpecialMove for EnPassant {
    fn add(&self, view: &View, moves: &mut Vec<Move>) {
        if let Some((from, to)) = view.last_move()
            && view.get(to) == Piece::new(!view.turn(), 'P')
            && from.rank().abs_diff(to.rank()) == 2
        {
            add_captures(view, from, to, moves);
        }
    }

    fn why_not(&self, view: &View, from: Square, to: Square) -> Option<String> {
        let beside = Square::new(to.file(), from.rank())?;
        let is_meant = view.kind('P').contains(from)
            && (view.attacks(from) & !view.occupied()).contains(to)
            && view.pieces(!view.turn(), 'P').contains(beside);
        is_meant.then(|| {
            format!(
                "the pawn on {} has not just stepped two squares from its second rank",
                view.name(beside)
            )
        })
    }

    fn gives_check(&self) -> bool {
        false
    }

    fn moves_pawns_freely(&self) -> bool {
        false
    }

    fn memory(&self) -> Option<Memory> {
        Some(Memory::LastMove)
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::black_captures_too(
        "a3,e5,a4,e4,d4,exd3",
        "rnbqkbnr/pppp1ppp/8/8/P7/3p4/1PP1PPPP/RNBQKBNR"
    )]
    #[case::the_chance_passes_after_one_move("e4,a6,e5,d5,a3,a5,e5d6", "ILLEGAL_MOVE")]
    #[case::two_single_steps_do_not_count("e4,d6,e5,d5,e5d6", "ILLEGAL_MOVE")]
    #[case::only_a_pawn_is_captured_so("4k3/3r4/8/4P3/8/8/8/4K3 b => Rd5,e5d6", "ILLEGAL_MOVE")]
    #[case::not_if_both_pawns_shield_the_king(
        "7k/8/8/K2pP2r/8/8/8/8 w - d6 => exd6",
        "ILLEGAL_MOVE"
    )]
    #[case::the_fen_names_the_square_only_if_the_capture_is_legal(
        "e4",
        "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"
    )]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::EnPassant>(given, expected);
    }
}
