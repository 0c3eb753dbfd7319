//! The computer that looks a fixed number of moves ahead. It plays to win, and not for a margin, and
//! judges where it stops by what it has learnt of the set: see `kernel::learning`.
//!
//! - `features.rs` is what it looks at in a position.
//! - `look_ahead.rs` is its search.

mod features;
mod look_ahead;

use kernel::evaluator::legal_moves;
use kernel::learning::{Input, Layout, Learner, Network, Thought, Tutor};
use kernel::{Computer, Error, Refusal};

use self::features::Features;
pub(crate) use self::look_ahead::DEEP;
use self::look_ahead::LookAhead;
use crate::{Bin, Mancala, State};

/// How much of its lead a computer may give up to vary an opening. In an even game, this is about 12%
/// of its chance to win.
const OPENING_SLACK: f32 = 0.5;
/// How many moves ahead it looks while it learns.
const PRACTICE_DEPTH: u32 = 4;

struct Knowledge {
    features: Features,
    tutor: Tutor<Mancala>,
}

impl Knowledge {
    fn of(game: &Mancala) -> &Self {
        game.cache.get_or_init(|| {
            let mut layout = Layout::default();
            Self { features: Features::new(game, &mut layout), tutor: Tutor::new(layout) }
        })
    }
}

pub(crate) fn choose(
    game: &Mancala,
    state: &State,
    computer: &mut Computer,
    depth: u32,
) -> Result<Bin, Error> {
    let mut moves = Vec::from_iter(legal_moves(game, state).into_iter().map(|it| (it, 0.0)));
    computer.shuffle(&mut moves, |(_, noise), random| {
        *noise = OPENING_SLACK * random.below(100) as f32 / 100.0;
    });
    let (network, input) = (game.tutor().network(), &mut Input::default());
    let mut search = LookAhead::new(game, &Knowledge::of(game).features, &network, input);
    search.quirks = Some(computer.random().bits());
    search.stop_with(computer.effort());
    let best = search.best(state, &moves, depth.max(1));
    game.check_no_fault()?;
    Ok(best.ok_or_else(Refusal::game_over)?.0)
}

impl Learner for Mancala {
    type Memory = Input;

    fn tutor(&self) -> &Tutor<Self> {
        &Knowledge::of(self).tutor
    }

    fn think(&self, state: &State, network: &Network, input: &mut Input) -> Option<Thought<Bin>> {
        let features = &Knowledge::of(self).features;
        let moves = Vec::from_iter(self.legal_moves(&state.stones).map(|chosen| (chosen, 0.0)));
        let mut search = LookAhead::new(self, features, network, input);
        let (best, lead) = search.best(state, &moves, PRACTICE_DEPTH)?;
        let positions = search.positions;
        features.survey(self, &state.stones, input);
        (!self.monitor.has_failed()).then(|| Thought {
            best,
            lead,
            positions,
            input: Some(input.clone()),
        })
    }
}
