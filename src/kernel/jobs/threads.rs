//! How many threads a job gets.

use std::num::NonZero;

/// The memory that each thread is assumed to need, for its stack and the allocator's caches.
const THREAD_BYTES: u64 = 1 << 20;

/// How many threads the machine can run at once.
pub fn cores() -> usize {
    // The answer is cached, because finding it out reads files.
    static CORES: std::sync::LazyLock<usize> =
        std::sync::LazyLock::new(|| std::thread::available_parallelism().map_or(1, NonZero::get));
    *CORES
}

/// How many of the `wanted` threads a job gets. It may always use every core, but any threads
/// beyond that must fit in `bytes`.
pub(crate) fn allowed(wanted: usize, bytes: u64) -> usize {
    wanted.min(that_fit(bytes, 0).max(cores()))
}

/// How many threads fit in `bytes`, if each has tables of `own_bytes`. It is at least one.
pub(crate) fn that_fit(bytes: u64, own_bytes: u64) -> usize {
    usize::try_from(bytes / (THREAD_BYTES + own_bytes)).unwrap_or(usize::MAX).max(1)
}

/// Runs `work` in a rayon pool of its own, with this many `threads`.
pub(crate) fn run_on<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    match rayon::ThreadPoolBuilder::new().num_threads(threads).build() {
        Ok(pool) => pool.install(work),
        // WebAssembly cannot start threads; there rayon works on the caller's.
        Err(_) => work(),
    }
}
