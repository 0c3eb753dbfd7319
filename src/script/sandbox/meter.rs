//! Limits a script's work: its operations, its time and its stack. Rhai calls [`tick`] for each
//! operation.
//!
//! A script may ask the game something that runs another script. So the work is counted for the
//! outermost call on each thread, with all the calls inside it.

use std::cell::Cell;
use std::time::Duration;

use kernel::clock;

/// Operations in one call.
const MAX_CALL_OPERATIONS: u64 = 200_000;
/// Operations by all of a set's scripts while its game is built.
const MAX_BUILD_OPERATIONS: u64 = 10_000_000;
/// One operation can be slow, as on a long array, or can take a lot of stack. These two limits stop
/// what a count of operations lets through.
const MAX_CALL_TIME: Duration = Duration::from_secs(1);
const MAX_STACK_BYTES: usize = if cfg!(target_family = "wasm") { 400 << 10 } else { 800 << 10 };
const OPERATIONS_PER_CLOCK_READING: u64 = 128;

thread_local! {
    static OPERATIONS: Cell<u64> = const { Cell::new(0) };
    static STACK_START: Cell<usize> = const { Cell::new(0) };
    static STOPWATCH: Cell<Option<Stopwatch>> = const { Cell::new(None) };
}

/// Times a call. It starts at the first reading, so that a short call never reads the clock.
#[derive(Clone, Copy)]
struct Stopwatch {
    first_reading: Duration,
    last_reading: Duration,
    /// The longest time between two readings is not counted, since the computer may have been
    /// asleep.
    longest_gap: Duration,
}

/// About where the top of the stack is.
fn stack_address() -> usize {
    let local = 0_u8;
    std::ptr::from_ref(std::hint::black_box(&local)).addr()
}

/// Begins to count an outermost call.
pub fn start() {
    OPERATIONS.set(0);
    STACK_START.set(stack_address());
    STOPWATCH.set(None);
}

/// The operations since [`start`].
pub fn operations() -> u64 {
    OPERATIONS.get()
}

/// Counts one operation, or says which limit has been passed.
pub fn tick() -> Result<(), String> {
    let operations = OPERATIONS.get() + 1;
    OPERATIONS.set(operations);
    if operations > MAX_CALL_OPERATIONS {
        Err(format!(
            "it went over the limit of {MAX_CALL_OPERATIONS} operations in one call; does a loop \
             never end?"
        ))
    } else if stack_address().abs_diff(STACK_START.get()) > MAX_STACK_BYTES {
        Err("its calls and brackets are nested too deeply".into())
    } else if operations.is_multiple_of(OPERATIONS_PER_CLOCK_READING) && is_out_of_time() {
        Err(format!("it went over the limit of {} s in one call", MAX_CALL_TIME.as_secs()))
    } else {
        Ok(())
    }
}

fn is_out_of_time() -> bool {
    let now = clock::now();
    let new = Stopwatch { first_reading: now, last_reading: now, longest_gap: Duration::ZERO };
    let Stopwatch { first_reading, last_reading, longest_gap } = STOPWATCH.get().unwrap_or(new);
    let longest_gap = longest_gap.max(now.saturating_sub(last_reading));
    STOPWATCH.set(Some(Stopwatch { first_reading, last_reading: now, longest_gap }));
    now > first_reading + longest_gap + MAX_CALL_TIME
}

/// Refuses a build that has taken so many `operations`, if that is too many.
pub fn check_build(operations: u64) -> Result<(), String> {
    if operations > MAX_BUILD_OPERATIONS {
        return Err(format!(
            "the scripts went over the limit of {MAX_BUILD_OPERATIONS} operations for building a game"
        ));
    }
    Ok(())
}
