//! How much a solver or a search may spend, and how it reports on the way.

use std::sync::Arc;
use std::time::Duration;

use super::limits;
use crate::{Deadline, Error};

/// Told what is being done and, if it is known, what share of it is finished.
type Observer = dyn Fn(&str, Option<f64>) + Send + Sync;

/// Limits on a solve or a search. The default is every core, 1 GiB, and no limit on time.
#[derive(Clone)]
pub struct Effort {
    threads: Option<usize>,
    memory_mib: u64,
    time: Option<Duration>,
    depth: Option<u32>,
    value_only: bool,
    proof_only: bool,
    observer: Option<Arc<Observer>>,
    /// For a search that draws lots.
    pub(crate) seed: u64,
}

impl Default for Effort {
    fn default() -> Self {
        Self {
            threads: None,
            memory_mib: 1024,
            time: None,
            depth: None,
            value_only: false,
            proof_only: false,
            observer: None,
            seed: 0,
        }
    }
}

impl Effort {
    /// Works on this many threads.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// Keeps tables within this many MiB.
    pub fn memory_mib(self, memory_mib: u64) -> Self {
        Self { memory_mib, ..self }
    }

    /// Stops a search after this long, with its best answer so far.
    pub fn time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Stops a search this many plies ahead.
    pub fn depth(self, depth: u32) -> Self {
        Self { depth: Some(depth), ..self }
    }

    /// Asks a solve for the value, and for no other figure.
    pub fn value_only(self) -> Self {
        Self { value_only: true, ..self }
    }

    /// Tells a solve to spend no time on a better guess, if it can prove nothing.
    #[doc(hidden)]
    pub fn proof_only(self) -> Self {
        Self { proof_only: true, ..self }
    }

    /// Calls `observer` with what is being done and, if it is known, the share that is finished.
    pub fn on_progress(self, observer: impl Fn(&str, Option<f64>) + Send + Sync + 'static) -> Self {
        Self { observer: Some(Arc::new(observer)), ..self }
    }
}

/// What a solver reads, and how it reports.
impl Effort {
    /// How long a search may take.
    pub fn time_limit(&self) -> Option<Duration> {
        self.time
    }

    /// When a search that begins now must stop.
    pub fn deadline(&self) -> Deadline {
        Deadline::after(self.time)
    }

    /// How many plies ahead a search may look.
    pub fn depth_limit(&self) -> Option<u32> {
        self.depth
    }

    /// Whether a solve may leave out every figure but the value.
    pub fn is_value_only(&self) -> bool {
        self.value_only
    }

    #[doc(hidden)]
    pub fn is_proof_only(&self) -> bool {
        self.proof_only
    }

    /// How many bytes the tables may take.
    pub fn memory_bytes(&self) -> u64 {
        self.memory_mib.saturating_mul(1 << 20)
    }

    /// Refuses work of this `size`, if its tables would take more `bytes` than allowed.
    pub fn check_memory(&self, size: &str, bytes: f64) -> Result<(), Error> {
        if bytes <= self.memory_bytes().min(isize::MAX as u64) as f64 {
            return Ok(());
        }
        let (needed, limit) = ((bytes / f64::from(1 << 20)).ceil(), self.memory_mib);
        Err(Error::Limit(format!(
            "too large to solve: {size} need {needed} MiB, and the limit is {limit} MiB (--memory lifts it)"
        )))
    }

    /// Says what is being done and, if it is known, the share that is finished.
    pub fn report(&self, doing: &str, done: Option<f64>) {
        if let Some(observer) = &self.observer {
            observer(doing, done);
        }
    }

    /// Checks the limits, and runs `work` with rayon set to the wanted number of threads.
    pub fn run<T: Send>(&self, work: impl FnOnce() -> Result<T, Error> + Send) -> Result<T, Error> {
        limits::check("plies of depth", self.depth.unwrap_or(0), limits::DEPTH)?;
        limits::check("threads", self.threads.unwrap_or(0), limits::THREADS)?;
        match self
            .threads
            .map(|threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build())
        {
            Some(Ok(pool)) => pool.install(work),
            // WebAssembly cannot start threads; there rayon works on the caller's.
            _ => work(),
        }
    }
}
