//! Which of the features in `tables.rs` a position has. Much of a search's time is spent here.

use arrayvec::ArrayVec;
use kernel::learning::Input;
use multiversion::multiversion;

use super::Knowledge;
use super::geometry::Place;
use super::habits::hint;
use super::tables::{COUNTS, HINTS, KindTables, NEAR, POINTS_PER_HINT};
use crate::roles::bitboard::{Bitboard, LARGE, SMALL};
use crate::roles::piece::piece_index;
use crate::{Board, Chess, Colour, Piece, Square, Squares};

impl Knowledge {
    /// Puts the features of `board` in `input`.
    #[inline]
    pub fn survey(&self, chess: &Chess, board: &Board, input: &mut Input) {
        let survey = if chess.is_small { survey::<SMALL> } else { survey::<LARGE> };
        survey(self, chess, board, input);
    }

    /// The feature for `piece` on `square`.
    #[inline(always)]
    pub fn square_feature(&self, piece: Piece, square: Square) -> u16 {
        let place = self.geometry.place(piece.colour(), square);
        self.tables.squares[piece_index(Some(piece))] + self.geometry.number(place) as u16
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn survey<const WORDS: usize>(known: &Knowledge, chess: &Chess, board: &Board, input: &mut Input) {
    let (mut mover, mut other) = (Army::<WORDS>::new(board.turn), Army::new(!board.turn));
    mover.muster(known, chess, board);
    other.muster(known, chess, board);
    input.phase = ((mover.material + other.material) as f32 / known.tables.whole_material).min(1.0);
    for (features, [own, enemy]) in
        input.features.iter_mut().zip([[&mover, &other], [&other, &mover]])
    {
        features.clear();
        let side =
            Side { known, chess, board, own, enemy, to_move: (own.side == board.turn).into() };
        side.add_pieces(features);
        side.add_whole(features);
    }
}

/// One side's pieces, and what they attack.
struct Army<const WORDS: usize> {
    side: Colour,
    pieces: Bitboard<WORDS>,
    pawns: Bitboard<WORDS>,
    king: Option<Square>,
    material: i32,
    /// What each piece attacks, kind by kind.
    each: ArrayVec<Bitboard<WORDS>, 256>,
    /// For each kind, what it attacks together with all that are cheaper.
    up_to: ArrayVec<Bitboard<WORDS>, 26>,
    by_pawns: Bitboard<WORDS>,
    by_any: Bitboard<WORDS>,
    by_two: Bitboard<WORDS>,
}

impl<const WORDS: usize> Army<WORDS> {
    #[inline(always)]
    fn new(side: Colour) -> Self {
        let [pieces, pawns, by_pawns, by_any, by_two] = [Bitboard::NONE; 5];
        let (each, up_to) = (ArrayVec::new(), ArrayVec::new());
        Self { side, pieces, pawns, king: None, material: 0, each, up_to, by_pawns, by_any, by_two }
    }

    #[inline(always)]
    fn muster(&mut self, known: &Knowledge, chess: &Chess, board: &Board) {
        let (side, occupied) = (self.side, Bitboard::<WORDS>::from(board.occupied()));
        self.pieces = board.side(side).into();
        self.king =
            known.tables.sides[side as usize].king.and_then(|it| board.first_piece(side, it));
        for tables in &known.tables.kinds[side as usize] {
            let kind = &chess.pieces.kinds[side as usize][tables.kind];
            let (pieces, mut by_kind) =
                (self.pieces & board.kind(kind.piece.letter()), Bitboard::NONE);
            for from in pieces {
                let attacks = kind.tables.attacks.get(from, occupied);
                self.by_two |= (self.by_any | by_kind) & attacks;
                by_kind |= attacks;
                self.each.push(attacks);
            }
            self.by_any |= by_kind;
            self.up_to.push(self.by_any);
            self.pawns |= pieces.only_if(tables.is_pawn);
            self.by_pawns |= by_kind.only_if(tables.is_pawn);
            let held = board.pockets.count(kind.piece);
            self.material += tables.worth * (pieces.len() as i32 + i32::from(held));
        }
    }

    #[inline(always)]
    fn around_its_king(&self) -> Bitboard<WORDS> {
        self.king.map_or(Bitboard::NONE, |king| Squares::around(king).into())
    }
}

struct Side<'a, const WORDS: usize> {
    known: &'a Knowledge,
    chess: &'a Chess,
    board: &'a Board,
    own: &'a Army<WORDS>,
    enemy: &'a Army<WORDS>,
    /// 1 if it is this side's move.
    to_move: usize,
}

impl<const WORDS: usize> Side<'_, WORDS> {
    #[inline(always)]
    fn add_pieces(&self, features: &mut Vec<u16>) {
        let Self { known, chess, board, own, enemy, to_move } = *self;
        let (side, occupied) = (own.side, Bitboard::<WORDS>::from(board.occupied()));
        let kings = [own.king, enemy.king].map(|king| Some(known.geometry.place(side, king?)));
        let (siege, mut each) = (enemy.around_its_king(), own.each.iter());
        for tables in &known.tables.kinds[side as usize] {
            let piece = chess.pieces.kinds[side as usize][tables.kind].piece;
            let pieces = own.pieces & board.kind(piece.letter());
            let held = board.pockets.count(piece);
            if held > 0 {
                features.push(feature(tables.pocket, capped(held.into())));
            } else if pieces.is_empty() {
                continue;
            }
            let by_cheaper =
                tables.cheaper.checked_sub(1).map_or(Bitboard::NONE, |it| enemy.up_to[it]);
            let (open, mut by_kind) = (!(own.pieces | by_cheaper), Bitboard::NONE);
            let standing = 18 * usize::from(pieces.len() == 1) + to_move;
            for (square, &attacks) in pieces.zip(&mut each) {
                by_kind |= attacks;
                let place = known.geometry.place(side, square);
                let on = |squares: Bitboard<WORDS>| usize::from(squares.contains(square));
                let (threat, guard) =
                    (on(enemy.by_any) + on(by_cheaper), on(own.by_any) + on(own.by_pawns));
                let activity = 4 * capped((attacks & open).len()) + (attacks & siege).len().min(3);
                features.extend([
                    feature(tables.square, known.geometry.number(place)),
                    feature(tables.by_kings[0], seen_from(kings[0], place)),
                    feature(tables.by_kings[1], seen_from(kings[1], place)),
                    feature(
                        tables.file,
                        32 * usize::from(place.rank) + self.pawns_around(place, occupied),
                    ),
                    feature(tables.activity, activity),
                    feature(tables.safety, 6 * threat + 2 * guard + standing),
                ]);
            }
            let reach = (by_kind & !own.pieces) | (!occupied).only_if(held > 0);
            features.extend([
                feature(tables.count, capped(pieces.len())),
                feature(tables.checks, 2 * self.checks(tables, reach, occupied) + to_move),
            ]);
        }
    }

