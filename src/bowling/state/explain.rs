//! What each rule does with one ball.

use kernel::{Event, text};

use crate::state::ball::Ball;
use crate::state::lane::{Lane, Rules};

impl Rules {
    pub fn explain(&self, before: &Lane, ball: Ball) -> Vec<Event> {
        let mut events = Vec::new();
        let Some(after) = self.after(before, ball).ok().filter(|_| self.allows(before, ball))
        else {
            return events;
        };
        let mut tell = |rule, text: String| events.push(Event::new(rule, text));
        if let Some(rule) = ball.special.map(|special| &self.specials[special]) {
            let void = if rule.is_void() { ", and another is bowled in its place" } else { "" };
            tell(rule.id, format!("the ball is marked `{}`{void}", rule.word()));
        }
        let pins = self.counted(before, ball, |rule, pins| {
            tell(rule, format!("{} counts as {pins}", ball.pins))
        });
        for (rule, points) in self.adjustments(before, ball, pins) {
            tell(
                rule,
                format!("the game {} {}", if points > 0 { "gains" } else { "loses" }, points.abs()),
            );
        }
        self.explain_frames(before, &after, &mut tell);
        for rule in &self.keepers {
            let [old, new] = [before, &after].map(|lane| rule.slot.get(lane.memories));
            if let Some(words) = rule.describe(new).filter(|_| new != old) {
                tell(rule.id, words);
            }
        }
        let left = self.standing(before) - pins;
        let usual = if left == 0 || after.ended > before.ended { self.full } else { left };
        let is_unusual =
            !self.is_void(ball) && !self.is_over(&after) && self.standing(&after) != usual;
        if let Some(rule) = self.pinsetter.as_ref().filter(|_| is_unusual) {
            tell(rule.id, format!("the next ball has {} standing", self.standing(&after)));
        }
        events
    }

    fn explain_frames(
        &self,
        before: &Lane,
        after: &Lane,
        tell: &mut impl FnMut(&'static str, String),
    ) {
        for (index, scoring) in after.frames.iter().enumerate() {
            let earlier =
                before.frames.get(index).into_iter().flat_map(|scoring| self.shares(scoring));
            let earlier = earlier.map(|(_, points)| points).chain(std::iter::repeat(0));
            for ((rule, now), then) in self.shares(scoring).zip(earlier) {
                if now != then {
                    tell(
                        rule,
                        format!("frame {} gains {}", index + 1, i32::from(now) - i32::from(then)),
                    );
                }
            }
        }
        let Some(last) = after.frames.last().filter(|_| after.ended > before.ended) else { return };
        for rule in self.ends.iter().filter(|rule| rule.ends(&last.frame.seen_through(rule.slot))) {
            tell(rule.id, format!("frame {} ends", after.ended));
        }
        if let Some(rule) = self.extra.as_ref().filter(|_| after.extra_balls > 0) {
            tell(rule.id, text::counted(after.extra_balls, "extra ball"));
        }
    }
}
