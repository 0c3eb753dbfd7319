//! A computer player's level and limits, as its game sees them.

use crate::{Advice, Effort, Error, Evaluator, Random, Refusal};

pub(crate) const USUAL_LEVEL: u8 = 3;
/// How many plies levels 1 to 4 look ahead. The top level has no limit on depth.
const DEPTHS: [u32; 4] = [1, 2, 4, 8];

/// The computer player that is to move, as passed to [`Solver::computer_move`](crate::Solver::computer_move).
pub struct Computer<'a> {
    level: u8,
    effort: Effort,
    random: &'a mut Random,
    pub(crate) is_opening: bool,
}

impl<'a> Computer<'a> {
    pub(crate) fn new(level: u8, effort: &Effort, random: &'a mut Random) -> Self {
        let depth = usize::from(level).checked_sub(1).and_then(|index| DEPTHS.get(index));
        let mut effort = effort.clone();
        if let Some(&depth) = depth {
            effort = effort.depth(depth);
        }
        effort.seed = random.clone().bits();
        Self { level, effort, random, is_opening: false }
    }

    /// Its level, from 1 to [`Player::TOP_LEVEL`](crate::Player::TOP_LEVEL).
    pub fn level(&self) -> u8 {
        self.level
    }

    /// Its limits for this move, including the depth of its level.
    pub fn effort(&self) -> &Effort {
        &self.effort
    }

    /// Its random numbers. Use no others, or a game will not repeat from its seed.
    pub fn random(&mut self) -> &mut Random {
        self.random
    }

    /// Whether any nearly best move will do. This is true in the first moves of a playtest's games,
    /// so that the games differ.
    pub fn varies_its_play(&self) -> bool {
        self.is_opening
    }

    /// Shuffles the `moves` for a search, which plays the first of two equal ones. While the computer
    /// [varies its play](Self::varies_its_play), each is also given to `add_noise`.
    pub fn shuffle<T>(&mut self, moves: &mut [T], add_noise: impl Fn(&mut T, &mut Random)) {
        for index in 0..moves.len() {
            if self.is_opening {
                add_noise(&mut moves[index], self.random());
            }
            moves.swap(index, self.random().below(index + 1));
        }
    }

    /// Picks at random among the best moves of `advice`. While the computer [varies its
    /// play](Self::varies_its_play), that includes any move within `slack` of the best value.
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
}
