//! A course of lessons. In each, the computer plays for a while, and studies its earlier games.
//!
//! A lesson is measured in positions and not in time, and it does not matter which thread plays
//! which game. So the same number of lessons always gives the same network.

use std::collections::VecDeque;
use std::time::Duration;

use rayon::prelude::*;

use super::self_play::{Sample, SelfPlay};
use super::trainer::Trainer;
use super::{Layout, Learner, Network};
use crate::{Effort, Random, clock};

/// How many games are in progress at once.
const GAMES: u64 = 16;
/// How many positions are searched for each of those, in one lesson.
const POSITIONS: u64 = 8000;
/// The size of the trainer's steps in the first lesson.
const FIRST_RATE: f32 = 0.01;
/// The samples take some 400 bytes each.
const MOST_SAMPLES: usize = 250_000;

pub(super) struct Course<E: Learner> {
    pub lessons: u32,
    pub time_spent: Duration,
    games: Vec<SelfPlay<E>>,
    /// The network that plays in this lesson, if one has been begun.
    player: Option<Network>,
    /// The oldest come first.
    samples: VecDeque<Sample>,
    trainer: Trainer,
}

impl<E: Learner> Course<E> {
    pub fn new(game: &E, layout: &Layout, start: Network) -> Self {
        Self {
            lessons: 0,
            time_spent: Duration::ZERO,
            games: (1..=GAMES)
                .map(|stream| SelfPlay::new(game, Random::stream(0, stream)))
                .collect(),
            player: None,
            samples: VecDeque::new(),
            trainer: Trainer::new(layout, start, Random::new(0)),
        }
    }

    /// As it was when the last whole lesson ended.
    pub fn network(&self) -> &Network {
        self.player.as_ref().unwrap_or(&self.trainer.network)
    }

    /// Returns whether the lesson was finished. If `effort` cuts it short, the next call goes on with it.
    pub fn take_a_lesson(&mut self, game: &E, layout: &Layout, effort: &Effort) -> bool {
        let (began, is_new) = (clock::now(), self.player.is_none());
        if is_new {
            self.games.iter_mut().for_each(|one| one.allowance = POSITIONS);
        }
        let player = &*self.player.get_or_insert_with(|| self.trainer.network.clone());
        // Smaller steps come to rest nearer to the best fit.
        let rate = FIRST_RATE / (1.0 + self.lessons as f32 / 10.0).sqrt();
        rayon::join(
            || is_new.then(|| self.trainer.train(layout, &self.samples, rate)),
            || {
                self.games
                    .par_iter_mut()
                    .with_max_len(1)
                    .for_each(|one| one.play(game, player, effort))
            },
        );
        self.time_spent += clock::now() - began;
        let is_finished = self.games.iter().all(|one| one.allowance == 0);
        if is_finished {
            self.end_the_lesson();
        }
        is_finished
    }

    /// Older games were played worse, so samples are forgotten as new ones come.
    fn end_the_lesson(&mut self) {
        let earlier = self.samples.len();
        self.samples.extend(self.games.iter_mut().flat_map(|one| one.samples.drain(..)));
        let stale = (self.samples.len() - earlier) * 2 / 5;
        self.samples.drain(..stale.max(self.samples.len().saturating_sub(MOST_SAMPLES)));
        (self.lessons, self.player) = (self.lessons + 1, None);
    }
}
