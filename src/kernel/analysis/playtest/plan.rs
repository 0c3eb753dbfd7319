//! Which games a playtest is to play.

use crate::Player;

/// Has computers play a game against each other many times, and measures the results.
///
/// The same seed gives the same games on any number of threads. A limit on time can only make the
/// list of games shorter.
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
    pub(super) games: u64,
    pub(super) levels: Vec<u8>,
    pub(super) players: Option<usize>,
    pub(super) seed: u64,
    pub(super) position: Option<String>,
}

/// 1,000 games between two computers of the usual level, from the seed 0.
impl Default for Playtest {
    fn default() -> Self {
        let levels = vec![Player::USUAL_LEVEL];
        Self { games: 1000, levels, players: None, seed: 0, position: None }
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
}
