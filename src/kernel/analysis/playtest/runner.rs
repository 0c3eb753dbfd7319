//! Shares games among threads, and counts them in order, whichever finishes first.
//!
//! A *round* is one game of each series. Only whole rounds are counted, so series that are being
//! compared have the same number of games.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use super::{Log, Series, Tally};
use crate::{Effort, Error, Player, Session, text};

/// Roughly the most memory that one search needs: up to the usual level, and above it.
const SEARCH_BYTES: u64 = 1 << 20;
const DEEP_SEARCH_BYTES: u64 = 32 << 20;

/// Is called with each finished game, in order.
pub type OnGame<'a> = &'a mut (dyn FnMut(Session) -> Result<(), Error> + Send);

/// Plays until each tally has `games`, or the time is up.
pub fn run(
    series: &[Series],
    tallies: &mut [Tally],
    games: u64,
    effort: &Effort,
    keep: Option<OnGame>,
) -> Result<(), Error> {
    let first = tallies[0].games();
    // The cast shortens the callback's lifetime to that of the other borrows.
    let keep = keep.map(|keep| keep as OnGame);
    let shared = Mutex::new(Shared {
        tallies,
        keep,
        begun: first,
        waiting: BTreeMap::new(),
        is_stopped: false,
    });
    let runner = Runner { series, games, effort, shared };
    effort.run(|| {
        // Play the first round alone. If it needs another table, all the threads then help to build
        // it.
        if first < games {
            runner.shared().begun += 1;
            runner.play_round(first)?;
        }
        match runner.bytes_per_thread() {
            0 => runner.play_on_every_thread(),
            bytes => effort.run_within_memory(0, bytes, || runner.play_on_every_thread()),
        }
    })
}

struct Runner<'a> {
    series: &'a [Series<'a>],
    games: u64,
    effort: &'a Effort,
    shared: Mutex<Shared<'a>>,
}

/// What the threads share.
struct Shared<'a> {
    tallies: &'a mut [Tally],
    keep: Option<OnGame<'a>>,
    /// How many rounds have been begun.
    begun: u64,
    /// Rounds that have ended before an earlier one.
    waiting: BTreeMap<u64, Vec<Log>>,
    is_stopped: bool,
}

impl<'a> Runner<'a> {
    fn shared(&self) -> std::sync::MutexGuard<'_, Shared<'a>> {
        self.shared.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The memory that each thread needs. A search's move depends on the size of its table, so the
    /// table cannot shrink to fit more threads. The number of threads is reduced instead.
    fn bytes_per_thread(&self) -> u64 {
        let is_deep =
            self.series[0].seating.levels.iter().any(|&level| level > Player::USUAL_LEVEL);
        self.effort.memory_bytes().min(if is_deep { DEEP_SEARCH_BYTES } else { SEARCH_BYTES })
    }

    fn play_on_every_thread(&self) -> Result<(), Error> {
        let threads = rayon::broadcast(|_| {
            let mut rounds = std::iter::from_fn(|| self.next_round());
            let played = rounds.try_for_each(|round| self.play_round(round));
            played.inspect_err(|_| self.shared().is_stopped = true)
        });
        threads.into_iter().collect()
    }

    fn next_round(&self) -> Option<u64> {
        let mut shared = self.shared();
        if shared.is_stopped || shared.begun >= self.games || self.effort.check().is_err() {
            return None;
        }
        shared.begun += 1;
        Some(shared.begun - 1)
    }

    fn play_round(&self, round: u64) -> Result<(), Error> {
        let logs = self.series.iter().map(|series| series.play(round));
        let Some(logs) = logs.collect::<Result<Option<Vec<_>>, _>>()? else { return Ok(()) };
        let shared = &mut *self.shared();
        shared.waiting.insert(round, logs);
        while let Some(logs) = shared.waiting.remove(&shared.tallies[0].games()) {
            for ((series, tally), log) in self.series.iter().zip(&mut *shared.tallies).zip(logs) {
                if let Some(keep) = &mut shared.keep {
                    keep(series.session(tally.games(), &log.moves)?)?;
                }
                tally.count(&log, series.seating.levels.len());
            }
        }
        let played = shared.tallies[0].games();
        let done = (played as f64 / self.games as f64).max(self.effort.share_of_time_used());
        self.effort.report(&format!("{} played", text::counted(played, "game")), Some(done));
        Ok(())
    }
}
