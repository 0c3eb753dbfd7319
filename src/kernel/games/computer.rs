//! A computer player, as its game sees it when it is to move.

use crate::evaluator::offered_moves;
use crate::{Advice, Effort, Error, Evaluator, Random, Refusal};

/// How many plies the levels from 1 up look ahead. The top level has no such limit.
const DEPTHS: [u32; 4] = [1, 2, 4, 8];

/// What [`Evaluator::computer_move`] is told of the computer that is to move.
pub struct Computer<'a> {
    level: u8,
    effort: Effort,
    random: &'a mut Random,
    pub(crate) is_opening: bool,
}

impl<'a> Computer<'a> {
    pub(crate) fn new(level: u8, effort: &Effort, random: &'a mut Random) -> Self {
        let depth = usize::from(level).checked_sub(1).and_then(|index| DEPTHS.get(index));
        let mut effort = depth.copied().into_iter().fold(effort.clone(), Effort::depth);
        effort.seed = random.clone().bits();
        Self { level, effort, random, is_opening: false }
    }

    /// Its level, from 1 to [`Player::TOP_LEVEL`](crate::Player::TOP_LEVEL).
    pub fn level(&self) -> u8 {
        self.level
    }

    /// What it may spend on this move, with the depth of its level.
    pub fn effort(&self) -> &Effort {
        &self.effort
    }

    /// The only source of chance that keeps a seeded game repeatable.
    pub fn random(&mut self) -> &mut Random {
        self.random
    }

    /// Whether any nearly best move will do. A playtest asks this of each game's first moves, so
    /// that its games differ.
    pub fn varies_its_play(&self) -> bool {
        self.is_opening
    }

    /// One of the best moves of `advice`. While the computer varies its play, a move counts as one
    /// of them if its value is within `slack` of the best.
    pub fn follow<E: Evaluator>(
        &mut self,
        game: &E,
        state: &E::State,
        advice: &Advice,
        slack: f64,
    ) -> Result<E::Move, Error> {
        let (moves, slack) = (&advice.moves, if self.is_opening { slack } else { 0.0 });
        let good = moves.iter().take_while(|it| (it.value - moves[0].value).abs() <= slack).count();
        let chosen = self.random.pick(&moves[..good]).ok_or_else(Refusal::game_over)?;
        Ok(game.read_move(state, &chosen.text)?)
    }

    /// The move at any level. Level 0 is the same in every game: any legal move.
    pub(crate) fn choose<E: Evaluator>(
        &mut self,
        game: &E,
        state: &E::State,
    ) -> Result<E::Move, Error> {
        if self.level > 0 {
            return game.computer_move(state, self);
        }
        Ok(*self.random.pick(&offered_moves(game, state)).ok_or_else(Refusal::game_over)?)
    }
}
