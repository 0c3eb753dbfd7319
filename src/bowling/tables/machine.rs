//! A finite-state machine that scores a game with one look-up for each ball.
//!
//! To score the next ball you need not know the whole game so far. It is enough to know a few
//! things, such as the frame, the pins that stand, and which bonuses are still waiting. That much
//! is a *state*. For each state and each ball, a table holds the next state and the points gained.
//! Here is `X 7/ 9` in ten-pin:
//!
//! ```text
//! state                                    ball  gain  next state
//! frame 1                                  10    10    frame 2, a strike waits for two balls
//! frame 2, a strike waits for two balls     7    14    frame 2, 3 standing, it waits for one
//! frame 2, 3 standing, it waits for one     3     6    frame 3, a spare waits for one ball
//! frame 3, a spare waits for one ball       9    18    frame 3, 1 standing
//! ```
//!
//! The total is the sum of the gains, 48. The machine knows nothing of strikes and spares: its
//! states are only numbers, which the compiler finds by asking the rules.
//!
//! No total can overflow. A rule gives at most 65,535 points at a time, and a game has at most
//! 1,000 balls.
//!
//! Its totals must equal those of the plain path, in `plain/lane.rs`.

use kernel::{Effort, Error, Points};

use crate::plain::{Mark, Rules};

/// The state that every illegal ball leads to. No ball leads out of it.
pub(crate) const ILLEGAL: u32 = 0;

/// A state's number is the index at which its row begins, so a look-up needs no multiplication.
///
/// Every transition leads to a state with a lower number. So a pass in order of number can work
/// backwards from the end of the game, and a pass in the opposite order can work forwards.
pub(crate) struct Machine {
    /// A row for each state. It has a column for each ball, then one for any number that is not a
    /// ball, and then one for each symbol, such as `X`.
    pub(super) transitions: Vec<Transition>,
    pub(super) row_width: u32,
    pub(super) first_symbol_column: u32,
    /// The column of each move.
    pub(super) columns: [u8; 256],
    /// The moves that a bowler would choose, which are all but the mishaps.
    pub(super) choices: Vec<u8>,
    pub(super) summaries: Vec<Summary>,
    pub start: u32,
}

/// What one ball does in one state. The default is that of an illegal ball.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Transition {
    pub to: u32,
    pub gain: Points,
}

/// What is known about one state.
#[derive(Clone, Copy)]
pub(crate) struct Summary {
    pub frames_ended: usize,
    pub is_over: bool,
    /// The fewest points that the rest of the game can bring.
    pub min_gain: Points,
    /// The most points that it can bring.
    pub max_gain: Points,
}

impl Machine {
    #[inline]
    pub fn step(&self, state: u32, ball: u8) -> Transition {
        self.transitions[(state + u32::from(self.columns[usize::from(ball)])) as usize]
    }

    /// The transition for a ball as it is written. The symbols are in the order of
    /// [`Rules::symbols`].
    pub fn step_by_mark(&self, rules: &Rules, state: u32, mark: Mark) -> Transition {
        let symbol = |index| self.transitions[(state + self.first_symbol_column) as usize + index];
        match mark {
            Mark::Pins(pins) => self.step(state, pins),
            Mark::WithWord(ball) => self.step(state, rules.number(ball)),
            Mark::Strike => symbol(0),
            Mark::Spare => symbol(1),
            Mark::Named(index) => symbol(2 + index),
            Mark::Unknown(_) => Transition::default(),
        }
    }

    /// The state and the total after `balls`, from the start of a game.
    #[inline]
    pub fn run(&self, balls: &[u8]) -> (u32, Points) {
        balls.iter().fold((self.start, 0), |(state, total), &ball| {
            let transition = self.step(state, ball);
            (transition.to, total + transition.gain)
        })
    }

    #[inline]
    pub fn allows(&self, state: u32, ball: u8) -> bool {
        self.step(state, ball).to != ILLEGAL
    }

    /// Each legal ball that a bowler would choose, with its transition.
    pub fn legal(&self, state: u32) -> impl Iterator<Item = (u8, Transition)> {
        self.choices
            .iter()
            .map(move |&ball| (ball, self.step(state, ball)))
            .filter(|(_, transition)| transition.to != ILLEGAL)
    }

    #[inline]
    pub fn summary(&self, state: u32) -> Summary {
        self.summaries[self.index(state)]
    }

    /// Every state, in order of number, so that the end of the game comes first.
    pub fn states(&self) -> impl Iterator<Item = u32> {
        (0..self.summaries.len() as u32).map(|index| index * self.row_width)
    }

    /// A state's index among [`states`](Self::states).
    #[inline]
    pub fn index(&self, state: u32) -> usize {
        (state / self.row_width) as usize
    }

    /// Fails if the machine and so many `totals` together are over the limit on memory.
    pub fn check_memory(
        &self,
        totals: usize,
        bytes_each: u64,
        effort: &Effort,
    ) -> Result<(), Error> {
        let own = size_of_val(&self.transitions[..]) + size_of_val(&self.summaries[..]);
        let bytes = own as u64 + totals as u64 * bytes_each;
        effort.check_memory(&format!("{totals} or more totals at once"), bytes as f64)
    }
}
