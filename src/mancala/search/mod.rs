//! The margin under perfect play, or the best guess at it that there is time for.
//!
//! A value is closed in on by yes-or-no searches ([`search`]), which share what they learn
//! ([`table`]). Shallow ones come first: they order the moves, and are the answer if time runs out.
//! An exact one stops at positions with few stones, which are valued beforehand ([`endgames`]).
//! A small game that can go round in circles is solved another way ([`circles`]).

mod cycles;
mod endgames;
mod key;
mod move_ordering;
mod null_window;
mod table_sizes;
mod transposition;

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use self::null_window::{EXACT, Halt, LONGEST_LINE, Search};
use crate::evaluator::IDLE_MOVES;
use crate::state::stones::Stones;
use crate::{Bin, Mancala, State};
use kernel::{Advice, Choice, Effort, Error, Evaluator, Random, Refusal, Solution};
use kernel::{clock, limits};

/// How long a search that can prove nothing goes on, unless it is given a limit.
const PATIENCE: Duration = Duration::from_secs(5);
/// The depth of the searches that prepare an exact one.
const WARM_UP: u8 = 12;
/// The depth of a guess that nobody is waiting for.
const GLANCE: u32 = 10;
const AUDITED_MOVES: usize = 50;

pub(crate) fn advise(game: &Mancala, state: &State, effort: &Effort) -> Result<Advice, Error> {
    if state.stones.is_over {
        return Err(Refusal::game_over().into());
    }
    let found = Question { game, state, effort, values_every_move: true }.answer()?;
    let choices = found
        .moves
        .iter()
        .map(|&(pit, value)| Choice::new(game.write_move(state, pit), margin(game, value).into()));
    let advice = Advice::new(choices.collect(), "the mover's final margin", found.depth == EXACT);
    Ok(advice.ordered(game.goals.best))
}

pub(crate) fn solve(game: &Mancala, state: &State, effort: &Effort) -> Result<Solution, Error> {
    let found = Question { game, state, effort, values_every_move: false }.answer()?;
    let best = found.moves.iter().max_by_key(|(_, value)| *value);
    let margin = margin(game, best.map_or(worth(game, &state.stones), |(_, value)| *value));
    let mut solution = Solution::default()
        .with(
            "value",
            "first player's margin",
            if state.stones.mover == 0 { margin } else { -margin },
        )
        .with("proven", "proven", found.depth == EXACT);
    if let Some((pit, _)) = best {
        solution = solution.with("move", "best move", game.write_move(state, *pit));
    }
    Ok(if found.depth == EXACT {
        solution
    } else {
        solution.with("depth", "plies searched", found.depth)
    })
}

/// How well the mover would stand if the game ended here. More is better, whichever store wins.
#[inline(never)]
fn worth(game: &Mancala, stones: &Stones) -> i32 {
    let outcome = if stones.is_over { game.refereed(stones) } else { None };
    match outcome.as_ref().map(|outcome| &outcome.winners[..]) {
        None => game.goals.best.sign() * stones.margin(),
        Some(&[winner]) if winner == usize::from(stones.mover) => stones.all() + 1,
        Some([_]) => -stones.all() - 1,
        Some(_) => 0,
    }
}

/// The margin of stones that a [`worth`] stands for.
fn margin(game: &Mancala, worth: i32) -> i32 {
    game.goals.best.sign() * worth
}

struct Question<'a> {
    game: &'a Mancala,
    state: &'a State,
    effort: &'a Effort,
    values_every_move: bool,
}

struct Found {
    /// Every move with its value, or else only those that beat all before them.
    moves: Vec<(Bin, i32)>,
    depth: u8,
}

