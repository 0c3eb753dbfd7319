//! What a long job, such as a solve or a search, needs from the machine.
//!
//! | file | job |
//! | --- | --- |
//! | `effort.rs` | The job's limits on time, memory and threads, and a way to cancel it. |
//! | `clock.rs`, `threads.rs`, `progress.rs` | Deadlines, thread pools and progress reports. |
//! | `allocation.rs` | Allocates large tables. |
//! | `numbering.rs` | Gives distinct things the numbers that index those tables. |

pub mod allocation;
pub mod clock;
pub(crate) mod effort;
pub mod numbering;
pub mod progress;
pub mod threads;
