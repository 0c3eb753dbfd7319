//! Which balls can be bowled, and why the others cannot.

use kernel::Refusal;

use super::{Ball, Lane, Rules, Word};
use crate::{BAD_PINS, NOT_OFFERED};

impl Rules {
    pub fn allows(&self, lane: &Lane, ball: Ball) -> bool {
        !self.is_over(lane) && self.can_fall(lane, ball.pins) && self.is_offered(lane, ball)
    }

    /// Whether the next ball can knock down so many pins.
    pub fn can_fall(&self, lane: &Lane, pins: u8) -> bool {
        pins <= self.standing(lane) && self.rack.allows(&lane.fallen(), pins)
    }

    /// Whether the ball's word, if it has one, may be used now.
    pub fn is_offered(&self, lane: &Lane, ball: Ball) -> bool {
        if ball.word == Some(Word::Split) {
            return lane.rack.iter().all(|&pins| pins == 0) && ball.pins < self.standing(lane);
        }
        self.special_move(ball)
            .is_none_or(|rule| rule.allows(&self.view(lane, ball, rule.slot), ball.pins))
    }

    /// Refuses a ball that is not allowed, with the reason and the rule.
    pub fn check(&self, lane: &Lane, ball: Ball) -> Result<(), Refusal> {
        if self.allows(lane, ball) {
            return Ok(());
        }
        if self.is_over(lane) {
            return Err(Refusal::game_over());
        }
        let (standing, pins) = (self.standing(lane), ball.pins);
        if pins > standing {
            let reason = format!("a ball cannot knock down {pins} with {standing} standing");
            return Err(Refusal::new(BAD_PINS, reason).by(self.rack.id));
        }
        if !self.can_fall(lane, pins) {
            let reason = format!("no choice of the standing pins makes {pins}");
            return Err(Refusal::new(BAD_PINS, reason).by(self.rack.id));
        }
        Err(match self.special_move(ball) {
            Some(rule) => {
                let reason = format!("`{}` cannot go with this ball", rule.word());
                Refusal::new(NOT_OFFERED, reason).by(rule.id)
            }
            None => Refusal::new(BAD_PINS, "a split is what a ball leaves of a whole rack"),
        })
    }
}
