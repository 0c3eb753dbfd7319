//! One thread's walk of the tree: fail-soft negamax with a null window.
//!
//! An extra turn means that a child may have the same mover as its parent. So a value is negated only
//! when the mover changes.

use std::sync::atomic::AtomicI8;
use std::sync::atomic::Ordering::Relaxed;

use kernel::allocation;
use smallvec::SmallVec;

use super::{Abort, BUSY_SLOTS, EXACT, LONGEST_LINE, NullWindowSearch, child_depth};
use crate::MAX_PITS;
use crate::roles::Stones;
use crate::search::transposition::Entry;

impl NullWindowSearch<'_> {
    /// A bound on the position's value to `player`. If it is at least `beta` it is a lower bound, and
    /// otherwise an upper bound.
    pub fn test(
        &mut self,
        player: u8,
        stones: &Stones,
        beta: i32,
        depth: u8,
    ) -> Result<i32, Abort> {
        loop {
            self.stop.store(false, Relaxed);
            self.busy.iter().for_each(|slot| slot.store(0, Relaxed));
            let work = || {
                let found = Worker::run(self, player, stones, beta, depth);
                self.stop.store(true, Relaxed);
                found
            };
            // A search to a set depth stays on one thread, so that a seeded game repeats.
            let found = if depth == EXACT { rayon::broadcast(|_| work()) } else { vec![work()] };
            if let Some(bound) = found.iter().find_map(|found| found.ok()) {
                return Ok(bound);
            }
            if found.contains(&Err(Abort::GaveUp)) {
                return Err(Abort::GaveUp);
            }
            // The threads stopped so that a table could grow. What they found is still in it.
            self.grow(depth);
        }
    }
}

struct Worker<'a> {
    search: &'a NullWindowSearch<'a>,
    positions: u64,
    /// The question at the root, for reports of progress.
    root_beta: i32,
    root_depth: u8,
}

/// A position that one move leads to.
#[derive(Clone, Copy)]
struct Child {
    stones: Stones,
    key: u64,
    /// Its static evaluation.
    standing: i32,
    /// The code of the move that leads here.
    code: u8,
}

/// A child whose value is in the endgame database.
struct EndgameChild<'a> {
    entry: &'a AtomicI8,
    /// 1 if the same player moves there, or else -1.
    sign: i32,
    standing: i32,
    code: u8,
}

