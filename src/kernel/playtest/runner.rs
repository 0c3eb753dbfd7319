//! Shares games among threads, and counts them in order whichever ends first.
//!
//! A round is one game of each series. Only whole rounds are counted, so that series which are
//! compared have as many games as each other.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use super::{Keeper, Log, Series, Tally};
use crate::{Effort, Error, clock, text};

/// Plays until each tally has `games`, or the time is up.
pub fn run(
    series: &[Series],
    tallies: &mut [Tally],
    games: u64,
    effort: &Effort,
    keep: Option<Keeper>,
) -> Result<(), Error> {
    let (first, began) = (tallies[0].games(), clock::now());
    // The keeper is lent again, for no longer than the rest.
    let keep = keep.map(|keep| keep as Keeper);
    let ledger = Mutex::new(Ledger {
        tallies,
        keep,
        begun: first,
        waiting: BTreeMap::new(),
        is_stopped: false,
    });
    let runner = Runner { series, games, effort, began, ledger };
    effort.run(|| {
        // The first round goes alone. Any further table that it needs is then built once, by every thread.
        if first < games {
            runner.ledger().begun += 1;
            runner.play_round(first)?;
        }
        let threads = rayon::broadcast(|_| {
            let played = std::iter::from_fn(|| runner.next_round())
                .try_for_each(|round| runner.play_round(round));
            played.inspect_err(|_| runner.ledger().is_stopped = true)
        });
        threads.into_iter().collect::<Result<(), _>>()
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
    began: Duration,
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

    /// From 0, and past 1 when the time is up.
    fn share_of_time(&self) -> f64 {
        let spent = (clock::now() - self.began).as_secs_f64();
        self.effort.time_limit().map_or(0.0, |time| spent / time.as_secs_f64().max(1e-9))
    }

    fn next_round(&self) -> Option<u64> {
        let mut ledger = self.ledger();
        if ledger.is_stopped || ledger.begun >= self.games || self.share_of_time() >= 1.0 {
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
        let done = (played as f64 / self.games as f64).max(self.share_of_time()).min(1.0);
        self.effort.report(&format!("{} played", text::counted(played, "game")), Some(done));
        Ok(())
    }
}
