//! The tables that `engine/bulk_count.rs` reads.

use std::sync::Arc;

use super::features::Features;
use super::move_tables::MoveTables;
use super::pieces::{Kind, Pieces};
use super::protection::Protections;
use crate::roles::installed::Rules;
use crate::roles::piece::piece_index;
use crate::{Board, Square, Squares};

/// The most pieces that may aim at one square, and so pin another.
pub(crate) const MOST_PINS: usize = 96;

/// Each piece's tables, by its [`piece_index`]. Only a set that can be counted in this way has
/// them.
pub(crate) struct BulkCounter([Arc<MoveTables>; 64]);

impl BulkCounter {
    /// Returns `None` if the set has a rule that this way of counting would overlook.
    pub fn new(
        rules: &Rules,
        pieces: &Pieces,
        protections: &Protections,
        features: &Features,
    ) -> Option<Box<Self>> {
        let is_ordinary = |kind: &Kind| {
            let is_promoting_royal = pieces.is_royal(kind.piece) && !kind.promotion_zone.is_empty();
            let is_always_promoted =
                kind.widest_zone == kind.promotion_zone && !kind.counts_leaving;
            !kind.tables.has_irregular_attacks && !is_promoting_royal && is_always_promoted
        };
        let has_ordinary_pieces =
            pieces.all_kinds().all(is_ordinary) && !features.has_own_side_lines;
        let aiming_at = |square: Square| {
            pieces
                .all_kinds()
                .map(|kind| kind.tables.attack_sources[square.index()])
                .collect::<Squares>()
                .len()
        };
        let has_room_for_pins = rules.shape.squares().all(|square| aiming_at(square) <= MOST_PINS);
        let moves_only_move_pieces =
            !(features.has_placements || features.has_side_effects || features.watches_moves);
        let lines_decide_legality =
            !features.has_special_checks && !features.filters_moves && protections.rules.is_empty();
        if !(has_room_for_pins
            && has_ordinary_pieces
            && moves_only_move_pieces
            && lines_decide_legality)
        {
            return None;
        }
        // Any tables will do for an index that no piece has.
        let any = pieces.all_kinds().next()?;
        let tables = std::array::from_fn(|index| {
            let kind = pieces.all_kinds().find(|kind| piece_index(Some(kind.piece)) == index);
            kind.unwrap_or(any).tables.clone()
        });
        Some(Box::new(Self(tables)))
    }

    #[inline(always)]
    pub fn tables_on<const WORDS: usize>(&self, board: &Board, square: Square) -> &MoveTables {
        &self.0[piece_index(board.get_within::<WORDS>(square))]
    }
}
