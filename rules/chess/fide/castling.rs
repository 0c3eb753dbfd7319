use houserules::chess::prelude::*;

rule! {
    /// The king moves to the g-file or the c-file, and the rook on that side lands next to it,
    /// towards the centre.
    ///
    /// Neither piece may have moved, and the squares that they cross must be empty. The king may
    /// not be in check, or cross a square that is attacked. On a narrower board, the last file but
    /// one counts as the g-file.
    pub struct Castling: SpecialMove {}
    id = "castling";
    needs = ["king", "rook"];
    examples = ["4k3/8/8/8/8/8/8/4K2R w K => O-O" => "4k3/8/8/8/8/8/8/5RK1"];
}

enum Obstacle {
    Piece(Square),
    Attack(Square),
}

/// The move with this rook, or what is in its way, for a king that is not in check and has nothing
/// between it and the rook.
#[inline(always)]
fn castle(view: &View, king: Square, rook: Square) -> Option<Result<Move, Obstacle>> {
    let short = view.shape().files().checked_sub(2)?;
    let (king_file, rook_file) = if rook > king { (short, short.checked_sub(1)?) } else { (2, 3) };
    let king_to = Square::new(king_file, king.rank())?;
    let rook_to = Square::new(rook_file, king.rank())?;
    let (left, right) = (king.min(rook), king.max(rook));
    let mut in_the_way = None;
    // In Chess960, they may land outside the pair of squares that they start on.
    let (low, high) = (king_to.min(rook_to), king_to.max(rook_to));
    if low < left {
        in_the_way = view.piece_beside(left, false).filter(|&piece| piece >= low);
    }
    if in_the_way.is_none() && high > right {
        in_the_way = view.piece_beside(right, true).filter(|&piece| piece <= high);
    }
    if let Some(square) = in_the_way {
        return Some(Err(Obstacle::Piece(square)));
    }
    // Whether the king is safe where it lands is judged as for any move.
    let files = king.file().min(king_file) + 1..king.file().max(king_file);
    let mut passed = files.filter_map(|file| Square::new(file, king.rank()));
    Some(match passed.find(|&square| view.is_unsafe(square)) {
        Some(square) => Err(Obstacle::Attack(square)),
        None => Ok(Move::new(king, king_to).with_partner(rook, rook_to)),
    })
}

/// It is apart from `add`, which is then quick in the many positions where the king has moved.
#[inline(never)]
fn add_both_ways(view: &View, king: Square, moves: &mut Vec<Move>) {
    for to_the_right in [false, true] {
        if let Some(rook) = view.piece_beside(king, to_the_right)
            && view.has_unmoved(rook, view.turn(), 'R')
            && !view.is_check()
        {
            moves.extend(castle(view, king, rook).and_then(Result::ok));
        }
    }
}

impl SpecialMove for Castling {
    fn add(&self, view: &View, moves: &mut Vec<Move>) {
        if let Some(king) = view.unmoved_at_home(view.turn(), 'K') {
            add_both_ways(view, king, moves);
        }
    }

    fn why_not(&self, view: &View, king: Square, to: Square) -> Option<String> {
        let home = view.shape().rank(view.turn(), 0);
        let rooks = view.pieces(view.turn(), 'R') & home;
        let is_meant = rooks.contains(to) || king.distance(to) == 2 && home.contains(to);
        if !is_meant || !(view.kind('K') & home).contains(king) {
            return None;
        } else if !view.unmoved().contains(king) {
            return Some("the king has moved, or has lost its right to castle".into());
        }
        let Some(rook) = (rooks & view.unmoved()).find(|&rook| (rook > king) == (to > king)) else {
            return Some("that rook has moved".into());
        };
        let between = view.piece_beside(king.min(rook), true).filter(|&it| it != king.max(rook));
        Some(match between.map(Obstacle::Piece).or(castle(view, king, rook)?.err()) {
            Some(Obstacle::Piece(square)) => {
                format!("the piece on {} is in the way", view.name(square))
            }
            _ if view.is_check() => "the king may not castle out of check".into(),
            Some(Obstacle::Attack(square)) => {
                format!("the king would pass through attack on {}", view.name(square))
            }
            None => return None,
        })
    }

    fn gives_check(&self) -> bool {
        false
    }

    fn moves_pawns_freely(&self) -> bool {
        false
    }

    fn memory(&self) -> Option<Memory> {
        Some(Memory::Unmoved)
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::black_castles_long("r3k3/8/8/8/8/8/8/4K3 b q => e8c8", "2kr4/8/8/8/8/8/8/4K3")]
    #[case::not_out_of_check("4r1k1/8/8/8/8/8/8/4K2R w K => O-O", "ILLEGAL_MOVE")]
    #[case::not_through_attack("5rk1/8/8/8/8/8/8/4K2R w K => O-O", "ILLEGAL_MOVE")]
    #[case::not_into_check("4k1r1/8/8/8/8/8/8/4K2R w K => O-O", "ILLEGAL_MOVE")]
    #[case::the_rook_may_pass_through_attack(
        "1r2k3/8/8/8/8/8/8/R3K3 w Q => O-O-O",
        "player 2 to move"
    )]
    #[case::not_past_a_piece_beside_the_rook("4k3/8/8/8/8/8/8/RN2K3 w Q => O-O-O", "ILLEGAL_MOVE")]
    #[case::not_after_the_rook_has_come_back(
        "4k3/8/8/8/8/8/8/4K2R w K => Rh2,Kd8,Rh1,Ke8,O-O",
        "ILLEGAL_MOVE"
    )]
    #[case::not_after_the_king_has_come_back(
        "4k3/8/8/8/8/8/8/4K2R w K => Ke2,Kd8,Ke1,Ke8,O-O",
        "ILLEGAL_MOVE"
    )]
    #[case::a_move_ends_one_right_only(
        "4k3/8/8/8/8/8/8/R3K2R w KQ => Rh2",
        "4k3/8/8/8/8/8/7R/R3K3 b Q - 1 1"
    )]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::Castling>(given, expected);
    }
}
