//! Limits on a script's work. A script may ask the game a question that asks another script, so the
//! work is counted for the outermost call on each thread.

use std::cell::Cell;
use std::time::Duration;

use kernel::clock;

/// Operations in one call.
const CALL_OPERATIONS: u64 = 200_000;
/// Operations by all of a set's scripts while its game is built.
const BUILD_OPERATIONS: u64 = 10_000_000;
/// An operation on a long array is slow, and a deep one takes much stack. These two stop what the
/// other limits let through.
const CALL_TIME: Duration = Duration::from_secs(1);
const STACK_BYTES: usize = if cfg!(target_family = "wasm") { 400 << 10 } else { 800 << 10 };
const OPERATIONS_BETWEEN_LOOKS_AT_THE_CLOCK: u64 = 128;

thread_local! {
    static OPERATIONS: Cell<u64> = const { Cell::new(0) };
    static STACK_START: Cell<usize> = const { Cell::new(0) };
    static WATCH: Cell<Option<Stopwatch>> = const { Cell::new(None) };
}

/// It runs from the first look, so that a short call never reads the clock.
#[derive(Clone, Copy)]
struct Stopwatch {
    first_look: Duration,
    last_look: Duration,
    /// This is not counted, since the whole program may have been put to sleep.
    longest_gap: Duration,
}

fn stack_place() -> usize {
    let local = 0_u8;
    std::ptr::from_ref(std::hint::black_box(&local)).addr()
}

/// Begins to count an outermost call.
pub fn start() {
    OPERATIONS.set(0);
    STACK_START.set(stack_place());
    WATCH.set(None);
}

/// The operations since [`start`].
pub fn operations() -> u64 {
    OPERATIONS.get()
}

/// Counts one operation, or says which limit it is past.
pub fn tick() -> Result<(), String> {
    let operations = OPERATIONS.get() + 1;
    OPERATIONS.set(operations);
    if operations > CALL_OPERATIONS {
        Err(format!(
            "it is past the limit of {CALL_OPERATIONS} operations a call; does a loop never end?"
        ))
    } else if stack_place().abs_diff(STACK_START.get()) > STACK_BYTES {
        Err("its calls and brackets go too deep".into())
    } else if operations.is_multiple_of(OPERATIONS_BETWEEN_LOOKS_AT_THE_CLOCK) && is_late() {
        Err(format!("it is past the limit of {} s a call", CALL_TIME.as_secs()))
    } else {
        Ok(())
    }
}

fn is_late() -> bool {
    let now = clock::now();
    let new = Stopwatch { first_look: now, last_look: now, longest_gap: Duration::ZERO };
    let Stopwatch { first_look, last_look, longest_gap } = WATCH.get().unwrap_or(new);
    let longest_gap = longest_gap.max(now.saturating_sub(last_look));
    WATCH.set(Some(Stopwatch { first_look, last_look: now, longest_gap }));
    now > first_look + longest_gap + CALL_TIME
}

/// Refuses a build that has taken so many `operations`, if that is too many.
pub fn check_build(operations: u64) -> Result<(), String> {
    if operations > BUILD_OPERATIONS {
        return Err(format!(
            "the scripts are past the limit of {BUILD_OPERATIONS} operations for building a game"
        ));
    }
    Ok(())
}
