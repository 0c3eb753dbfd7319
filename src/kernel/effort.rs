//! How much a solver or a search may spend, and how it reports on the way.

use std::sync::Arc;
use std::time::Duration;

use super::limits;
use crate::Error;

/// Told what is being done and, if it is known, what share of it is finished.
type Observer = dyn Fn(&str, Option<f64>) + Send + Sync;

/// Limits on a solve or a search. The default is every core, 1 GiB, and no limit on time.
#[derive(Clone)]
pub struct Effort {
    threads: Option<usize>,
    pub(crate) memory_mib: u64,
    pub(crate) time: Option<Duration>,
    pub(crate) depth: Option<u32>,
    pub(crate) value_only: bool,
    observer: Option<Arc<Observer>>,
}

impl Default for Effort {
    fn default() -> Self {
        Self {
            threads: None,
            memory_mib: 1024,
            time: None,
            depth: None,
            value_only: false,
            observer: None,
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

    /// Calls `observer` with what is being done and, if it is known, the share that is finished.
    pub fn on_progress(self, observer: impl Fn(&str, Option<f64>) + Send + Sync + 'static) -> Self {
        Self { observer: Some(Arc::new(observer)), ..self }
    }

    pub(crate) fn memory_bytes(&self) -> u64 {
        self.memory_mib.saturating_mul(1 << 20)
    }

    /// Refuses work of this `size`, if its tables would take more `bytes` than allowed.
    pub(crate) fn check_memory(&self, size: &str, bytes: f64) -> Result<(), Error> {
        if bytes <= self.memory_bytes().min(isize::MAX as u64) as f64 {
            return Ok(());
        }
        let (needed, limit) = ((bytes / f64::from(1 << 20)).ceil(), self.memory_mib);
        Err(Error::Limit(format!(
            "too large to solve: {size} need {needed} MiB, and the limit is {limit} MiB (--memory lifts it)"
        )))
    }

    pub(crate) fn report(&self, doing: &str, done: Option<f64>) {
        if let Some(observer) = &self.observer {
            observer(doing, done);
        }
    }

    /// Checks the limits, and runs `work` with rayon set to the wanted number of threads.
    pub(crate) fn run<T: Send>(
        &self,
        work: impl FnOnce() -> Result<T, Error> + Send,
    ) -> Result<T, Error> {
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

/// A large table, or an error if the machine cannot give that much.
pub(crate) fn zeroed<T: Default>(length: usize) -> Result<Vec<T>, Error> {
    let mut table = Vec::new();
    table.try_reserve_exact(length).map_err(|_| {
        let mib = length.saturating_mul(size_of::<T>()) >> 20;
        Error::Limit(format!("this machine cannot give {mib} MiB of memory"))
    })?;
    #[cfg(target_os = "linux")]
    ask_for_huge_pages(table.spare_capacity_mut());
    table.resize_with(length, T::default);
    Ok(table)
}

/// A table that is read at random spends much of its time on finding small pages.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
fn ask_for_huge_pages<T>(memory: &mut [T]) {
    const HUGE_PAGE: usize = 2 << 20;
    let start = memory.as_mut_ptr().cast::<u8>();
    let skipped = start.align_offset(HUGE_PAGE);
    if let Some(length) = size_of_val(memory).checked_sub(skipped) {
        // SAFETY: the range lies within `memory`, and this advice changes none of its contents.
        unsafe { libc::madvise(start.add(skipped).cast(), length, libc::MADV_HUGEPAGE) };
    }
}

/// The time since some fixed moment.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn now() -> Duration {
    static FIRST_CALL: once_cell::sync::Lazy<std::time::Instant> =
        once_cell::sync::Lazy::new(std::time::Instant::now);
    FIRST_CALL.elapsed()
}

/// The time since some fixed moment. WebAssembly has no clock, so the page lends it one.
#[cfg(target_family = "wasm")]
#[allow(unsafe_code)]
pub(crate) fn now() -> Duration {
    #[link(wasm_import_module = "host")]
    // SAFETY: the import takes nothing and returns a number, so no host can make the call unsound.
    unsafe extern "C" {
        safe fn milliseconds() -> f64;
    }
    Duration::from_secs_f64(milliseconds() / 1000.0)
}
