//! Which games a playtest is to play.

use super::Looks;

/// Has computers play a game against each other many times, and measures the results.
///
/// Computers that [learn](crate::Game::learn) do so first. With no limit on time, the same seed gives
/// the same games on any number of threads. With one, the computers learn for part of it, and then
/// play at the greatest strength that leaves time for enough games.
///
/// ```
/// use houserules::{Effort, Playtest, RuleSet};
///
/// let kalah = RuleSet::built_in("kalah")?.build()?;
/// let findings = Playtest::default().games(200).run(&kalah, &Effort::default())?;
/// assert!(findings.first_player.low > 0.5);
/// # Ok::<(), houserules::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Playtest {
    pub(crate) games: u64,
    /// Empty for several strengths in turn.
    pub(super) levels: Vec<u8>,
    pub(super) players: Option<usize>,
    pub(super) seed: u64,
    pub(crate) position: Option<String>,
    pub(super) is_in_batches: bool,
    /// Whether time to spare may take it above the game's usual strengths.
    pub(super) may_climb: bool,
}

/// 1,000 games between two computers, at each of the game's usual strengths, from the seed 0.
impl Default for Playtest {
    fn default() -> Self {
        let levels = Vec::new();
        Self {
            games: 1000,
            levels,
            players: None,
            seed: 0,
            position: None,
            is_in_batches: false,
            may_climb: true,
        }
    }
}

impl Playtest {
    /// Plays this many games.
    pub fn games(self, games: u64) -> Self {
        Self { games, ..self }
    }

    /// Sets the computers' levels: one for all of them, or one for each player in order.
    pub fn levels(self, levels: &[u8]) -> Self {
        Self { levels: levels.into(), ..self }
    }

    /// Sets the number of players.
    pub fn players(self, players: usize) -> Self {
        Self { players: Some(players), ..self }
    }

    /// Sets the seed that the games come from.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Begins every game in this position.
    pub fn position(self, text: &str) -> Self {
        Self { position: Some(text.into()), ..self }
    }

    /// Keeps to the game's usual strengths whatever the time, so that the playtests of a study can be
    /// compared with each other.
    #[doc(hidden)]
    pub fn at_usual_strengths(self) -> Self {
        Self { may_climb: false, ..self }
    }

    /// Whether every computer was told to move at random.
    pub(crate) fn is_random(&self) -> bool {
        self.levels.iter().max() == Some(&0)
    }

    /// Whether it has been told who plays.
    pub(crate) fn names_its_players(&self) -> bool {
        self.players.is_some() || !self.levels.is_empty()
    }

    /// Whether the number of players is still open.
    pub(crate) fn may_be_alone(&self) -> bool {
        self.players.is_none() && self.levels.len() <= 1
    }

    /// A verdict is shown after every batch.
    pub(super) fn looks(&self) -> Looks {
        if self.is_in_batches { Looks::Repeated } else { Looks::Once }
    }
}
