//! What each rule does in one move, in words.

use kernel::{Event, text};

use crate::state::full_move::MOST_HANDFULS;
use crate::state::play::Deed;
use crate::{Action, Bin, Fall, Mancala, Pits, State};

/// A long relay is cut short in the telling.
const MOST_EVENTS: usize = 40;

impl Mancala {
    pub(crate) fn events(&self, state: &State, chosen: Bin) -> Vec<Event> {
        let mut next = state.clone();
        let mut deeds = self.make_by_hand(&mut next, chosen);
        deeds.retain(|(_, deed)| !matches!(deed, Deed::Lifted(_) | Deed::Dropped(_)));
        let sowing = deeds.iter().rposition(|(_, deed)| matches!(deed, Deed::SowedOn { .. }));
        let untold = sowing
            .filter(|&last| last > MOST_EVENTS)
            .map(|last| deeds.drain(MOST_EVENTS..last).count());
        let mut events: Vec<_> = deeds
            .into_iter()
            .filter_map(|(rule, deed)| {
                Some(Event::new(rule, self.describe(state, chosen, rule, deed)?))
            })
            .collect();
        if let Some(untold) = untold {
            let rule = events[MOST_EVENTS - 1].rule;
            events.insert(MOST_EVENTS, Event::new(rule, format!("and so on, for {untold} steps")));
        }
        let referee = self
            .refereed(&next.stones)
            .filter(|_| next.stones.is_over)
            .and_then(|outcome| outcome.rule);
        events.extend(referee.map(|rule| Event::new(rule, "decides the game")));
        events
    }

    fn describe(&self, state: &State, chosen: Bin, rule: &str, deed: Deed) -> Option<String> {
        let mover = state.stones.mover + 1;
        let name = |bin: Bin| match bin.is_store() {
            true => format!("player {}'s store", state.number(bin) / (self.pits + 1) + 1),
            false => format!("pit {}", state.number(bin)),
        };
        let listed = |pits: Pits| text::joined(pits.bins(self.pits).map(name), " and ");
        let sown = |from, handful, last| {
            let handful = text::counted(handful, "stone");
            format!("{handful} from {}, the last into {}", name(from), name(last))
        };
        Some(match deed {
            Deed::Lifted(_) | Deed::Dropped(_) => return None,
            Deed::Chosen => match self.action(chosen.split().1) {
                Action::Sow => format!("player {mover} plays {}", self.move_text(state, chosen)),
                Action::Pass => format!("player {mover} passes"),
                Action::Swap => "the rows and the stores change places".into(),
            },
            Deed::Redirected(first) => format!("the sowing begins at {}", name(first)),
            Deed::Fell { meant_for, fall } => match fall {
                Fall::In(bin) => format!("the stone for {} goes to {}", name(meant_for), name(bin)),
                Fall::Captures(pit, side) => {
                    format!("{} goes to {}", name(pit), name(pit.store_of(side)))
                }
                Fall::Skips => format!("{} is skipped", name(meant_for)),
            },
            Deed::Sowed { from, handful, last } => sown(from, handful, last),
            Deed::SowedOn { from, handful, last } => format!("then {}", sown(from, handful, last)),
            Deed::RelayStopped => {
                format!("the sowing stops at the limit of {MOST_HANDFULS} handfuls")
            }
            Deed::Captured(pits) => format!("captures {}", listed(pits)),
            Deed::Spared => "the capture is called off".into(),
            Deed::Remembered { marks, .. } if marks != Pits::NONE => {
                format!("player {mover} marks {}", listed(marks))
            }
            Deed::Remembered { memory, .. } => {
                let words =
                    self.keepers.iter().find(|keeper| keeper.id == rule)?.describe(memory)?;
                format!("player {mover}: {words}")
            }
            Deed::MovesAgain => format!("player {mover} moves again"),
            Deed::Ended => "the game ends".into(),
            Deed::Swept => "the stones that are left are stored".into(),
        })
    }
}
