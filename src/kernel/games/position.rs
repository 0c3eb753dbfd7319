//! A position of any game, played through text.

use super::erased::AnyPosition;
use crate::{
    Advice, Drawing, Effort, Error, Evaluator, Monitor, Outcome, Played, Refusal, Solution, Turn,
    limits, text,
};

/// One state of a [`Game`](crate::Game). Moves go in and out as text.
pub struct Position {
    pub(crate) state: Box<dyn AnyPosition>,
    /// `None` unless the set has a script.
    pub(crate) monitor: Option<Monitor>,
    /// The result, if the game was [concluded](crate::Session::conclude) here.
    pub(super) concluded: Option<Outcome>,
}

impl Position {
    /// Who moves next, or how the game ended.
    pub fn turn(&self) -> Turn {
        self.concluded.clone().map_or_else(|| self.state.turn(), Turn::Over)
    }

    /// The legal moves.
    pub fn moves(&self) -> Vec<String> {
        if self.concluded.is_some() { Vec::new() } else { self.state.moves() }
    }

    /// The legal moves as people write them, in the same order.
    pub fn labels(&self) -> Vec<String> {
        if self.concluded.is_some() { Vec::new() } else { self.state.labels() }
    }

    /// Makes a move and says what the rules did. A refusal leaves the position as it was.
    pub fn play(&mut self, text: &str) -> Result<Played, Refusal> {
        self.step(|state| state.play(text))
    }

    /// [`play`](Self::play) without the explanation, which is faster.
    pub fn apply(&mut self, text: &str) -> Result<(), Refusal> {
        self.step(|state| state.apply(text))
    }

    /// Makes a move. If the set has a script, the move is made on a copy, which is kept only if no
    /// script fails on the move or on the next position. So [`turn`](Self::turn) and
    /// [`moves`](Self::moves) never have a failure to report.
    fn step<T>(
        &mut self,
        make: impl FnOnce(&mut dyn AnyPosition) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        if self.concluded.is_some() {
            return Err(Refusal::game_over());
        }
        let Some(monitor) = &self.monitor else { return make(&mut *self.state) };
        let mut next = self.state.copy();
        let made = make(&mut *next);
        next.probe_scripts();
        monitor.check_move()?;
        self.state = next;
        made
    }

    pub(crate) fn checked<T>(&self, result: Result<T, Error>) -> Result<T, Error> {
        match &self.monitor {
            Some(monitor) => monitor.checked(result),
            None => result,
        }
    }

    /// The `result` of a job, unless it was cancelled or a script failed in it.
    fn finished<T>(&self, effort: &Effort, result: Result<T, Error>) -> Result<T, Error> {
        self.checked(effort.check_cancelled().and(result))
    }

    /// The position as text, which [`Game::position`](crate::Game::position) reads back.
    pub fn text(&self) -> String {
        self.state.text()
    }

    /// A picture for the terminal, given each player's name.
    pub fn draw(&self, names: &[String]) -> String {
        self.state.draw(names)
    }

    /// A board for the web page, if the game draws one.
    pub fn drawing(&self) -> Option<Drawing> {
        self.state.drawing()
    }

    #[doc(hidden)]
    pub fn round(&self) -> Option<usize> {
        self.state.round()
    }

    #[doc(hidden)]
    pub fn describe_move(&self, text: &str) -> Result<serde_json::Value, Refusal> {
        self.state.describe_move(text)
    }

    #[doc(hidden)]
    pub fn set_up_board(&self, board: serde_json::Value) -> Result<serde_json::Value, Error> {
        self.state.set_up_board(board)
    }

    /// Each player's points, in a game that has points.
    pub fn scores(&self) -> Vec<i64> {
        self.state.scores()
    }

    /// Whether `text` is the first half of a move.
    pub fn is_half_a_move(&self, text: &str) -> bool {
        self.state.is_half_a_move(&text::bare(text))
    }

    /// Splits a list of moves, such as `e4,e5`, into its first and the rest.
    pub fn first_move<'a>(&self, list: &'a str) -> (&'a str, &'a str) {
        self.state.first_move(list)
    }

    /// The game's own state, if its evaluator is an `E`.
    pub fn state<E: Evaluator>(&self) -> Option<&E::State> {
        self.state.state().downcast_ref()
    }

    /// Counts the sequences of `depth` legal moves from here.
    pub fn perft(&self, depth: u32, effort: &Effort) -> Result<u64, Error> {
        let counts = self.divide(depth, effort)?;
        Ok(if depth == 0 { 1 } else { counts.iter().map(|(_, count)| count).sum() })
    }

    /// Each legal move, with the number of sequences of `depth` moves that begin with it.
    pub fn divide(&self, depth: u32, effort: &Effort) -> Result<Vec<(String, u64)>, Error> {
        limits::check("plies of depth", depth, limits::DEPTH)?;
        let Some(depth_after) = depth.checked_sub(1) else { return effort.run(|| Ok(Vec::new())) };
        let (monitor, effort) = (self.monitor.clone().unwrap_or_default(), effort.started());
        self.checked(effort.run(|| self.state.divide(depth_after, &monitor, &effort)))
    }

    /// The legal moves with their values, best first.
    pub fn advise(&self, effort: &Effort) -> Result<Advice, Error> {
        self.finished(effort, self.state.advise(effort))
    }

    /// Advice for a player who wants to win. In a game where [`advise`](Self::advise) aims at the
    /// most points, the two may differ.
    pub fn hint(&self, effort: &Effort) -> Result<Advice, Error> {
        self.finished(effort, self.state.hint(effort))
    }

    /// Works out the value of the game from here, with perfect play.
    pub fn solve(&self, effort: &Effort) -> Result<Solution, Error> {
        self.finished(effort, self.state.solve(effort))
    }

    /// The chance that the player to move finishes with `target` points or better, playing only for
    /// that. It is the solution's figure `chance`.
    ///
    /// ```
    /// use houserules::{Effort, RuleSet};
    ///
    /// let start = RuleSet::built_in("yacht")?.build()?.start()?;
    /// let solution = start.solve_for_target(200, &Effort::default())?;
    /// let chance = solution.figure("chance").and_then(|figure| figure.as_f64());
    /// assert!(chance.is_some_and(|chance| (0.21..0.22).contains(&chance)));
    /// # Ok::<(), houserules::Error>(())
    /// ```
    pub fn solve_for_target(&self, target: i64, effort: &Effort) -> Result<Solution, Error> {
        self.finished(effort, self.state.solve_for_target(target, effort))
    }

    /// The legal moves, best first, each with its chance of reaching `target`.
    pub fn advise_for_target(&self, target: i64, effort: &Effort) -> Result<Advice, Error> {
        self.finished(effort, self.state.advise_for_target(target, effort))
    }

    /// For a game of skill, such as bowling: the scores under these rules of a player who has this
    /// `average` under the usual rules. With `None`, the game uses a typical average.
    pub fn solve_for_average(
        &self,
        average: Option<f64>,
        effort: &Effort,
    ) -> Result<Solution, Error> {
        self.finished(effort, self.state.solve_for_average(average, effort))
    }
}

impl Clone for Position {
    fn clone(&self) -> Self {
        let (monitor, concluded) = (self.monitor.clone(), self.concluded.clone());
        Self { state: self.state.copy(), monitor, concluded }
    }
}
