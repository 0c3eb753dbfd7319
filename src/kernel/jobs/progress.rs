//! How far a long job has come.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::{Effort, Error, clock};

/// Progress is reported this many times in a job, and also once a second.
const PARTS: u64 = 500;

/// Counts the finished pieces of a job, from any thread.
pub struct Progress<'a> {
    effort: &'a Effort,
    doing: &'a str,
    total: u64,
    done: AtomicU64,
    /// The clock's second, when a piece was last finished.
    second: AtomicU64,
}

impl<'a> Progress<'a> {
    /// For a job of this `total` size, in any unit.
    pub fn new(effort: &'a Effort, doing: &'a str, total: u64) -> Self {
        let second = clock::now().as_secs().into();
        Self { effort, doing, total: total.max(1), done: 0.into(), second }
    }

    /// Adds `more` to the work done, and reports it if a report is due. Returns an error once the
    /// job is cancelled or out of time.
    pub fn advance(&self, more: u64) -> Result<(), Error> {
        let (before, part) = (self.done.fetch_add(more, Relaxed), self.total.div_ceil(PARTS));
        let second = clock::now().as_secs();
        let completes_a_part = before % part + more >= part;
        if completes_a_part || self.second.swap(second, Relaxed) != second {
            self.effort.report(self.doing, Some((before + more) as f64 / self.total as f64));
        }
        self.effort.check()
    }
}
