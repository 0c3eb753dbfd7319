//! The plain path: one bowler's game, worked out a ball at a time by asking the rules.
//!
//! A [`Lane`] is how that game stands. [`Rules::after`] bowls one ball, and [`Rules::total`] scores
//! the lane. The state machine in `tables/` is compiled from those two, and must give the same
//! totals.

use arrayvec::ArrayVec;
use kernel::memories::Slot;
use kernel::{Error, Points};

use super::{Ball, Rules};
use crate::roles::{MAX_FRAME_BALLS, MAX_LOOK_AHEAD};
use crate::{Frame, View};

/// How one bowler's game stands.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Lane {
    /// The frames that have begun.
    pub frames: Vec<ScoredFrame>,
    pub frames_ended: usize,
    /// What each ball has counted as since the pins were set up.
    pub rack: ArrayVec<u8, MAX_FRAME_BALLS>,
    /// How far short of a full rack the pins were when they were set up.
    missing: u8,
    pub extra_balls_left: usize,
    /// Every rule's memory, packed together.
    pub memories: u32,
    /// The points that belong to no frame.
    pub adjustment: Points,
}

/// A frame, with the later balls that its bonuses need.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct ScoredFrame {
    pub frame: Frame,
    has_ended: bool,
    next_balls: ArrayVec<u8, MAX_LOOK_AHEAD>,
    /// How many more balls its bonuses are waiting for.
    balls_owed: usize,
}

impl Lane {
    /// The balls at this rack. Any pins that were never set up come first, as if a ball took them.
    pub fn fallen(&self) -> ArrayVec<u8, { MAX_FRAME_BALLS + 1 }> {
        let mut fallen = ArrayVec::new();
        if self.missing > 0 {
            fallen.push(self.missing);
        }
        fallen.extend(self.rack.iter().copied());
        fallen
    }

    fn set_up_rack(&mut self, missing: u8) {
        self.rack.clear();
        self.missing = missing;
    }
}

impl ScoredFrame {
    fn new(frame: Frame, has_ended: bool, balls_owed: usize) -> Self {
        Self { frame, has_ended, next_balls: ArrayVec::new(), balls_owed }
    }

    /// Whether no later ball can change what it is worth.
    pub fn is_settled(&self) -> bool {
        self.has_ended && self.balls_owed == 0
    }
}

// Reading a lane.
impl Rules {
    pub fn is_over(&self, lane: &Lane) -> bool {
        lane.frames_ended == self.frames && lane.extra_balls_left == 0
    }

    /// The frame being bowled, from 1. Extra balls are written in the last.
    pub fn frame_number(&self, lane: &Lane) -> usize {
        (lane.frames_ended + 1).min(self.frames)
    }

    pub fn standing(&self, lane: &Lane) -> u8 {
        self.full_rack - lane.missing - lane.rack.iter().sum::<u8>()
    }

    pub fn view<'a>(&self, lane: &'a Lane, ball: Ball, slot: Slot) -> View<'a> {
        let current = lane.frames.last().filter(|last| !last.has_ended);
        View {
            frame_number: self.frame_number(lane) as u8,
            frame_count: self.frames as u8,
            rack: &lane.rack,
            missing: lane.missing,
            is_extra_ball: lane.frames_ended == self.frames,
            balls: current.map_or(&[], |scored| scored.frame.balls()),
            standing: self.standing(lane),
            full_rack: self.full_rack,
            word: self.word(ball),
            memory: slot.get(lane.memories),
        }
    }

    /// What each bonus gives a frame so far, with the bonus's id.
    pub fn bonus_points(
        &self,
        scored: &ScoredFrame,
    ) -> impl Iterator<Item = (&'static str, Points)> {
        self.bonuses.iter().map(move |bonus| {
            let frame = scored.frame.seen_through(bonus.slot);
            let seen = scored.next_balls.len().min(bonus.looks_ahead(&frame));
            (bonus.id, bonus.points(&frame, &scored.next_balls[..seen]).into())
        })
    }

    pub fn frame_points(&self, scored: &ScoredFrame) -> Points {
        self.bonus_points(scored).map(|(_, points)| points).sum()
    }

    pub fn total(&self, lane: &Lane) -> Points {
        let in_frames: Points = lane.frames.iter().map(|scored| self.frame_points(scored)).sum();
        in_frames + lane.adjustment
    }
}

// Bowling one ball.
impl Rules {
    /// The lane after one ball, which must be allowed.
    pub fn after(&self, before: &Lane, ball: Ball) -> Result<Lane, Error> {
        let mut lane = before.clone();
        let pins = self.checked_count(before, ball)?;
        for (_, points) in self.adjustments(before, ball, pins) {
            lane.adjustment += points;
        }
        let is_void = self.is_void(ball);
        if !is_void {
            self.record_ball(&mut lane, pins, self.word(ball))?;
        }
        for rule in &self.remembering {
            let ended = lane.frames.last().filter(|_| lane.frames_ended > before.frames_ended);
            let ended = ended.map(|scored| scored.frame.seen_through(rule.slot));
            let memory = rule.remember(&self.view(before, ball, rule.slot), pins, ended.as_deref());
            lane.memories = rule.slot.set(lane.memories, memory)?;
        }
        if !is_void && !self.is_over(&lane) {
            self.ask_pinsetter(&mut lane, ball, self.standing(before) - pins)?;
        }
        Ok(lane)
    }

    /// What a ball counts as.
    pub fn counts_as(&self, lane: &Lane, ball: Ball) -> u8 {
        self.trace_count(lane, ball, |_, _| ())
    }

