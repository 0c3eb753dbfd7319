//! How much a solver or a search may spend, and how it reports on the way.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use crate::{Deadline, Error, limits, threads};

/// Is called with what the job is doing and, if it is known, the fraction that is finished.
type Observer = dyn Fn(&str, Option<f64>) + Send + Sync;
/// Says whether the job is no longer wanted.
type Condition = dyn Fn() -> bool + Send + Sync;

/// Limits on a long job, such as a solve or a search. By default a job may use every core and 1
/// GiB, for as long as it needs.
#[derive(Clone)]
pub struct Effort {
    threads: Option<usize>,
    memory_mib: u64,
    time: Option<Duration>,
    /// When the time is up, once the clock has been started.
    deadline: Option<Deadline>,
    depth: Option<u32>,
    was_depth_read: Arc<AtomicBool>,
    steps: u64,
    value_only: bool,
    proof_only: bool,
    cache_folder: Option<Arc<Path>>,
    observer: Option<Arc<Observer>>,
    cancel_when: Vec<Arc<Condition>>,
    /// The seed for a search that uses random numbers.
    pub(crate) seed: u64,
}

impl std::fmt::Debug for Effort {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("Effort").finish_non_exhaustive()
    }
}

impl Default for Effort {
    fn default() -> Self {
        Self {
            threads: None,
            memory_mib: 1024,
            time: None,
            deadline: None,
            depth: None,
            was_depth_read: Arc::default(),
            steps: u64::MAX,
            value_only: false,
            proof_only: false,
            cache_folder: None,
            observer: None,
            cancel_when: Vec::new(),
            seed: 0,
        }
    }
}

impl Effort {
    /// Uses this many threads, or fewer if they would not fit in the limit on memory.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// Keeps tables within this many MiB.
    pub fn memory_mib(self, memory_mib: u64) -> Self {
        Self { memory_mib, ..self }
    }

    /// Stops a search after this long, with its best answer so far. A job that cannot give a
    /// partial answer ends with [`Error::OutOfTime`].
    pub fn time(self, time: Duration) -> Self {
        Self { time: Some(time), deadline: None, ..self }
    }

    /// Removes the limit on time, for work whose result must not depend on the clock.
    #[doc(hidden)]
    pub fn untimed(&self) -> Self {
        Self { time: None, deadline: None, ..self.clone() }
    }

    /// Starts the clock, unless it is running, so that all the steps of a job share its time.
    #[doc(hidden)]
    pub fn started(&self) -> Self {
        Self { deadline: Some(self.deadline()), ..self.clone() }
    }

    /// For a first step of a job that has been [`started`](Self::started): this share of the time
    /// that is left.
    #[doc(hidden)]
    pub fn share_of_time(&self, share: f64) -> Self {
        let time = self.deadline().time_left().map(|left| left.mul_f64(share));
        Self { time, deadline: None, ..self.clone() }.started()
    }

    /// Keeps what computers [learn](crate::Game::learn) in this folder, and looks for it there. By
    /// default it is kept only in memory.
    pub fn cache_in(self, folder: impl AsRef<Path>) -> Self {
        Self { cache_folder: Some(folder.as_ref().into()), ..self }
    }

    /// Stops a search this many plies ahead.
    pub fn depth(self, depth: u32) -> Self {
        Self { depth: Some(depth), ..self }
    }

    /// Refuses a solve that is known to need more than this many steps, each of a few nanoseconds.
    /// Unlike a limit on time, this acts at once, and in the same way on every machine.
    #[doc(hidden)]
    pub fn steps(self, steps: u64) -> Self {
        Self { steps, ..self }
    }

    /// Asks a solve for the game's value only, which may be faster.
    pub fn value_only(self) -> Self {
        Self { value_only: true, ..self }
    }

    /// Tells a solve that cannot prove a value to give up, and not to spend time on an estimate.
    #[doc(hidden)]
    pub fn proof_only(self) -> Self {
        Self { proof_only: true, ..self }
    }

    /// Calls `observer` with what the job is doing and, if it is known, the fraction that is
    /// finished.
    pub fn on_progress(self, observer: impl Fn(&str, Option<f64>) + Send + Sync + 'static) -> Self {
        Self { observer: Some(Arc::new(observer)), ..self }
    }

    /// Ends the job with [`Error::Cancelled`] soon after `condition` becomes true. Conditions from
    /// earlier calls still apply.
    ///
    /// The condition is checked often and from any thread, so it must be quick. Once true, it must
    /// stay true.
    ///
    /// ```
    /// use std::sync::Arc;
    /// use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
    ///
    /// use houserules::{Effort, Error, RuleSet};
    ///
    /// let stop = Arc::new(AtomicBool::new(false));
    /// let seen = stop.clone();
    /// let effort = Effort::default().cancel_when(move || seen.load(Relaxed));
    /// let start = RuleSet::built_in("maxi-yatzy")?.build()?.start()?;
    /// let solve = std::thread::spawn(move || start.solve(&effort));
    /// stop.store(true, Relaxed);
    /// assert_eq!(solve.join().unwrap(), Err(Error::Cancelled));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn cancel_when(mut self, condition: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        self.cancel_when.push(Arc::new(condition));
        self
    }
}

