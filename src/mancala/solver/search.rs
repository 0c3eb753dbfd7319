//! One yes-or-no question: can the mover reach this margin?
//!
//! Every thread searches the same tree, and puts off any move that another is in the middle of.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use smallvec::SmallVec;

use super::table::{Known, Table};
use crate::stones::Stones;
use crate::{Action, MOST_PITS, Mancala, Side};
use kernel::{Effort, Error};
use kernel::{clock, memory};

/// The depth of a search that goes to the end of the game.
pub const EXACT: u8 = u8::MAX;
/// A line longer than this would overflow a thread's stack.
pub const LONGEST_LINE: usize = 300;
const FIRST_TABLE_BYTES: u64 = 1 << 18;
const BUSY_SLOTS: usize = 1 << 12;
/// Threads share out only positions with this many stones in play.
const WORTH_SHARING: i32 = 12;

pub fn below(depth: u8) -> u8 {
    if depth == EXACT { EXACT } else { depth - 1 }
}

/// Why a search gave no answer.
#[derive(Clone, Copy, PartialEq, PartialOrd, Eq, Ord)]
pub enum Halt {
    AnotherThreadStopped,
    TableIsFull,
    GaveUp,
}

pub struct Search<'a> {
    game: &'a Mancala,
    effort: &'a Effort,
    /// Whether positions that differ only in their stores or their mover share a key.
    pits_suffice: bool,
    /// Whether a store's stones are sure to count for its owner, wherever the game stands.
    stores_are_safe: bool,
    sign: i32,
    table: Table,
    /// The sizes that the table may yet grow to, largest first.
    growth: Vec<u64>,
    pub deadline: Option<Duration>,
    positions: AtomicU64,
    /// A power of two.
    positions_between_checks: u64,
    stop: AtomicBool,
    busy: Vec<AtomicU64>,
}

impl<'a> Search<'a> {
    pub fn new(game: &'a Mancala, effort: &'a Effort, pits_suffice: bool) -> Result<Self, Error> {
        // A table and the one that it grows from fit within the limit together.
        let largest = effort.memory_bytes().min(isize::MAX as u64).min(1 << 40) / 9 * 8;
        let sizes = std::iter::successors(Some(largest), |bytes| {
            (bytes / 8 >= FIRST_TABLE_BYTES).then_some(bytes / 8)
        });
        let mut growth: Vec<_> = sizes.collect();
        Ok(Self {
            game,
            effort,
            pits_suffice,
            stores_are_safe: game.referees.is_empty()
                && game.specials.iter().all(|rule| rule.action() != Action::Swap),
            sign: game.goals.best.sign(),
            table: Table::new(growth.pop().unwrap_or(0))?,
            growth,
            deadline: None,
            positions: AtomicU64::new(0),
            positions_between_checks: game.monitor.positions_between_checks(),
            stop: AtomicBool::new(false),
            busy: memory::zeroed(BUSY_SLOTS)?,
        })
    }

    /// A bound on the final margin of `player`: a lower one if it is at least `goal`, or else an
    /// upper one.
    pub fn reaches(
        &mut self,
        player: u8,
        stones: &Stones,
        goal: i32,
        depth: u8,
    ) -> Result<i32, Halt> {
        loop {
            self.stop.store(false, Relaxed);
            self.busy.iter().for_each(|slot| slot.store(0, Relaxed));
            let work = || {
                let mut thread = Thread { search: self, positions: 0, goal, depth };
                let found = thread.for_player(player, stones, self.key(stones), goal, depth, 0);
                self.stop.store(true, Relaxed);
                found
            };
            // A search to a set depth stays on one thread, so that a seeded game repeats.
            let found = if depth == EXACT { rayon::broadcast(|_| work()) } else { vec![work()] };
            if let Some(bound) = found.iter().find_map(|found| found.ok()) {
                return Ok(bound);
            } else if found.contains(&Err(Halt::GaveUp)) {
                return Err(Halt::GaveUp);
            }
            match self.growth.pop().map(|bytes| self.table.grown(bytes)) {
                Some(Ok(table)) => self.table = table,
                _ => self.growth.clear(),
            }
        }
    }

    /// Whether no rule can take back what is stored, or make it count for nothing.
    #[inline(always)]
    fn is_settled(&self, stones: &Stones) -> bool {
        self.stores_are_safe || self.has_become_safe(stones)
    }

    #[cold]
    fn has_become_safe(&self, stones: &Stones) -> bool {
        self.game.referees.is_empty() && !self.game.may_swap(stones)
    }