    /// A piece has a free way if the three lowest bits are 0.
    #[inline(always)]
    fn pawns_around(&self, place: &Place, occupied: Bitboard<WORDS>) -> usize {
        let (own, enemy) = (self.own.pawns, self.enemy.pawns);
        let [in_front, ahead, flanks_ahead, flanks_behind] = place.regions::<WORDS>();
        usize::from(own.meets(ahead))
            | usize::from(enemy.meets(ahead)) << 1
            | usize::from(enemy.meets(flanks_ahead)) << 2
            | usize::from(own.meets(flanks_behind)) << 3
            | usize::from(occupied.meets(in_front)) << 4
    }

    /// 1 if a piece of this kind could attack the enemy king from somewhere in its `reach`, and 2 if
    /// it would be safe there. The enemy's piece of that kind stands in for it, moving backwards.
    #[inline(always)]
    fn checks(
        &self,
        tables: &KindTables,
        reach: Bitboard<WORDS>,
        occupied: Bitboard<WORDS>,
    ) -> usize {
        let Some(king) = self.enemy.king else { return 0 };
        let backwards = &self.chess.pieces.kinds[self.enemy.side as usize][tables.kind];
        let checks = backwards.tables.attacks.get(king, occupied) & reach;
        usize::from(!checks.is_empty()) + usize::from(checks.meets(!self.enemy.by_any))
    }

    #[inline(always)]
    fn add_whole(&self, features: &mut Vec<u16>) {
        let Self { known, chess, board, own, enemy, to_move } = *self;
        let tables = &known.tables.sides[own.side as usize];
        let attacked = enemy.around_its_king() & own.by_any;
        let siege = [attacked, attacked & !enemy.by_two, attacked & enemy.pieces];
        features.extend([
            feature(tables.turn, 2 * usize::from(board.moves_made > 0) + to_move),
            feature(tables.army, capped(own.pieces.len())),
            feature(tables.siege[0], 2 * siege[0].len() + to_move),
            feature(tables.siege[1], 2 * siege[1].len() + to_move),
            feature(tables.siege[2], 2 * siege[2].len() + to_move),
        ]);
        for (&table, rule) in tables.memories.iter().zip(&chess.rules.rememberers) {
            let memory = rule.slot.get(board.memories[own.side as usize]);
            features.push(feature(table, capped(memory.into())));
        }
        if let Some(table) = tables.hint {
            let (hint, most) = (hint(chess, board, own.side, own.material), HINTS as i32 / 2);
            features.push(feature(
                table,
                ((hint / POINTS_PER_HINT).clamp(-most, most) + most) as usize,
            ));
        }
    }
}

/// Where `place` is, seen from a king. With no king, it is where the king would be.
#[inline(always)]
fn seen_from(king: Option<&Place>, place: &Place) -> usize {
    let king = king.unwrap_or(place);
    let up = (usize::from(place.rank) + NEAR).saturating_sub(king.rank.into()).min(2 * NEAR);
    up * (NEAR + 1) + usize::from(place.file.abs_diff(king.file)).min(NEAR)
}

#[inline(always)]
fn feature(table: u16, index: usize) -> u16 {
    table.wrapping_add(index as u16)
}

#[inline(always)]
fn capped(count: usize) -> usize {
    count.min(COUNTS - 1)
}