    /// What a ball counts as. `on_change` is given the id and the answer of each rule that changes
    /// it.
    pub fn trace_count(
        &self,
        lane: &Lane,
        ball: Ball,
        mut on_change: impl FnMut(&'static str, u8),
    ) -> u8 {
        let mut pins = ball.pins;
        for rule in &self.modifiers {
            let count = rule.count(&self.view(lane, ball, rule.slot), pins);
            if count != pins {
                on_change(rule.id, count);
            }
            pins = count;
        }
        pins
    }

    /// What a ball counts as, unless some rule counts more pins than are standing.
    fn checked_count(&self, lane: &Lane, ball: Ball) -> Result<u8, Error> {
        let (standing, mut first_error) = (self.standing(lane), None);
        let pins = self.trace_count(lane, ball, |rule, count| {
            if count > standing && first_error.is_none() {
                let reason = format!("it counts {count} with {standing} standing");
                first_error = Some(Error::contract(rule, reason));
            }
        });
        first_error.map_or(Ok(pins), Err)
    }

    /// The points that each rule gives or takes, outside any frame, for a ball that counts as
    /// `pins`.
    pub fn adjustments(
        &self,
        lane: &Lane,
        ball: Ball,
        pins: u8,
    ) -> impl Iterator<Item = (&'static str, Points)> {
        let points = self.modifiers.iter().map(move |rule| {
            (rule.id, rule.points(&self.view(lane, ball, rule.slot), pins).into())
        });
        points.filter(|(_, points)| *points != 0)
    }

    /// Adds a ball that counts as `pins` to the rack, to the frames that wait for it, and to its
    /// own.
    fn record_ball(
        &self,
        lane: &mut Lane,
        pins: u8,
        word: Option<&'static str>,
    ) -> Result<(), Error> {
        let clears_the_rack = pins == self.standing(lane);
        lane.rack.push(pins);
        if clears_the_rack {
            lane.set_up_rack(0);
        }
        for waiting in lane.frames.iter_mut().filter(|scored| scored.balls_owed > 0) {
            waiting.next_balls.push(pins);
            waiting.balls_owed -= 1;
        }
        // An extra ball has no frame of its own.
        if lane.frames_ended == self.frames {
            lane.extra_balls_left -= 1;
            return Ok(());
        }

        let mut frame = match lane.frames.pop_if(|last| !last.has_ended) {
            Some(current) => current.frame,
            None => self.new_frame(lane),
        };
        frame.balls.push(pins);
        if self.frames_keep_words {
            frame.words.extend(word);
        }
        if clears_the_rack {
            frame.cleared_in.get_or_insert(frame.balls.len() as u8);
        }
        if self.frame_ends.iter().any(|rule| rule.ends(&frame.seen_through(rule.slot))) {
            return self.end_frame(lane, frame);
        }
        if frame.balls.is_full() {
            let needed = format!(
                "a rule in the role \"frame-end\" that ends every frame within {MAX_FRAME_BALLS} balls"
            );
            return Err(Error::missing("the set", needed));
        }
        lane.frames.push(ScoredFrame::new(frame, false, 0));
        Ok(())
    }

    fn new_frame(&self, lane: &Lane) -> Frame {
        Frame {
            balls: ArrayVec::new(),
            cleared_in: None,
            number: lane.frames_ended as u8 + 1,
            is_last: lane.frames_ended + 1 == self.frames,
            words: Vec::new(),
            memories: lane.memories,
            memory: 0,
        }
    }

    fn end_frame(&self, lane: &mut Lane, frame: Frame) -> Result<(), Error> {
        let mut owed = 0;
        for bonus in &self.bonuses {
            let wanted = bonus.looks_ahead(&frame.seen_through(bonus.slot));
            owed = owed.max(within_look_ahead(bonus.id, wanted)?);
        }
        lane.frames_ended += 1;
        lane.set_up_rack(0);
        if lane.frames_ended == self.frames
            && let Some(rule) = &self.extra_balls
        {
            let most_owed =
                lane.frames.iter().map(|earlier| earlier.balls_owed).fold(owed, usize::max);
            let wanted = rule.balls(&frame.seen_through(rule.slot), most_owed);
            lane.extra_balls_left = within_look_ahead(rule.id, wanted)?;
        }
        lane.frames.push(ScoredFrame::new(frame, true, owed));
        Ok(())
    }

    /// Lets the pinsetter change the rack, after a ball that `left` so many standing.
    fn ask_pinsetter(&self, lane: &mut Lane, ball: Ball, left: u8) -> Result<(), Error> {
        let Some(rule) = &self.pinsetter else { return Ok(()) };
        let (standing, full) =
            (rule.standing(&self.view(lane, ball, rule.slot), left), self.full_rack);
        if !(1..=full).contains(&standing) {
            let reason = format!("it sets up {standing} pins, and must set up 1 to {full}");
            return Err(Error::contract(rule.id, reason));
        }
        if standing != self.standing(lane) {
            lane.set_up_rack(full - standing);
        }
        Ok(())
    }
}

/// Refuses a rule that asks for too many `balls` after a frame.
fn within_look_ahead(rule: &'static str, balls: usize) -> Result<usize, Error> {
    if balls > MAX_LOOK_AHEAD {
        let reason = format!("it asks for {balls} more balls, and the limit is {MAX_LOOK_AHEAD}");
        return Err(Error::contract(rule, reason));
    }
    Ok(balls)
}
