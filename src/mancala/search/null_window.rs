//! One yes-or-no question: can the mover reach this margin?
//!
//! Every thread searches the same tree, and puts off any move that another is in the middle of.

use std::sync::atomic::{AtomicBool, AtomicI8, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use smallvec::SmallVec;

use super::endgames::Endgames;
use super::key;
use super::move_ordering::Order;
use super::table_sizes::Growth;
use super::transposition::{Known, Table};
use crate::state::stones::Stones;
use crate::{Action, MOST_PITS, Mancala};
use kernel::{Effort, Error};
use kernel::{clock, memory};

/// The depth of a search that goes to the end of the game.
pub const EXACT: u8 = u8::MAX;
/// A line longer than this would overflow a thread's stack.
pub const LONGEST_LINE: usize = 300;
const BUSY_SLOTS: usize = 1 << 12;
/// Threads share out only positions with this many stones in play, and this many beyond the endgames.
const WORTH_SHARING: i32 = 12;
const BEYOND_ENDGAMES: i32 = 4;

pub fn below(depth: u8) -> u8 {
    if depth == EXACT { EXACT } else { depth - 1 }
}

/// Why a search gave no answer.
#[derive(Clone, Copy, PartialEq, PartialOrd, Eq, Ord)]
pub enum Halt {
    AnotherThreadStopped,
    TimeToGrow,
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
    endgames: Option<Endgames>,
    order: Order,
    growth: Growth,
    /// The fewest stones in play of a position that threads share out.
    shared_from: i32,
    pub deadline: Option<Duration>,
    positions: AtomicU64,
    /// A power of two.
    positions_between_checks: u64,
    stop: AtomicBool,
    busy: Vec<AtomicU64>,
}

impl<'a> Search<'a> {
    pub fn new(
        game: &'a Mancala,
        effort: &'a Effort,
        in_play: i32,
        pits_suffice: bool,
    ) -> Result<Self, Error> {
        let mut growth =
            Growth::new(game, effort, in_play, pits_suffice && Endgames::may_suit(game));
        Ok(Self {
            game,
            effort,
            pits_suffice,
            stores_are_safe: game.referees.is_empty()
                && game.specials.iter().all(|rule| rule.action() != Action::Swap),
            sign: game.goals.best.sign(),
            table: Table::new(growth.next_table_bytes())?,
            endgames: None,
            order: Order::new(game),
            growth,
            shared_from: WORTH_SHARING,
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
            self.grow(depth);
        }
    }

    fn grow(&mut self, depth: u8) {
        if self.needs_a_larger_table() {
            match self.table.grown(self.growth.next_table_bytes()) {
                Ok(table) => self.table = table,
                Err(_) => self.growth.keep_table(),
            }
        }
        if self.needs_more_endgames(depth) {
            let stones = self.growth.next_endgame_stones();
            let doing = format!("valuing every position of up to {stones} stones");
            // The old table makes room for the new.
            self.endgames = None;
            self.endgames = Endgames::new(self.game, stones, |done| {
                self.effort.report(&doing, Some(done));
                !self.must_give_up()
            });
            match self.endgames {
                Some(_) => {
                    self.shared_from = WORTH_SHARING.max(i32::from(stones) + BEYOND_ENDGAMES)
                }
                None => self.growth.give_up_endgames(),
            }
        }
    }

    fn needs_a_larger_table(&self) -> bool {
        self.growth.outgrows(&self.table, self.positions.load(Relaxed))
    }

    fn needs_more_endgames(&self, depth: u8) -> bool {
        depth == EXACT
            && self.growth.has_earned_endgames(self.positions.load(Relaxed), self.deadline)
    }

    fn must_give_up(&self) -> bool {
        let is_misled = self.pits_suffice && self.game.looked_past_pits.load(Relaxed);
        let is_late = self.deadline.is_some_and(|deadline| clock::now() >= deadline);
        is_misled || is_late || self.effort.is_cancelled() || self.game.monitor.has_failed()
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

    #[inline(always)]
    fn key(&self, stones: &Stones) -> u64 {
        if self.pits_suffice && self.is_settled(stones) {
            key::of_pits(stones, self.game.pits)
        } else {
            key::whole(stones)
        }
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

/// A child whose value is in the endgame table.
struct Tabled<'a> {
    entry: &'a AtomicI8,
    /// 1 if the same player moves there, or else -1.
    sign: i32,
    margin: i32,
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
        let Search { game, table, endgames, busy, .. } = self.search;
        let (margin, swing) = self.search.reckon(stones);
        let earlier = table.get(key);
        if let Some(bound) = earlier.and_then(|known| settles(known, margin, goal, depth)) {
            return Ok(bound);
        }
        let positions_before = self.positions;
        self.count_a_position(ply)?;

        let (mut value, mut best) = (i32::MIN, 0);
        let mut children = SmallVec::<[Child; MOST_PITS as usize + 1]>::new();
        let mut tabled = SmallVec::<[Tabled; MOST_PITS as usize + 1]>::new();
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
                None if depth == EXACT
                    && let Some(entry) = endgames.as_ref().and_then(|table| table.entry(&next)) =>
                {
                    memory::prefetch(entry);
                    let margin = self.search.reckon(&next).0;
                    tabled.push(Tabled { entry, sign, margin, code: chosen.code() });
                }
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

        for &Tabled { entry, sign, margin, code } in &tabled {
            (value, best) =
                (value, best).max((sign * (margin + i32::from(entry.load(Relaxed))), code));
        }
        let children = &children[..if value >= goal { 0 } else { children.len() }];
        let promise = |child: &Child, sign: i32| {
            let place = i32::from(child.code % 16);
            self.search.order.promise(&child.stones, sign * child.margin, place, sign > 0)
        };
        for (index, child) in children.iter().enumerate() {
            let (sign, child_goal) = for_child(&child.stones);
            let known = table.get(child.key);
            match known.and_then(|known| settles(known, child.margin, child_goal, below(depth))) {
                Some(bound) => (value, best) = (value, best).max((sign * bound, child.code)),
                None => order.push((0, index as u8)),
            }
        }
        if value < goal && order.len() > 1 {
            // A shallow search's best move misleads an exact one more often than it helps.
            let first = earlier.filter(|known| depth < EXACT || known.depth == EXACT);
            for (rank, index) in &mut order {
                let child = &children[usize::from(*index)];
                *rank = match first {
                    Some(known) if known.best == child.code => i32::MIN,
                    _ => -promise(child, for_child(&child.stones).0),
                };
            }
        }
        order.sort_unstable();

        let (mut next, first_round) = (0, order.len());
        let is_shared = depth == EXACT && stones.in_play() >= self.search.shared_from;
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
        if search.stop.load(Relaxed) {
            Err(Halt::AnotherThreadStopped)
        } else if search.must_give_up() {
            Err(Halt::GaveUp)
        } else if search.needs_a_larger_table() || search.needs_more_endgames(self.depth) {
            Err(Halt::TimeToGrow)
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
