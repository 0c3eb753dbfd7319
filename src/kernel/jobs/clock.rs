//! The time, in a terminal and in a browser.

use std::time::Duration;

/// A moment after which a search should stop. Unlike `Instant`, it works in WebAssembly too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deadline(Option<Duration>);

impl Deadline {
    /// The moment that is `time` from now. With `None`, the deadline never passes.
    pub fn after(time: Option<Duration>) -> Self {
        Self(time.map(|time| now().saturating_add(time)))
    }

    /// How long there is until then, if it ever comes.
    pub(crate) fn time_left(self) -> Option<Duration> {
        self.0.map(|moment| moment.saturating_sub(now()))
    }

    /// Whether the time is up.
    pub fn has_passed(self) -> bool {
        self.0.is_some_and(|moment| now() >= moment)
    }
}

/// The time since some fixed moment.
#[cfg(not(target_family = "wasm"))]
pub fn now() -> Duration {
    static FIRST_CALL: once_cell::sync::Lazy<std::time::Instant> =
        once_cell::sync::Lazy::new(std::time::Instant::now);
    FIRST_CALL.elapsed()
}

/// The time since some fixed moment. WebAssembly has no clock, so the page provides one.
#[cfg(target_family = "wasm")]
#[allow(unsafe_code)]
pub fn now() -> Duration {
    #[link(wasm_import_module = "host")]
    // SAFETY: the import takes nothing and returns a number, so no host can make the call unsound.
    unsafe extern "C" {
        safe fn milliseconds() -> f64;
    }
    Duration::from_secs_f64(milliseconds() / 1000.0)
}
