//! Shares games among threads, and counts them in order whichever ends first.
//!
//! A round is one game of each series. Only whole rounds are counted, so that series which are
//! compared have as many games as each other.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use super::{Keeper, Log, Series, Tally};
use crate::{Effort, Error, Player, text};

/// About the most that one search takes at the usual level or below it, and at a higher one.
const SEARCH_BYTES: u64 = 1 << 20;
const DEEP_SEARCH_BYTES: u64 = 32 << 20;

/// Plays until each tally has `games`, or the time is up.
pub fn run(
    series: &[Series],
    tallies: &mut [Tally],
    games: u64,
    effort: &Effort,
    keep: Option<Keeper>,
) -> Result<(), Error> {
    let first = tallies[0].games();
    // The keeper is lent again, for no longer than the rest.
    let keep = keep.map(|keep| keep as Keeper);
    let ledger = Mutex::new(Ledger {
        tallies,
        keep,
        begun: first,
        waiting: BTreeMap::new(),
        is_stopped: false,
    });
    let runner = Runner { series, games, effort, ledger };
    effort.run(|| {
        // The first round goes alone. Any further table that it needs is then built once, by every thread.
        if first < games {
            runner.ledger().begun += 1;
            runner.play_round(first)?;
        }
        match runner.bytes_a_thread() {
            0 => runner.play_on_every_thread(),
            bytes => effort.run_with_room(0, bytes, || runner.play_on_every_thread()),
        }
    })?;
    match runner.ledger().tallies[0].games() {
        0 if games == 0 => Err(Error::Input("a playtest needs at least one game".into())),
        0 => {
            Err(Error::Limit("no game was finished in time; allow more, or lower the level".into()))
        }
        _ => Ok(()),
    }
}

struct Runner<'a> {
    series: &'a [Series<'a>],
    games: u64,
    effort: &'a Effort,
    ledger: Mutex<Ledger<'a>>,
}

struct Ledger<'a> {
    tallies: &'a mut [Tally],
    keep: Option<Keeper<'a>>,
    /// How many rounds have been begun.
    begun: u64,
    /// Rounds that have ended before an earlier one.
    waiting: BTreeMap<u64, Vec<Log>>,
    is_stopped: bool,
}

impl<'a> Runner<'a> {
    fn ledger(&self) -> std::sync::MutexGuard<'_, Ledger<'a>> {
        self.ledger.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A search's table must not depend on the threads, or its move would. So it is the threads that
    /// give way to the limit on memory.
    fn bytes_a_thread(&self) -> u64 {
        let is_deep =
            self.series[0].seating.levels.iter().any(|&level| level > Player::USUAL_LEVEL);
        self.effort.memory_bytes().min(if is_deep { DEEP_SEARCH_BYTES } else { SEARCH_BYTES })
    }

    fn play_on_every_thread(&self) -> Result<(), Error> {
        let threads = rayon::broadcast(|_| {
            let mut rounds = std::iter::from_fn(|| self.next_round());
            let played = rounds.try_for_each(|round| self.play_round(round));
            played.inspect_err(|_| self.ledger().is_stopped = true)
        });
        threads.into_iter().collect()
    }

    /// From 0, to 1 when the time is up.
    fn share_of_time(&self) -> f64 {
        let times = self.effort.deadline().time_left().zip(self.effort.time_limit());
        times.map_or(0.0, |(left, time)| 1.0 - left.as_secs_f64() / time.as_secs_f64().max(1e-9))
    }

    fn next_round(&self) -> Option<u64> {
        let mut ledger = self.ledger();
        if ledger.is_stopped || ledger.begun >= self.games || self.effort.check().is_err() {
            return None;
        }
        ledger.begun += 1;
        Some(ledger.begun - 1)
    }

    fn play_round(&self, round: u64) -> Result<(), Error> {
        let logs = self.series.iter().map(|series| series.play(round));
        let Some(logs) = logs.collect::<Result<Option<Vec<_>>, _>>()? else { return Ok(()) };
        let ledger = &mut *self.ledger();
        ledger.waiting.insert(round, logs);
        while let Some(logs) = ledger.waiting.remove(&ledger.tallies[0].games()) {
            for ((series, tally), log) in self.series.iter().zip(&mut *ledger.tallies).zip(logs) {
                if let Some(keep) = &mut ledger.keep {
                    keep(series.session(tally.games(), &log.moves)?)?;
                }
                tally.count(&log, series.seating.levels.len());
            }
        }
        let played = ledger.tallies[0].games();
        let done = (played as f64 / self.games as f64).max(self.share_of_time());
        self.effort.report(&format!("{} played", text::counted(played, "game")), Some(done));
        Ok(())
    }
}
