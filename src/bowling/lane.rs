//! The plain path: one bowler's game, a ball at a time, by asking the rules.

use arrayvec::ArrayVec;

use super::roles::{MOST_AHEAD, MOST_BALLS};
use super::{BAD_PINS, Bonus, Counting, ExtraBalls, Frame, FrameEnd, Rack};
use kernel::{Error, Installed, Refusal};

/// A set's rules, by role.
pub(super) struct Rules {
    pub frames: usize,
    pub rack: Installed<dyn Rack>,
    pub counting: Option<Installed<dyn Counting>>,
    pub ends: Vec<Installed<dyn FrameEnd>>,
    pub bonuses: Vec<Installed<dyn Bonus>>,
    pub extra: Option<Installed<dyn ExtraBalls>>,
}

/// How one bowler's game stands.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Lane {
    pub frames: Vec<Scoring>,
    /// How many frames have ended.
    pub ended: usize,
    /// The balls bowled at the pins that now stand.
    pub rack: ArrayVec<u8, MOST_BALLS>,
    pub extra_balls: usize,
}

/// A frame with the balls that came after it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Scoring {
    pub frame: Frame,
    pub has_ended: bool,
    next: ArrayVec<u8, MOST_AHEAD>,
    /// How many more balls its bonuses wait for.
    pub owed: usize,
}

impl Rules {
    pub fn is_over(&self, lane: &Lane) -> bool {
        lane.ended == self.frames && lane.extra_balls == 0
    }

    /// The frame being bowled, from 1. Extra balls are written in the last.
    pub fn frame_number(&self, lane: &Lane) -> usize {
        (lane.ended + 1).min(self.frames)
    }

    pub fn standing(&self, lane: &Lane) -> u8 {
        self.rack.full() - lane.rack.iter().sum::<u8>()
    }

    pub fn check(&self, lane: &Lane, pins: u8) -> Result<(), Refusal> {
        let standing = self.standing(lane);
        let reason = if self.is_over(lane) {
            return Err(Refusal::game_over());
        } else if pins > standing {
            format!("a ball cannot fell {pins} with {standing} standing")
        } else if !self.rack.allows(&lane.rack, pins) {
            format!("no choice of the standing pins makes {pins}")
        } else {
            return Ok(());
        };
        Err(Refusal::new(BAD_PINS, reason).by(self.rack.id))
    }

    pub fn counted(&self, lane: &Lane, pins: u8) -> u8 {
        self.counting
            .as_ref()
            .map_or(pins, |rule| rule.count(&lane.rack, self.standing(lane), pins))
    }

    /// Bowls one ball. Only a refusal leaves `lane` as it was.
    pub fn bowl(&self, lane: &mut Lane, pins: u8) -> Result<(), Error> {
        self.check(lane, pins)?;
        let (standing, ball) = (self.standing(lane), self.counted(lane, pins));
        if let Some(rule) = self.counting.as_ref().filter(|_| ball > standing) {
            return Err(Error::contract(
                rule.id,
                format!("it counts {ball} with {standing} standing"),
            ));
        }
        lane.rack.push(ball);
        if ball == standing {
            lane.rack.clear();
        }
        for waiting in lane.frames.iter_mut().filter(|scoring| scoring.owed > 0) {
            waiting.next.push(ball);
            waiting.owed -= 1;
        }
        if lane.ended == self.frames {
            lane.extra_balls -= 1;
            return Ok(());
        }
        let fresh = || Frame { balls: ArrayVec::new(), full: self.rack.full() };
        let mut frame =
            lane.frames.pop_if(|last| !last.has_ended).map_or_else(fresh, |last| last.frame);
        frame.balls.push(ball);
        if self.ends.iter().any(|rule| rule.ends(&frame)) {
            return self.end(lane, frame);
        } else if frame.balls.is_full() {
            let needed = format!(
                "a rule in the role \"frame-end\" that ends every frame within {MOST_BALLS} balls"
            );
            return Err(Error::missing("the set", needed));
        }
        lane.frames.push(Scoring { frame, has_ended: false, next: ArrayVec::new(), owed: 0 });
        Ok(())
    }

    fn end(&self, lane: &mut Lane, frame: Frame) -> Result<(), Error> {
        let at_most = |rule, balls| match balls {
            0..=MOST_AHEAD => Ok(balls),
            _ => Err(Error::contract(
                rule,
                format!("it asks for {balls} more balls, and the limit is {MOST_AHEAD}"),
            )),
        };
        let mut owed = 0;
        for bonus in &self.bonuses {
            owed = owed.max(at_most(bonus.id, bonus.looks_ahead(&frame))?);
        }
        lane.ended += 1;
        lane.rack.clear();
        if let Some(rule) = self.extra.as_ref().filter(|_| lane.ended == self.frames) {
            let owed = lane.frames.iter().map(|earlier| earlier.owed).fold(owed, usize::max);
            lane.extra_balls = at_most(rule.id, rule.balls(&frame, owed))?;
        }
        lane.frames.push(Scoring { frame, has_ended: true, next: ArrayVec::new(), owed });
        Ok(())
    }

    /// What each bonus gives a frame so far.
    pub fn shares(&self, scoring: &Scoring) -> impl Iterator<Item = (&'static str, u16)> {
        self.bonuses.iter().map(move |bonus| {
            let seen = scoring.next.len().min(bonus.looks_ahead(&scoring.frame));
            (bonus.id, bonus.points(&scoring.frame, &scoring.next[..seen]))
        })
    }

    pub fn points(&self, scoring: &Scoring) -> u32 {
        self.shares(scoring).map(|(_, points)| u32::from(points)).sum()
    }

    pub fn total(&self, lane: &Lane) -> u32 {
        lane.frames.iter().map(|scoring| self.points(scoring)).sum()
    }
}
