//! The computer players. One that chose its own ball would always bowl a perfect game, so each
//! samples its balls from the model of a person.

use std::sync::OnceLock;

use kernel::{Computer, Error, Refusal};

use super::bowler::{BowlerModel, USUAL_AVERAGE};
use crate::{Bowling, State};

/// What the computer averages at each level, from level 1.
const AVERAGES: [f64; 5] = [90.0, 120.0, USUAL_AVERAGE, 180.0, 210.0];

/// The model for each level, which is made when that level first bowls.
#[derive(Default)]
pub(crate) struct Computers([OnceLock<BowlerModel>; AVERAGES.len()]);

impl Computers {
    pub fn average(computer: &Computer) -> f64 {
        AVERAGES[usize::from(computer.level()) - 1]
    }

    pub fn bowl(
        &self,
        game: &Bowling,
        state: &State,
        computer: &mut Computer,
    ) -> Result<u8, Error> {
        let model = self.model(game, computer)?;
        let ball = model.sample_ball(game, game.machine_state(state), computer.random());
        Ok(ball.ok_or_else(Refusal::game_over)?)
    }

    fn model(&self, game: &Bowling, computer: &Computer) -> Result<&BowlerModel, Error> {
        let cell = &self.0[usize::from(computer.level()) - 1];
        if let Some(model) = cell.get() {
            return Ok(model);
        }
        // A model that is half made is of no use, so this ignores the time limit.
        let model = BowlerModel::new(game, Self::average(computer), &computer.effort().untimed())?;
        Ok(cell.get_or_init(|| model))
    }
}
