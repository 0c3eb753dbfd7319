//! The plain path: one bowler's game, a ball at a time, by asking the rules.

use arrayvec::ArrayVec;
use kernel::memories::{Slot, WithMemory};
use kernel::{Error, Installed, Refusal};

use crate::notation::named_marks::NamedMarks;
use crate::roles::{MOST_AHEAD, MOST_BALLS};
use crate::state::ball::Ball;
use crate::{BAD_PINS, Frame, NOT_OFFERED, View};
use crate::{
    Bonus, Counting, ExtraBalls, FrameEnd, Modifier, Pinsetter, Rack, Remember, SpecialMove,
};

/// The rules of one bowler's game, by role.
pub(crate) struct Rules {
    pub frames: usize,
    pub rack: Installed<dyn Rack>,
    /// What a full rack is worth.
    pub full: u8,
    pub counting: Option<Installed<dyn Counting>>,
    pub modifiers: Vec<WithMemory<dyn Modifier>>,
    pub ends: Vec<WithMemory<dyn FrameEnd>>,
    pub bonuses: Vec<WithMemory<dyn Bonus>>,
    pub extra: Option<WithMemory<dyn ExtraBalls>>,
    pub pinsetter: Option<WithMemory<dyn Pinsetter>>,
    pub specials: Vec<WithMemory<dyn SpecialMove>>,
    pub named: NamedMarks,
    pub keepers: Vec<WithMemory<dyn Remember>>,
    pub frames_keep_words: bool,
}

/// How one bowler's game stands.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Lane {
    pub frames: Vec<Scoring>,
    /// How many frames have ended.
    pub ended: usize,
    /// The balls bowled at the pins that now stand.
    pub rack: ArrayVec<u8, MOST_BALLS>,
    /// What was missing from the rack before the first of them.
    pub missing: u8,
    pub extra_balls: usize,
    pub memories: u32,
    /// The points that belong to no frame.
    pub adjustment: i32,
}

impl Lane {
    /// The frame that has begun and not ended.
    pub fn open_frame(&self) -> Option<&Frame> {
        self.frames.last().filter(|last| !last.has_ended).map(|last| &last.frame)
    }

    /// All that has fallen from this rack, as the balls that felled it.
    pub fn fallen(&self) -> ArrayVec<u8, { MOST_BALLS + 1 }> {
        let missing = Some(self.missing).filter(|&missing| missing > 0);
        missing.into_iter().chain(self.rack.iter().copied()).collect()
    }

    fn set_up(&mut self, missing: u8) {
        self.rack.clear();
        self.missing = missing;
    }
}