/// The methods that a solver uses to read its limits and to report progress.
impl Effort {
    /// How long a search may take.
    pub fn time_limit(&self) -> Option<Duration> {
        self.time
    }

    /// When a search that begins now must stop.
    pub fn deadline(&self) -> Deadline {
        self.deadline.unwrap_or_else(|| Deadline::after(self.time))
    }

    /// How much of its time the job has used, from 0 to 1. With no limit it is 0.
    pub(crate) fn share_of_time_used(&self) -> f64 {
        let times = self.deadline().time_left().zip(self.time);
        times.map_or(0.0, |(left, time)| 1.0 - left.as_secs_f64() / time.as_secs_f64().max(1e-9))
    }

    pub(crate) fn cache_folder(&self) -> Option<&Path> {
        self.cache_folder.as_deref()
    }

    /// Whether the job has been cancelled. A solver inside [`run`](Self::run) can then return
    /// anything, since its result is replaced by [`Error::Cancelled`].
    #[inline]
    pub fn is_cancelled(&self) -> bool {
        self.cancel_when.iter().any(|condition| condition())
    }

    /// Returns an error if the job is cancelled, or if it was [`started`](Self::started) and its
    /// time is up.
    #[doc(hidden)]
    pub fn check(&self) -> Result<(), Error> {
        self.check_cancelled()?;
        match self.time.zip(self.deadline) {
            Some((limit, deadline)) if deadline.has_passed() => Err(Error::OutOfTime { limit }),
            _ => Ok(()),
        }
    }

    #[doc(hidden)]
    pub fn check_cancelled(&self) -> Result<(), Error> {
        if self.is_cancelled() { Err(Error::Cancelled) } else { Ok(()) }
    }

    /// How many plies ahead a search may look.
    pub fn depth_limit(&self) -> Option<u32> {
        self.was_depth_read.store(true, Relaxed);
        self.depth
    }

    /// Whether any job has asked for the [`depth_limit`](Self::depth_limit), and so has heeded it.
    #[doc(hidden)]
    pub fn was_depth_read(&self) -> bool {
        self.was_depth_read.load(Relaxed)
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

    /// Returns an error if tables of `bytes` bytes would exceed the limit. `size` describes them in
    /// the message, as in `2,000 states`.
    pub fn check_memory(&self, size: &str, bytes: f64) -> Result<(), Error> {
        if bytes <= self.memory_bytes().min(isize::MAX as u64) as f64 {
            return Ok(());
        }
        let (needed, limit) = ((bytes / f64::from(1 << 20)).ceil(), self.memory_mib);
        Err(Error::Limit(format!(
            "too large to solve: {size} need {needed} MiB, and the limit is {limit} MiB (--memory raises it)"
        )))
    }

    #[doc(hidden)]
    pub fn check_steps(&self, steps: u64) -> Result<(), Error> {
        limits::check("steps in a solve", steps, self.steps)
    }

    /// Reports what the job is doing and, if it is known, the fraction that is finished.
    pub fn report(&self, doing: &str, done: Option<f64>) {
        if let Some(observer) = &self.observer {
            observer(doing, done);
        }
    }

    /// Checks the limits on depth and threads, and runs `work` with that many rayon threads. If the
    /// job is cancelled, the result is [`Error::Cancelled`], whatever `work` returned.
    pub fn run<T: Send>(&self, work: impl FnOnce() -> Result<T, Error> + Send) -> Result<T, Error> {
        limits::check("plies of depth", self.depth.unwrap_or(0), limits::DEPTH)?;
        limits::check("threads", self.threads.unwrap_or(0), limits::THREADS)?;
        self.check_cancelled()?;
        let result = match self.threads {
            Some(wanted) => threads::run_on(threads::allowed(wanted, self.memory_bytes()), work),
            None => work(),
        };
        self.check_cancelled().and(result)
    }

    /// Runs part of a job on as many threads as fit in the memory, and at least one. The threads
    /// share tables of `shared_bytes`, and each needs `own_bytes` more.
    #[doc(hidden)]
    pub fn run_within_memory<T: Send>(
        &self,
        shared_bytes: u64,
        own_bytes: u64,
        work: impl FnOnce() -> T + Send,
    ) -> T {
        let most = threads::that_fit(self.memory_bytes().saturating_sub(shared_bytes), own_bytes);
        if most < rayon::current_num_threads() { threads::run_on(most, work) } else { work() }
    }
}
