//! Making, listing and counting moves, from the tables. [`plain`](super::plain) must agree.

use multiversion::multiversion;

use super::pieces::Kind;
use super::safety::Duties;
use super::{Board, Chess, Colour, Move, Moves, Piece, Square, Squares, View};

/// The stage at which all the rules that offer or forbid moves have had their say.
const EVERY_RULE: usize = usize::MAX;

impl Chess {
    #[inline(always)]
    pub(super) fn view<'a>(&'a self, board: &'a Board) -> View<'a> {
        View { chess: self, board, stage: EVERY_RULE }
    }

    /// The part of a move that the pieces make. Returns the one that is captured.
    #[inline(always)]
    fn move_pieces(&self, board: &mut Board, chosen: Move) -> Option<Piece> {
        if self.effects.is_empty() {
            board.shift(chosen)
        } else {
            self.move_with_effects(board, chosen, |_| ())
        }
    }

    /// A copy of the board with the pieces moved, and the turn not yet passed.
    #[inline(always)]
    pub(super) fn tried(&self, board: &Board, chosen: Move) -> Board {
        let mut after = *board;
        self.move_pieces(&mut after, chosen);
        after
    }

    /// Tells `note` of each effect that applies.
    pub(super) fn move_with_effects(
        &self,
        board: &mut Board,
        chosen: Move,
        mut note: impl FnMut(&'static str),
    ) -> Option<Piece> {
        let before = *board;
        let captured = board.shift(chosen);
        for rule in &self.effects {
            if rule.triggers(&before).meets(Squares::from(chosen.to) | chosen.taken) {
                rule.apply(board, chosen, captured);
                note(rule.id);
            }
        }
        captured
    }

    #[inline(always)]
    pub(super) fn advance(&self, board: &mut Board, chosen: Move) {
        let mover = board.turn;
        let is_pawn_push = self.is_pawn(board.get(chosen.from)) & chosen.goes_forwards(mover);
        let is_capture = self.move_pieces(board, chosen).is_some();
        board.clock = if is_pawn_push | is_capture { 0 } else { board.clock.saturating_add(1) };
        board.move_number = board.move_number.saturating_add((mover == Colour::Black).into());
        board.repetitions = 1;
        board.turn = !mover;
        if self.tally.as_ref().is_some_and(|rule| rule.counts(&self.view(board))) {
            board.tallies[mover as usize] = board.tallies[mover as usize].saturating_sub(1);
        }
    }

    /// Puts the legal moves in `moves`, whether or not the game has ended.
    pub(super) fn list_moves(&self, board: &Board, moves: &mut Moves) {
        self.list_moves_up_to(EVERY_RULE, board, moves);
    }

    /// The same, if the set had only its first `stage` rules that offer or forbid moves.
    pub(super) fn list_moves_up_to(&self, stage: usize, board: &Board, moves: &mut Moves) {
        self.generate::<false>(stage, board, moves);
    }

    #[inline(always)]
    fn count_moves(&self, board: &Board, moves: &mut Moves) -> u64 {
        if self.ending(&self.view(board)).is_some() {
            0
        } else if self.restrictions.is_empty() {
            (self.generate::<true>(EVERY_RULE, board, moves) + moves.others.len()) as u64
        } else {
            self.generate::<false>(EVERY_RULE, board, moves);
            moves.count() as u64
        }
    }

    /// With `COUNTS`, some moves are not listed, and their number is returned.
    #[inline(always)]
    fn generate<const COUNTS: bool>(
        &self,
        stage: usize,
        board: &Board,
        moves: &mut Moves,
    ) -> usize {
        moves.clear();
        let (own, occupied, royal) =
            (board.side(board.turn), board.occupied(), self.royal(board, board.turn));
        let (mut duties, mut triggers, mut counted) = (Duties::none(), Squares::NONE, 0);
        if let Some(royal) = royal {
            self.find_duties(board, royal, &mut duties);
            triggers = self.effects.iter().map(|rule| rule.triggers(board)).collect();
            if self.has_special_checks {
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
        let mut burdened =
            if doubtful.is_empty() { duties.pinned | Squares::from_iter(royal) } else { own };
        for kind in &self.kinds[board.turn as usize] {
            let (tables, pieces) = (&*kind.tables, board.kind(kind.piece.letter()) & own);
            burdened |= pieces & kind.needs_care;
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
            let Some(kind) = self.kind_on(board, from) else { continue };
            let targets = kind.tables.targets(from, own, immune, occupied);
            let (allowed, unsure) = match royal == Some(from) {
                true if targets.is_empty() => continue,
                true if self.has_unusual_lines => (Squares::NONE, Squares::ALL),
                true => (!self.danger(board, from), triggers),
                false if duties.doubtful.contains(from) => (Squares::NONE, Squares::ALL),
                false => (duties.allowed(from), doubtful),
            };
            let sure = targets & allowed & !unsure;
            add(moves, from, sure & !kind.zone);
            for to in sure & kind.zone | targets & unsure {
                self.add_if_safe(
                    board,
                    kind,
                    Move::new(from, to),
                    royal.filter(|_| unsure.contains(to)),
                    moves,
                );
            }
        }
        self.add_specials(stage, board, royal, moves);
        for (place, rule) in (self.specials.len()..stage).zip(&self.restrictions) {
            rule.restrict(&View { chess: self, board, stage: place }, moves);
        }
        counted + shifted
    }

    /// Adds a move, or each promotion that it leads to, unless it exposes `royal`.
    #[inline]
    pub(super) fn add_if_safe(
        &self,
        board: &Board,
        kind: &Kind,
        offer: Move,
        royal: Option<Square>,
        moves: &mut Moves,
    ) {
        let is_safe = |&chosen: &Move| royal.is_none_or(|royal| self.is_safe(board, royal, chosen));
        if kind.zone.contains(offer.to) {
            let promotions =
                kind.choices.iter().map(|&choice| Move { promotion: Some(choice), ..offer });
            moves.others.extend(promotions.filter(is_safe));
        } else if is_safe(&offer) {
            moves.others.push(offer);
        }
    }
}

/// How many sequences there are of as many moves as `lists` has room for.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub(super) fn perft(chess: &Chess, board: &Board, lists: &mut [Moves]) -> u64 {
    let Some((moves, deeper)) = lists.split_first_mut() else { return 1 };
    if deeper.is_empty() {
        return chess.count_moves(board, moves);
    } else if chess.ending(&chess.view(board)).is_some() {
        return 0;
    }
    chess.list_moves(board, moves);
    let (mut nodes, mut next) = (0, *board);
    for chosen in moves.iter() {
        chess.advance(&mut next, chosen);
        nodes += match deeper {
            [last] => chess.count_moves(&next, last),
            _ => perft(chess, &next, deeper),
        };
        if chosen.special == 0 && chess.effects.is_empty() {
            next.take_back(chosen, board);
        } else {
            next = *board;
        }
    }
    nodes
}
