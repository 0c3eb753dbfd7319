//! Who bowls next, and who has won. These are the only questions that involve more than one bowler,
//! so they cannot be in the state machine, and their rules are asked on every ball.

use kernel::goals::referee_outcome;
use kernel::{Outcome, Turn};

use super::State;
use crate::{Bowling, Scoreboard};

impl Bowling {
    pub(crate) fn whose_turn(&self, state: &State) -> Turn {
        let bowler = self.next_bowler(state);
        if let Some(outcome) = self.referees_outcome(state) {
            return Turn::Over(outcome);
        }
        // The turn falls to a bowler who has finished only when everybody has.
        if self.machine.summary(state.lines[bowler].machine_state).is_over {
            return Turn::Over(self.goals.outcome(&self.totals(state)));
        }
        Turn::Player(bowler)
    }

    pub(super) fn next_bowler(&self, state: &State) -> usize {
        let usual = self.usual_bowler(state);
        let Some(rule) = &self.rules.order else { return usual };
        let (sheets, last_bowler) = (&self.sheets(state), state.last_bowler);
        let chosen = rule.next(&Scoreboard { sheets, last_bowler, slot: rule.slot }, usual);
        let can_bowl = sheets.get(chosen).is_some_and(|sheet| !sheet.complete);
        if can_bowl { chosen } else { usual }
    }

    /// Whoever is in the middle of a frame, or else the first of those with the fewest frames.
    pub(crate) fn usual_bowler(&self, state: &State) -> usize {
        if let Some(last) = state.last_bowler
            && let Ok(sheet) = self.sheet(&state.lines[last].balls)
            && sheet.frames.len() > sheet.finished
        {
            return last;
        }
        let frames = |&player: &usize| self.frames_finished(state.lines[player].machine_state);
        (0..state.lines.len()).min_by_key(frames).unwrap_or(0)
    }

    /// How the first referee who ends the game says that it has ended.
    pub(crate) fn referees_outcome(&self, state: &State) -> Option<Outcome> {
        if self.rules.referees.is_empty() {
            return None;
        }
        let (sheets, last_bowler) = (&self.sheets(state), state.last_bowler);
        let verdicts = self.rules.referees.iter().map(|rule| {
            (rule.id, rule.outcome(&Scoreboard { sheets, last_bowler, slot: rule.slot }))
        });
        referee_outcome(verdicts, sheets.len())
    }
}
