//! How much a solver or a search may spend, and how it reports on the way.

use std::sync::Arc;
use std::time::Duration;

use crate::{Deadline, Error, limits, threads};

/// Told what is being done and, if it is known, what share of it is finished.
type Observer = dyn Fn(&str, Option<f64>) + Send + Sync;
/// Says whether the job is no longer wanted.
type Condition = dyn Fn() -> bool + Send + Sync;

/// Limits on a solve or a search. The default is every core, 1 GiB, and no limit on time.
#[derive(Clone)]
pub struct Effort {
    threads: Option<usize>,
    memory_mib: u64,
    time: Option<Duration>,
    /// When the time is up, once the clock has been started.
    deadline: Option<Deadline>,
    depth: Option<u32>,
    steps: u64,
    value_only: bool,
    proof_only: bool,
    observer: Option<Arc<Observer>>,
    cancel_when: Vec<Arc<Condition>>,
    /// For a search that draws lots.
    pub(crate) seed: u64,
}

impl Default for Effort {
    fn default() -> Self {
        Self {
            threads: None,
            memory_mib: 1024,
            time: None,
            deadline: None,
            depth: None,
            steps: u64::MAX,
            value_only: false,
            proof_only: false,
            observer: None,
            cancel_when: Vec::new(),
            seed: 0,
        }
    }
}

impl Effort {
    /// Works on this many threads, or on fewer if the memory has no room for them.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// Keeps tables within this many MiB.
    pub fn memory_mib(self, memory_mib: u64) -> Self {
        Self { memory_mib, ..self }
    }

    /// Stops a search after this long, with its best answer so far. A job that has no answer until
    /// it is finished ends with [`Error::OutOfTime`].
    pub fn time(self, time: Duration) -> Self {
        Self { time: Some(time), deadline: None, ..self }
    }

    /// Lifts the limit on time, for work whose result must not depend on the clock.
    #[doc(hidden)]
    pub fn untimed(&self) -> Self {
        Self { time: None, deadline: None, ..self.clone() }
    }

    /// Starts the clock, unless it is running, so that all the steps of a job share its time.
    #[doc(hidden)]
    pub fn started(&self) -> Self {
        Self { deadline: Some(self.deadline()), ..self.clone() }
    }

    /// Stops a search this many plies ahead.
    pub fn depth(self, depth: u32) -> Self {
        Self { depth: Some(depth), ..self }
    }

    /// Refuses a solve that is known to need more than so many steps, each of some nanoseconds.
    /// Unlike a limit on time, this acts at once, and alike on every machine.
    #[doc(hidden)]
    pub fn steps(self, steps: u64) -> Self {
        Self { steps, ..self }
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

    /// Ends a job with [`Error::Cancelled`] soon after `condition`, or an earlier one, comes true.
    /// It is asked often and from any thread, so it must be quick, and once true it must stay true.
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

/// What a solver reads, and how it reports.
impl Effort {
    /// How long a search may take.
    pub fn time_limit(&self) -> Option<Duration> {
        self.time
    }

    /// When a search that begins now must stop.
    pub fn deadline(&self) -> Deadline {
        self.deadline.unwrap_or_else(|| Deadline::after(self.time))
    }

    /// Whether the job is no longer wanted. A solver within [`run`](Self::run) then need only stop:
    /// whatever it returns is replaced by [`Error::Cancelled`].
    #[inline]
    pub fn is_cancelled(&self) -> bool {
        self.cancel_when.iter().any(|condition| condition())
    }

    /// Ends a job that is cancelled, or whose time is up since it was [`started`](Self::started).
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

    #[doc(hidden)]
    pub fn check_steps(&self, steps: u64) -> Result<(), Error> {
        limits::check("steps in a solve", steps, self.steps)
    }

    /// Says what is being done and, if it is known, the share that is finished.
    pub fn report(&self, doing: &str, done: Option<f64>) {
        if let Some(observer) = &self.observer {
            observer(doing, done);
        }
    }

    /// Checks the limits, and runs `work` with rayon set to the wanted number of threads. Work that
    /// was cancelled gives [`Error::Cancelled`], whatever it returned.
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

    /// Runs a part of a job on as many of its threads as fit in the memory, when they share tables
    /// of `shared_bytes` and each needs `own_bytes` more. There is always one.
    #[doc(hidden)]
    pub fn run_with_room<T: Send>(
        &self,
        shared_bytes: u64,
        own_bytes: u64,
        work: impl FnOnce() -> T + Send,
    ) -> T {
        let most = threads::that_fit(self.memory_bytes().saturating_sub(shared_bytes), own_bytes);
        if most < rayon::current_num_threads() { threads::run_on(most, work) } else { work() }
    }
}
