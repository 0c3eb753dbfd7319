//! A move as the page acts it out: where each stone goes, one step after another.

use serde::Serialize;

use crate::state::play::Deed;
use crate::{Bin, Fall, Mancala, Pits, Side, State};

/// Of a longer relay, only the beginning is shown.
const MOST_STEPS: usize = 300;

/// Some stones go from one bin to another. Where there is no bin, it is the mover's hand.
#[derive(Serialize)]
struct Step {
    from: Option<u8>,
    to: Option<u8>,
    stones: u16,
}

#[derive(Serialize)]
pub(crate) struct Trace {
    /// What each bin held before the move.
    before: Vec<u16>,
    steps: Vec<Step>,
    /// For each bin, how many stones were sown into it, and how many were captured from it.
    sown: Vec<u16>,
    captured: Vec<u16>,
    #[serde(skip)]
    bins: Vec<u16>,
}

impl Trace {
    /// The sweep at the end of a game has no steps.
    pub fn of(game: &Mancala, state: &State, chosen: Bin) -> Self {
        let (bins, zeros) = (state.bins(), vec![0; state.bins().len()]);
        let mut trace = Self {
            before: bins.clone(),
            steps: Vec::new(),
            sown: zeros.clone(),
            captured: zeros,
            bins,
        };
        let (mut taker, mut captured) = (None, Pits::NONE);
        for (_, deed) in game.make_by_hand(&mut state.clone(), chosen) {
            match deed {
                Deed::Lifted(pit) => trace.empty(state.number(pit), None),
                Deed::Fell { fall: Fall::Captures(pit, side), .. } => taker = Some((pit, side)),
                Deed::Dropped(bin) => {
                    trace.drop_one(state.number(bin));
                    if let Some((pit, side)) = taker.take().filter(|&(pit, _)| pit == bin) {
                        trace.capture(state, pit, side);
                    }
                }
                Deed::Captured(pits) => captured.0 |= pits.0,
                Deed::Spared => captured = Pits::NONE,
                _ => {}
            }
        }
        captured.bins(game.pits).for_each(|pit| trace.capture(state, pit, Side::Own));
        trace.steps.truncate(MOST_STEPS);
        trace
    }

    fn drop_one(&mut self, bin: u8) {
        self.bins[usize::from(bin)] += 1;
        self.sown[usize::from(bin)] = self.sown[usize::from(bin)].saturating_add(1);
        self.steps.push(Step { from: None, to: Some(bin), stones: 1 });
    }

    fn capture(&mut self, state: &State, pit: Bin, side: Side) {
        let (from, store) = (state.number(pit), state.number(pit.store_of(side)));
        let stones = self.bins[usize::from(from)];
        if stones > 0 && !pit.is_store() {
            self.captured[usize::from(from)] += stones;
            self.bins[usize::from(store)] += stones;
            self.empty(from, Some(store));
        }
    }

    fn empty(&mut self, pit: u8, to: Option<u8>) {
        let stones = std::mem::take(&mut self.bins[usize::from(pit)]);
        self.steps.push(Step { from: Some(pit), to, stones });
    }
}