impl Worker<'_> {
    /// Answers [`NullWindowSearch::test`] on this thread.
    fn run(
        search: &NullWindowSearch,
        player: u8,
        stones: &Stones,
        beta: i32,
        depth: u8,
    ) -> Result<i32, Abort> {
        let mut worker = Worker { search, positions: 0, root_beta: beta, root_depth: depth };
        worker.search_for(player, stones, search.key(stones), beta, depth, 0)
    }

    /// A bound on the value to `player`, who need not be the mover. A value is at least `beta` exactly
    /// when the opponent's is not at least `1 - beta`.
    #[inline(always)]
    fn search_for(
        &mut self,
        player: u8,
        stones: &Stones,
        key: u64,
        beta: i32,
        depth: u8,
        ply: usize,
    ) -> Result<i32, Abort> {
        let (sign, beta) = if stones.mover == player { (1, beta) } else { (-1, 1 - beta) };
        match self.static_bound(stones, beta, depth) {
            Some(bound) => Ok(sign * bound),
            None => Ok(sign * self.search_node(stones, key, beta, depth, ply)?),
        }
    }

    /// A bound that needs no search: the position is a leaf, or the stones in play are too few to
    /// change the answer.
    #[inline(always)]
    fn static_bound(&self, stones: &Stones, beta: i32, depth: u8) -> Option<i32> {
        let (standing, swing) = self.search.value_and_swing(stones);
        if stones.is_over || depth == 0 {
            Some(standing)
        } else if standing - swing >= beta {
            Some(standing - swing)
        } else if standing + swing < beta {
            Some(standing + swing)
        } else {
            None
        }
    }

    /// A bound on the value to the mover. The cheapest ways to reach `beta` are tried first.
    fn search_node(
        &mut self,
        stones: &Stones,
        key: u64,
        beta: i32,
        depth: u8,
        ply: usize,
    ) -> Result<i32, Abort> {
        let NullWindowSearch { game, table, endgames, busy, .. } = self.search;
        let (standing, swing) = self.search.value_and_swing(stones);

        // 1. The transposition table may know the answer.
        let earlier = table.get(key);
        if let Some(bound) = earlier.and_then(|entry| cutoff(entry, standing, beta, depth)) {
            return Ok(bound);
        }
        let positions_before = self.positions;
        self.count_node(ply)?;

        // 2. Make every move. A child that has no static bound needs a look-up, so its entry is
        // prefetched now, and read only when all the moves are made.
        let (mut value, mut best) = (i32::MIN, 0);
        let mut children = SmallVec::<[Child; MAX_PITS as usize + 1]>::new();
        let mut endgame_children = SmallVec::<[EndgameChild; MAX_PITS as usize + 1]>::new();
        let mut order = SmallVec::<[(i32, u8); 32]>::new();
        // The sign that turns a child's value into this position's, and the child's own beta.
        let for_child =
            |child: &Stones| if child.mover == stones.mover { (1, beta) } else { (-1, 1 - beta) };
        for chosen in game.legal_moves(stones) {
            let mut next = *stones;
            game.advance(&mut next, chosen);
            let (sign, child_beta) = for_child(&next);
            let code = chosen.code();
            if let Some(bound) = self.static_bound(&next, child_beta, child_depth(depth)) {
                if sign * bound >= beta {
                    return Ok(sign * bound);
                }
                (value, best) = (value, best).max((sign * bound, code));
            } else if depth == EXACT
                && let Some(entry) = endgames.as_ref().and_then(|database| database.entry(&next))
            {
                allocation::prefetch(entry);
                let standing = self.search.value_and_swing(&next).0;
                endgame_children.push(EndgameChild { entry, sign, standing, code });
            } else {
                let key = self.search.key(&next);
                table.prefetch(key);
                let standing = self.search.value_and_swing(&next).0;
                children.push(Child { stones: next, key, standing, code });
            }
        }

        // 3. Look up the children that are in the endgame database.
        for &EndgameChild { entry, sign, standing, code } in &endgame_children {
            (value, best) =
                (value, best).max((sign * (standing + i32::from(entry.load(Relaxed))), code));
        }

        // 4. Look up the others in the transposition table: an enhanced transposition cutoff.
        let children = &children[..if value >= beta { 0 } else { children.len() }];
        let move_order_score = |child: &Child, sign: i32| {
            let place = i32::from(child.code % 16);
            self.search.ordering.score(&child.stones, sign * child.standing, place, sign > 0)
        };
        for (index, child) in children.iter().enumerate() {
            let (sign, child_beta) = for_child(&child.stones);
            let entry = table.get(child.key);
            match entry
                .and_then(|entry| cutoff(entry, child.standing, child_beta, child_depth(depth)))
            {
                Some(bound) => (value, best) = (value, best).max((sign * bound, child.code)),
                None => order.push((0, index as u8)),
            }
        }

        // 5. Order those that are left, with the table's best move first.
        if value < beta && order.len() > 1 {
            // A shallow search's best move misleads an exact one more often than it helps.
            let first = earlier.filter(|entry| depth < EXACT || entry.depth == EXACT);
            for (rank, index) in &mut order {
                let child = &children[usize::from(*index)];
                *rank = match first {
                    Some(entry) if entry.best == child.code => i32::MIN,
                    _ => -move_order_score(child, for_child(&child.stones).0),
                };
            }
        }
        order.sort_unstable();

        // 6. Search them. A move that another thread is busy with goes to the back of the queue,
        // unless it is the first, or has been put off once already.
        let (mut next, first_round) = (0, order.len());
        let is_shared = depth == EXACT && stones.in_play() >= self.search.shared_from;
        while value < beta && next < order.len() {
            let child = &children[usize::from(order[next].1)];
            let may_put_off = is_shared && (1..first_round).contains(&next);
            let slot = may_put_off.then(|| &busy[(child.key >> 32) as usize % BUSY_SLOTS]);
            next += 1;
            if let Some(slot) = slot {
                if slot.load(Relaxed) == child.key {
                    order.push(order[next - 1]);
                    continue;
                }
                slot.store(child.key, Relaxed);
            }
            let bound = self.search_for(
                stones.mover,
                &child.stones,
                child.key,
                beta,
                child_depth(depth),
                ply + 1,
            )?;
            if let Some(slot) = slot {
                slot.store(0, Relaxed);
            }
            (value, best) = (value, best).max((bound, child.code));
        }

        // 7. Store the bound. It is relative to the static evaluation, so that positions which differ
        // only in their stores can share it.
        let work = (self.positions - positions_before).ilog2() as u8 + 1;
        let blank = Entry { lower: -swing as i16, upper: swing as i16, depth, best, work };
        let mut entry = earlier.filter(|entry| entry.depth == depth).unwrap_or(blank);
        if value >= beta {
            (entry.lower, entry.best) = ((value - standing) as i16, best);
        } else {
            entry.upper = (value - standing) as i16;
        }
        if earlier.is_none_or(|earlier| earlier.depth <= depth) {
            table.set(key, Entry { work: entry.work.max(work), ..entry });
        }
        Ok(value)
    }

    #[inline]
    fn count_node(&mut self, ply: usize) -> Result<(), Abort> {
        self.positions += 1;
        if ply > LONGEST_LINE {
            Err(Abort::GaveUp)
        } else if self.positions & (self.search.positions_between_checks - 1) == 0 {
            self.check()
        } else {
            Ok(())
        }
    }

    /// Reports progress, and says whether to stop.
    #[cold]
    fn check(&self) -> Result<(), Abort> {
        let search = self.search;
        let positions = search.positions.fetch_add(search.positions_between_checks, Relaxed)
            + search.positions_between_checks;
        if positions.is_multiple_of(1 << 20) {
            let doing = match self.root_depth {
                EXACT => format!("proving a margin of {}", self.root_beta),
                depth => format!("looking {} plies ahead", depth + 1),
            };
            search.effort.report(&format!("{doing}, {} million positions", positions >> 20), None);
        }
        if search.stop.load(Relaxed) {
            Err(Abort::AnotherThreadStopped)
        } else if search.must_give_up() {
            Err(Abort::GaveUp)
        } else if search.needs_a_larger_table() || search.needs_more_endgames(self.root_depth) {
            Err(Abort::TimeToGrow)
        } else {
            Ok(())
        }
    }
}

/// The bound in a table entry, if it was searched deeply enough and decides the test against `beta`.
#[inline]
fn cutoff(entry: Entry, standing: i32, beta: i32, depth: u8) -> Option<i32> {
    let (lower, upper) = (standing + i32::from(entry.lower), standing + i32::from(entry.upper));
    if entry.depth < depth {
        None
    } else if lower >= beta {
        Some(lower)
    } else if upper < beta {
        Some(upper)
    } else {
        None
    }
}
