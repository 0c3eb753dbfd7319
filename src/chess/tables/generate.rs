//! Listing and counting moves, from the tables. [`plain`](crate::state::plain) must agree.

use crate::roles::view::EVERY_RULE;

use crate::tables::king_safety::Duties;
use crate::tables::pieces::Kind;
use crate::{Board, Chess, Move, Moves, Square, Squares};

impl Chess {
    /// Puts the legal moves in `moves`, whether or not the game has ended.
    pub(crate) fn list_moves(&self, board: &Board, moves: &mut Moves) {
        self.list_moves_up_to(EVERY_RULE, board, moves);
    }

    /// The same, if the set had only its first `stage` rules that offer or forbid moves.
    pub(crate) fn list_moves_up_to(&self, stage: usize, board: &Board, moves: &mut Moves) {
        self.generate::<false>(stage, board, moves);
    }

    /// With `COUNTS`, some moves are not listed, and their number is returned.
    #[inline(always)]
    pub(super) fn generate<const COUNTS: bool>(
        &self,
        stage: usize,
        board: &Board,
        moves: &mut Moves,
    ) -> usize {
        moves.clear();
        let may_place = self.features.has_placements && stage > self.rules.placing_stage();
        let mut counted = 0;
        if !(may_place && self.is_neutral_due(board)) {
            counted += self.add_own_moves::<COUNTS>(stage, board, moves);
        }
        if may_place {
            counted += self.add_neutrals::<COUNTS>(board, moves);
        }
        for (place, rule) in
            self.rules.staged_restrictions().take_while(|(place, _)| *place < stage)
        {
            self.ask_at(place, rule, board, |view| rule.restrict(view, moves));
        }
        counted
    }

    /// Adds the moves and drops of the mover's pieces.
    #[inline(always)]
    fn add_own_moves<const COUNTS: bool>(
        &self,
        stage: usize,
        board: &Board,
        moves: &mut Moves,
    ) -> usize {
        let (own, occupied, royal) =
            (board.side(board.turn), board.occupied(), self.pieces.royal(board, board.turn));
        let (mut duties, mut triggers, mut counted) = (Duties::none(), Squares::NONE, 0);
        if let Some(royal) = royal {
            if !self.shelter(board, !board.turn).contains(royal) {
                self.pieces.find_duties(board, royal, &mut duties);
            }
            triggers = self
                .rules
                .effects
                .iter()
                .map(|rule| self.ask(rule, board, |view| rule.triggers(view)))
                .collect();
            if self.features.tests_every_move {
                triggers = Squares::ALL;
            }
        }
        let immune = self.immune(board);
        let (untouchable, doubtful) = (own | immune, duties.doubtful | triggers);
        let mut add = |moves: &mut Moves, from, targets: Squares| match COUNTS {
            true => counted += targets.len(),
            false => moves.plain.push((from, targets)),
        };

        // Most pieces need only answer any check.
        let mut shifted = 0;
        let mut burdened = duties.pinned | duties.suspects | Squares::from_iter(royal);
        burdened |= own.only_if(!doubtful.is_empty());
        for kind in &self.pieces.kinds[board.turn as usize] {
            let (tables, pieces) = (&*kind.tables, board.kind(kind.piece.letter()) & own);
            burdened |= pieces & kind.slow_squares;
            if COUNTS && let Some(shifts) = &tables.shifts {
                shifted +=
                    shifts.count(pieces & !burdened, occupied, duties.answers & !untouchable);
                continue;
            }
            for from in pieces & !burdened {
                let targets = tables.usual_targets(from, untouchable, occupied);
                add(moves, from, targets & duties.answers);
            }
        }
        for from in burdened & own {
            let Some(kind) = self.pieces.kind_on(board, from) else { continue };
            let targets = kind.tables.targets(from, own, immune, occupied);
            let (allowed, unsure) = match royal == Some(from) {
                true if targets.is_empty() => continue,
                true if self.features.has_unusual_lines => (Squares::NONE, Squares::ALL),
                true => {
                    (!self.pieces.danger(board, from) | self.shelter(board, !board.turn), triggers)
                }
                false if duties.suspects.contains(from) => (Squares::NONE, Squares::ALL),
                false => (duties.allowed(from), doubtful),
            };
            let sure = targets & allowed & !unsure;
            add(moves, from, sure & !kind.promotion_zone);
            for to in sure & kind.promotion_zone | targets & unsure {
                self.add_if_safe(
                    board,
                    kind,
                    Move::new(from, to),
                    royal.filter(|_| unsure.contains(to)),
                    moves,
                );
            }
        }
        self.add_specials(stage, board, royal, Squares::NONE, moves);
        if self.features.has_placements && stage > self.rules.placing_stage() {
            counted += self.add_drops::<COUNTS>(board, duties.answers, doubtful, moves);
        }
        counted + shifted
    }

    /// Adds a move, or each promotion that it leads to, unless it exposes `royal`.
    #[inline(always)]
    pub(crate) fn add_if_safe(
        &self,
        board: &Board,
        kind: &Kind,
        offer: Move,
        royal: Option<Square>,
        moves: &mut Moves,
    ) {
        let promotes = kind.promotion_zone.contains(offer.to);
        for index in 0..if promotes { kind.promotions.len() } else { 1 } {
            let promotion = if promotes { Some(kind.promotions[index]) } else { offer.promotion };
            let chosen = Move { promotion, ..offer };
            match royal {
                Some(royal) if !self.is_safe(board, royal, chosen) => {}
                _ => moves.others.push(chosen),
            }
        }
    }
}
