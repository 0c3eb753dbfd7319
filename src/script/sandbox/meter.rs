//! Limits a script's work: its operations and its stack. Rhai calls [`tick`] for each operation.
//! No limit is one of time, so a script does the same on any machine, however busy.
//!
//! A script may ask the game something that runs another script. So the work is counted for the
//! outermost call on each thread, with all the calls inside it.

use std::cell::Cell;

/// Operations in one call.
const MAX_CALL_OPERATIONS: u64 = 200_000;
/// Operations by all of a set's scripts while its game is built.
const MAX_BUILD_OPERATIONS: u64 = 10_000_000;
/// A few operations can take a lot of stack.
const MAX_STACK_BYTES: usize = if cfg!(target_family = "wasm") { 400 << 10 } else { 800 << 10 };

thread_local! {
    static OPERATIONS: Cell<u64> = const { Cell::new(0) };
    static STACK_START: Cell<usize> = const { Cell::new(0) };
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
    } else {
        Ok(())
    }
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