impl Question<'_> {
    fn answer(&self) -> Result<Found, Error> {
        if self.state.stones.is_over {
            return Ok(Found { moves: Vec::new(), depth: EXACT });
        }
        if self.effort.depth_limit().is_none() {
            self.audit_a_game()?;
        }
        let began = clock::now();
        loop {
            // A computer's move must not depend on what other games have had the rules read.
            let pits_suffice =
                self.effort.depth_limit().is_none() && !self.game.looked_past_pits.load(Relaxed);
            let found = self.deepen(
                &mut Search::new(
                    self.game,
                    self.effort,
                    self.state.stones.in_play(),
                    pits_suffice,
                )?,
                began,
            );
            // If a rule read a store after all, positions were merged that may differ.
            if !pits_suffice || !self.game.looked_past_pits.load(Relaxed) {
                return self.game.fault.get().cloned().map_or(Ok(found), Err);
            }
        }
    }

    /// Whether the moves before this position can be ignored. The search does ignore them: a proof that
    /// it finishes holds no circle, so only a circle back into the past could spoil it.
    fn has_no_past(&self) -> bool {
        let idle = self.state.earlier.len().saturating_sub(1);
        idle == 0 || self.game.repetition.is_none() && idle + LONGEST_LINE < IDLE_MOVES
    }

    /// A rule that changes its answers would give a wrong value, so a sample of them is checked.
    fn audit_a_game(&self) -> Result<(), Error> {
        let (mut state, mut random) = (self.state.clone(), Random::new(0));
        for _ in 0..AUDITED_MOVES {
            self.game.audit(&state)?;
            let Some(pit) = self.game.draw_lot(&state, &mut random) else { break };
            self.game.play(&mut state, pit);
        }
        Ok(())
    }

    fn deepen(&self, search: &mut Search, began: Duration) -> Found {
        let is_proof_only = self.effort.is_proof_only();
        let usual_depth = if is_proof_only { GLANCE } else { limits::DEPTH };
        let deepest = self.effort.depth_limit().unwrap_or(usual_depth).max(1) as u8;
        let deadline = |share: f64| {
            let share = if is_proof_only { 1.0 } else { share };
            self.effort.time_limit().map(|time| began.saturating_add(time.mul_f64(share)))
        };
        let mut found = Found { moves: Vec::new(), depth: 0 };
        let mut improve = |depths: std::ops::RangeInclusive<u8>, deadline| {
            for depth in depths {
                if depth > found.depth {
                    // One ply takes no time, and there must be some answer.
                    search.deadline = if depth == 1 { None } else { deadline };
                    found = Found { moves: self.moves(search, depth, &found.moves)?, depth };
                }
            }
            Ok::<(), Halt>(())
        };
        let to_the_end = self.effort.depth_limit().is_none();
        if to_the_end && self.has_no_past() && !self.game.circulates {
            let proof = improve(1..=WARM_UP, deadline(1.0))
                .and_then(|()| improve(EXACT..=EXACT, deadline(0.6)));
            if proof.is_ok() {
                return found;
            }
        }
        let can_circle = self.game.circulates || !self.game.is_simple;
        if to_the_end
            && can_circle
            && let Some(moves) = cycles::solve(self.game, self.state, self.effort, deadline(0.7))
        {
            return Found { moves, depth: EXACT };
        }
        let patience = self.effort.depth_limit().is_none().then(|| clock::now() + PATIENCE);
        let _ = improve(1..=deepest, deadline(1.0).or(patience));
        found
    }

    fn moves(
        &self,
        search: &mut Search,
        depth: u8,
        earlier: &[(Bin, i32)],
    ) -> Result<Vec<(Bin, i32)>, Halt> {
        let guess =
            |pit: Bin| earlier.iter().find(|(other, _)| *other == pit).map(|(_, value)| *value);
        let mut pits: Vec<_> = self.game.every_move(&self.state.stones).collect();
        pits.sort_by_key(|&pit| std::cmp::Reverse(guess(pit)));
        let mut valued: Vec<(Bin, i32)> = Vec::new();
        for pit in pits {
            let mut next = self.state.clone();
            self.game.play(&mut next, pit);
            let to_beat =
                valued.last().filter(|_| !self.values_every_move).map(|(_, value)| *value);
            let guess = to_beat.map(|value| value + 1).or(guess(pit)).unwrap_or(0);
            let value = self.value(search, &next.stones, depth, guess, to_beat)?;
            if Some(value) > to_beat {
                valued.push((pit, value));
            }
        }
        Ok(valued)
    }

    /// MTD(f): the value of `next` to the mover, or any bound on it that is no more than `to_beat`.
    fn value(
        &self,
        search: &mut Search,
        next: &Stones,
        depth: u8,
        mut guess: i32,
        to_beat: Option<i32>,
    ) -> Result<i32, Halt> {
        let (mut lower, mut upper) = (i32::MIN, i32::MAX);
        while lower < upper && Some(upper) > to_beat {
            let goal = guess.max(lower + 1);
            guess =
                search.reaches(self.state.stones.mover, next, goal, null_window::below(depth))?;
            if guess >= goal { lower = guess } else { upper = guess }
        }
        Ok(guess)
    }
}
