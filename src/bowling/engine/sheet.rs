//! Fills in score sheets, by replaying the balls on the plain path.

use kernel::{Error, Points};

use super::State;
use crate::plain::Lane;
use crate::{Bowling, Scoreboard, Sheet, SheetFrame};

impl Bowling {
    /// The score sheet for these balls, with no head start. If a ball is not allowed, the error
    /// names its frame.
    pub fn sheet(&self, balls: &[u8]) -> Result<Sheet, Error> {
        self.fill_sheet(Vec::new(), balls)
    }

    /// The score sheet for these balls, with this player's head start.
    pub(crate) fn sheet_of(&self, player: usize, balls: &[u8]) -> Result<Sheet, Error> {
        self.fill_sheet(self.goals.head_starts(player).into(), balls)
    }

    pub(super) fn sheets(&self, state: &State) -> Vec<Sheet> {
        let sheets = state.lines().enumerate().map(|(player, balls)| self.sheet_of(player, balls));
        sheets.map(|sheet| sheet.expect("the machine was built from these rules")).collect()
    }

    /// Each bowler's sheet, with the referees' notes added.
    pub(crate) fn sheets_to_show(&self, state: &State) -> Vec<Sheet> {
        let (sheets, last_bowler) = (&self.sheets(state), state.last_bowler);
        let mut shown = sheets.clone();
        for (player, sheet) in shown.iter_mut().enumerate() {
            for rule in &self.rules.referees {
                let board = Scoreboard { sheets, last_bowler, slot: rule.slot };
                sheet.notes.extend(rule.describe(&board, player));
            }
        }
        shown
    }

    /// How many frames of the sheet are finished. The last one waits for its extra balls.
    pub(super) fn frames_finished(&self, machine_state: u32) -> usize {
        let summary = self.machine.summary(machine_state);
        let most = if summary.is_over { self.rules.frames } else { self.rules.frames - 1 };
        summary.frames_ended.min(most)
    }

    fn fill_sheet(
        &self,
        mut adjustments: Vec<(&'static str, Points)>,
        balls: &[u8],
    ) -> Result<Sheet, Error> {
        let rules = &self.rules;
        let mut lane = Lane::default();
        let mut frames: Vec<SheetFrame> = Vec::new();

        // Write down each ball.
        for ball in balls.iter().map(|&number| rules.ball(number)) {
            let number = rules.frame_number(&lane);
            if let Err(refusal) = rules.check(&lane, ball) {
                return Err(Error::from(refusal).at(format!("frame {number}")));
            }
            frames.resize_with(number, SheetFrame::default);
            frames[number - 1].marks.push(rules.mark(&lane, ball));
            if !rules.is_void(ball) {
                frames[number - 1].balls.push(ball.pins);
            }
            for (rule, points) in rules.adjustments(&lane, ball, rules.counts_as(&lane, ball)) {
                match adjustments.iter_mut().find(|(other, _)| *other == rule) {
                    Some((_, sum)) => *sum += points,
                    None => adjustments.push((rule, points)),
                }
            }
            lane = rules.after(&lane, ball)?;
        }

        // Score each frame.
        let complete = rules.is_over(&lane);
        let mut running_total = 0;
        for (frame, scored) in frames.iter_mut().zip(&lane.frames) {
            frame.rules = rules.bonus_points(scored).filter(|(_, points)| *points > 0).collect();
            frame.cleared_in = scored.frame.cleared_in();
            frame.points = rules.frame_points(scored);
            running_total += frame.points;
            frame.total = running_total;
            frame.settled = complete || scored.is_settled();
        }

        let adjustment: Points = adjustments.iter().map(|(_, points)| points).sum();
        let total = running_total + adjustment;
        let (machine_state, _) = self.machine.run(balls);
        let summary = self.machine.summary(machine_state);
        let notes =
            rules.remembering.iter().filter_map(|rule| rule.describe(rule.slot.get(lane.memories)));
        Ok(Sheet {
            total,
            complete,
            max_possible: total + summary.max_gain,
            min_possible: total + summary.min_gain,
            finished: self.frames_finished(machine_state),
            adjustments,
            notes: notes.collect(),
            frames,
            length: rules.frames,
            memories: lane.memories,
            best: self.goals.best,
        })
    }
}
