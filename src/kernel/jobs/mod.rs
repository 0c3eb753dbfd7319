//! What a long job, such as a solve or a search, needs from the machine.
//!
//! | file | job |
//! | --- | --- |
//! | `effort.rs` | The job's limits on time, memory and threads, and a way to cancel it. |
//! | `clock.rs`, `threads.rs`, `progress.rs` | Deadlines, thread pools and progress reports. |
//! | `allocation.rs` | Allocates large tables. |
//! | `cache.rs` | Keeps what one job worked out for the next. |

pub mod allocation;
pub mod cache;
pub mod clock;
pub(crate) mod effort;
pub mod progress;
pub mod threads;

/// Gives each distinct thing a number, from 0 in the order that they are first seen, which can then
/// index a table.
pub type Numbering<T> = indexmap::IndexSet<T, rustc_hash::FxBuildHasher>;