    /// How well the mover stands, and by how much that can still change either way.
    #[inline(always)]
    fn reckon(&self, stones: &Stones) -> (i32, i32) {
        if self.is_settled(stones) {
            (self.sign * stones.margin(), stones.in_play())
        } else {
            (super::worth(self.game, stones), 2 * (stones.all() + 1))
        }
    }

    /// Where it fits, the key is the pits themselves in unary, and so two positions never share one.
    #[inline]
    fn key(&self, stones: &Stones) -> u64 {
        let (pits, rows) =
            (usize::from(self.game.pits), [stones.row(Side::Own), stones.row(Side::Other)]);
        if !self.pits_suffice || !self.is_settled(stones) {
            return BuildHasherDefault::<DefaultHasher>::new().hash_one(stones);
        } else if stones.in_play() + 2 * pits as i32 > 63
            || stones.memories(Side::Own) | stones.memories(Side::Other) != 0
        {
            return BuildHasherDefault::<DefaultHasher>::new().hash_one(rows);
        }
        let (mut own, mut other, mut length) = (0_u64, 0_u64, 0);
        for (&held, &across) in rows[0].iter().zip(rows[1]).take(pits) {
            (own, other) = (own << (held + 1) | 1 << held, other << (across + 1) | 1 << across);
            length += across + 1;
        }
        // Both steps can be undone, so they spread the keys and merge none.
        let unary = own << length | other;
        (unary ^ unary >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }
}

struct Thread<'a> {
    search: &'a Search<'a>,
    positions: u64,
    goal: i32,
    depth: u8,
}

#[derive(Clone, Copy)]
struct Child {
    stones: Stones,
    key: u64,
    margin: i32,
    /// That of the move which leads here.
    code: u8,
}