/// A frame with the balls that came after it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Scoring {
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
        self.full - lane.missing - lane.rack.iter().sum::<u8>()
    }

    fn view<'a>(&'a self, lane: &'a Lane, ball: Ball, slot: Slot) -> View<'a> {
        View { rules: self, lane, word: self.word(ball), slot }
    }

    pub fn allows(&self, lane: &Lane, ball: Ball) -> bool {
        !self.is_over(lane) && self.can_fall(lane, ball.pins) && self.is_offered(lane, ball)
    }

    pub fn can_fall(&self, lane: &Lane, pins: u8) -> bool {
        pins <= self.standing(lane) && self.rack.allows(&lane.fallen(), pins)
    }

    pub fn is_offered(&self, lane: &Lane, ball: Ball) -> bool {
        let special = ball.special.map(|special| &self.specials[special]);
        special.is_none_or(|rule| rule.allows(&self.view(lane, ball, rule.slot), ball.pins))
    }

    /// [`allows`](Self::allows), with the reason why not.
    pub fn check(&self, lane: &Lane, ball: Ball) -> Result<(), Refusal> {
        let (standing, pins) = (self.standing(lane), ball.pins);
        let (reason, rule) = match ball.special.map(|special| &self.specials[special]) {
            _ if self.allows(lane, ball) => return Ok(()),
            _ if self.is_over(lane) => return Err(Refusal::game_over()),
            _ if pins > standing => {
                (format!("a ball cannot fell {pins} with {standing} standing"), self.rack.id)
            }
            Some(rule) if self.rack.allows(&lane.fallen(), pins) => {
                let reason = format!("`{}` cannot go with this ball", rule.word());
                return Err(Refusal::new(NOT_OFFERED, reason).by(rule.id));
            }
            _ => (format!("no choice of the standing pins makes {pins}"), self.rack.id),
        };
        Err(Refusal::new(BAD_PINS, reason).by(rule))
    }

    /// What a ball counts as. Each rule that changes that is told to `note`, with its answer.
    pub fn counted(&self, lane: &Lane, ball: Ball, mut note: impl FnMut(&'static str, u8)) -> u8 {
        let mut pins = ball.pins;
        let mut change = |rule, pins: &mut u8, counted| {
            if std::mem::replace(pins, counted) != counted {
                note(rule, counted);
            }
        };
        if let Some(rule) = &self.counting {
            change(rule.id, &mut pins, rule.count(&lane.fallen(), self.standing(lane), ball.pins));
        }
        for rule in &self.modifiers {
            let counted = rule.count(&self.view(lane, ball, rule.slot), pins);
            change(rule.id, &mut pins, counted);
        }
        pins
    }

    /// The points that each rule gives or takes for a ball that counts as `pins`, outside any frame.
    pub fn adjustments(
        &self,
        lane: &Lane,
        ball: Ball,
        pins: u8,
    ) -> impl Iterator<Item = (&'static str, i32)> {
        let points = self.modifiers.iter().map(move |rule| {
            (rule.id, rule.points(&self.view(lane, ball, rule.slot), pins).into())
        });
        points.filter(|(_, points)| *points != 0)
    }

    pub fn is_void(&self, ball: Ball) -> bool {
        ball.special.is_some_and(|special| self.specials[special].is_void())
    }

    /// The lane after one ball, which must be allowed.
    pub fn after(&self, before: &Lane, ball: Ball) -> Result<Lane, Error> {
        let (standing, mut lane, mut overcounter) = (self.standing(before), before.clone(), None);
        let pins = self.counted(before, ball, |rule, counted| {
            overcounter = overcounter.or((counted > standing).then_some((rule, counted)));
        });
        if let Some((rule, counted)) = overcounter {
            return Err(Error::contract(
                rule,
                format!("it counts {counted} with {standing} standing"),
            ));
        }
        lane.adjustment +=
            self.adjustments(before, ball, pins).map(|(_, points)| points).sum::<i32>();
        if !self.is_void(ball) {
            self.fell(&mut lane, pins, self.word(ball))?;
        }
        for rule in &self.keepers {
            let ended = lane.frames.last().filter(|_| lane.ended > before.ended);
            let ended = ended.map(|scoring| scoring.frame.seen_through(rule.slot));
            let memory = rule.remember(&self.view(before, ball, rule.slot), pins, ended.as_deref());
            lane.memories = rule.slot.set(lane.memories, memory)?;
        }
        if !self.is_void(ball) && !self.is_over(&lane) {
            self.set_pins(&mut lane, ball, standing - pins)?;
        }
        Ok(lane)
    }

    /// Adds a ball that counts as `pins` to the rack, to its frame and to the bonuses that wait.
    fn fell(&self, lane: &mut Lane, pins: u8, word: Option<&'static str>) -> Result<(), Error> {
        let clears = pins == self.standing(lane);
        lane.rack.push(pins);
        if clears {
            lane.set_up(0);
        }
        for waiting in lane.frames.iter_mut().filter(|scoring| scoring.owed > 0) {
            waiting.next.push(pins);
            waiting.owed -= 1;
        }
        if lane.ended == self.frames {
            lane.extra_balls -= 1;
            return Ok(());
        }
        let open = lane.frames.pop_if(|last| !last.has_ended);
        let mut frame = open.map_or_else(|| self.fresh_frame(lane), |last| last.frame);
        frame.balls.push(pins);
        frame.words.extend(word.filter(|_| self.frames_keep_words));
        if clears {
            frame.cleared_in.get_or_insert(frame.balls.len() as u8);
        }
        if self.ends.iter().any(|rule| rule.ends(&frame.seen_through(rule.slot))) {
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

    fn fresh_frame(&self, lane: &Lane) -> Frame {
        Frame {
            balls: ArrayVec::new(),
            cleared_in: None,
            number: lane.ended as u8 + 1,
            is_last: lane.ended + 1 == self.frames,
            words: Vec::new(),
            memories: lane.memories,
            memory: 0,
        }
    }

    fn set_pins(&self, lane: &mut Lane, ball: Ball, left: u8) -> Result<(), Error> {
        let Some(rule) = &self.pinsetter else { return Ok(()) };
        let standing = rule.standing(&self.view(lane, ball, rule.slot), left);
        if !(1..=self.full).contains(&standing) {
            return Err(Error::contract(
                rule.id,
                format!("it sets up {standing}, of 1 to {}", self.full),
            ));
        } else if standing != self.standing(lane) {
            lane.set_up(self.full - standing);
        }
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
            owed = owed.max(at_most(bonus.id, bonus.looks_ahead(&frame.seen_through(bonus.slot)))?);
        }
        lane.ended += 1;
        lane.set_up(0);
        if let Some(rule) = self.extra.as_ref().filter(|_| lane.ended == self.frames) {
            let owed = lane.frames.iter().map(|earlier| earlier.owed).fold(owed, usize::max);
            let frame = frame.seen_through(rule.slot);
            lane.extra_balls = at_most(rule.id, rule.balls(&frame, owed))?;
        }
        lane.frames.push(Scoring { frame, has_ended: true, next: ArrayVec::new(), owed });
        Ok(())
    }

    /// What each bonus gives a frame so far.
    pub fn shares(&self, scoring: &Scoring) -> impl Iterator<Item = (&'static str, u16)> {
        self.bonuses.iter().map(move |bonus| {
            let frame = scoring.frame.seen_through(bonus.slot);
            let seen = scoring.next.len().min(bonus.looks_ahead(&frame));
            (bonus.id, bonus.points(&frame, &scoring.next[..seen]))
        })
    }

    pub fn points(&self, scoring: &Scoring) -> u32 {
        self.shares(scoring).map(|(_, points)| u32::from(points)).sum()
    }

    pub fn total(&self, lane: &Lane) -> i32 {
        lane.frames.iter().map(|scoring| self.points(scoring) as i32).sum::<i32>() + lane.adjustment
    }
}