impl Thread<'_> {
    #[inline(always)]
    fn for_player(
        &mut self,
        player: u8,
        stones: &Stones,
        key: u64,
        goal: i32,
        depth: u8,
        ply: usize,
    ) -> Result<i32, Halt> {
        let (sign, goal) = if stones.mover == player { (1, goal) } else { (-1, 1 - goal) };
        match self.at_a_glance(stones, goal, depth) {
            Some(bound) => Ok(sign * bound),
            None => Ok(sign * self.for_mover(stones, key, goal, depth, ply)?),
        }
    }

    /// A bound that answers the question without a search, if there is one.
    #[inline(always)]
    fn at_a_glance(&self, stones: &Stones, goal: i32, depth: u8) -> Option<i32> {
        let (margin, swing) = self.search.reckon(stones);
        if stones.is_over || depth == 0 {
            Some(margin)
        } else if margin - swing >= goal {
            Some(margin - swing)
        } else {
            (margin + swing < goal).then_some(margin + swing)
        }
    }

    fn for_mover(
        &mut self,
        stones: &Stones,
        key: u64,
        goal: i32,
        depth: u8,
        ply: usize,
    ) -> Result<i32, Halt> {
        let Search { game, table, busy, .. } = self.search;
        let (margin, swing) = self.search.reckon(stones);
        let earlier = table.get(key);
        if let Some(bound) = earlier.and_then(|known| settles(known, margin, goal, depth)) {
            return Ok(bound);
        }
        let positions_before = self.positions;
        self.count_a_position(ply)?;

        let (mut value, mut best) = (i32::MIN, 0);
        let mut children = SmallVec::<[Child; MOST_PITS as usize + 1]>::new();
        let mut order = SmallVec::<[(i32, u8); 32]>::new();
        let for_child =
            |child: &Stones| if child.mover == stones.mover { (1, goal) } else { (-1, 1 - goal) };
        for chosen in game.every_move(stones) {
            let mut next = *stones;
            game.advance(&mut next, chosen);
            let (sign, child_goal) = for_child(&next);
            match self.at_a_glance(&next, child_goal, below(depth)) {
                Some(bound) if sign * bound >= goal => return Ok(sign * bound),
                Some(bound) => (value, best) = (value, best).max((sign * bound, chosen.code())),
                None => {
                    let key = self.search.key(&next);
                    table.prefetch(key);
                    children.push(Child {
                        stones: next,
                        key,
                        margin: self.search.reckon(&next).0,
                        code: chosen.code(),
                    });
                }
            }
        }

        let children = &children[..];
        for (index, child) in children.iter().enumerate() {
            let (sign, child_goal) = for_child(&child.stones);
            let known = table.get(child.key);
            match known.and_then(|known| settles(known, child.margin, child_goal, below(depth))) {
                Some(bound) => (value, best) = (value, best).max((sign * bound, child.code)),
                // A shallow search's best move misleads an exact one more often than it helps.
                None if earlier.is_some_and(|known| {
                    known.best == child.code && (depth < EXACT || known.depth == EXACT)
                }) =>
                {
                    order.push((i32::MIN, index as u8))
                }
                None => order.push((-promise(child, sign), index as u8)),
            }
        }
        order.sort_unstable();

        let (mut next, first_round) = (0, order.len());
        let is_shared = depth == EXACT && stones.in_play() >= WORTH_SHARING;
        while value < goal && next < order.len() {
            let child = &children[usize::from(order[next].1)];
            let slot = (is_shared && (1..first_round).contains(&next))
                .then(|| &busy[(child.key >> 32) as usize % BUSY_SLOTS]);
            next += 1;
            if slot.is_some_and(|slot| slot.load(Relaxed) == child.key) {
                order.push(order[next - 1]);
                continue;
            }
            slot.inspect(|slot| slot.store(child.key, Relaxed));
            let bound = self.for_player(
                stones.mover,
                &child.stones,
                child.key,
                goal,
                below(depth),
                ply + 1,
            )?;
            slot.inspect(|slot| slot.store(0, Relaxed));
            (value, best) = (value, best).max((bound, child.code));
        }

        let work = (self.positions - positions_before).ilog2() as u8 + 1;
        let blank = Known { lower: -swing as i16, upper: swing as i16, depth, best, work };
        let mut known = earlier.filter(|known| known.depth == depth).unwrap_or(blank);
        if value >= goal {
            (known.lower, known.best) = ((value - margin) as i16, best);
        } else {
            known.upper = (value - margin) as i16;
        }
        if earlier.is_none_or(|earlier| earlier.depth <= depth) {
            table.set(key, Known { work: known.work.max(work), ..known });
        }
        Ok(value)
    }

    #[inline]
    fn count_a_position(&mut self, ply: usize) -> Result<(), Halt> {
        self.positions += 1;
        if ply > LONGEST_LINE {
            Err(Halt::GaveUp)
        } else if self.positions & (self.search.positions_between_checks - 1) == 0 {
            self.check()
        } else {
            Ok(())
        }
    }

    #[cold]
    fn check(&self) -> Result<(), Halt> {
        let search = self.search;
        let positions = search.positions.fetch_add(search.positions_between_checks, Relaxed)
            + search.positions_between_checks;
        if positions.is_multiple_of(1 << 20) {
            let goal = match self.depth {
                EXACT => format!("proving a margin of {}", self.goal),
                depth => format!("looking {} plies ahead", depth + 1),
            };
            search.effort.report(&format!("{goal}, {} million positions", positions >> 20), None);
        }
        let is_misled = search.pits_suffice && search.game.looked_past_pits.load(Relaxed);
        let is_late = search.deadline.is_some_and(|deadline| clock::now() >= deadline);
        if search.stop.load(Relaxed) {
            Err(Halt::AnotherThreadStopped)
        } else if is_misled || is_late || search.game.monitor.has_failed() {
            Err(Halt::GaveUp)
        } else if !search.growth.is_empty() && positions > search.table.slots() {
            Err(Halt::TableIsFull)
        } else {
            Ok(())
        }
    }
}

/// The bound that answers the question, if what is known holds one.
#[inline]
fn settles(known: Known, margin: i32, goal: i32, depth: u8) -> Option<i32> {
    let (lower, upper) = (margin + i32::from(known.lower), margin + i32::from(known.upper));
    match () {
        _ if known.depth < depth => None,
        _ if lower >= goal => Some(lower),
        _ => (upper < goal).then_some(upper),
    }
}

/// How good a move looks: stones stored, another turn, and few choices left to the other side. It
/// sets the order of the search, and never its result.
#[inline(always)]
fn promise(child: &Child, sign: i32) -> i32 {
    let (stones, place) = (&child.stones, i32::from(child.code % 16));
    let own = if sign > 0 { Side::Own } else { Side::Other };
    let choices = |side| stones.filled(side).0.count_ones() as i32;
    let rows = 5 * choices(own)
        - 8 * choices(own.opposite())
        - 3 * i32::from(stones.in_row(own.opposite()));
    32 * sign * child.margin + rows + if sign > 0 { 65 + 20 * place } else { 2 * place }
}
