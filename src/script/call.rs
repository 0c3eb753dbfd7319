//! The call that is in progress on this thread. Rhai's hooks know nothing of it, and look here.

use std::cell::Cell;

use kernel::{Value, limits};
use rhai::{Dynamic, EvalAltResult};
use scoped_tls_hkt::scoped_thread_local;

use crate::lending::Question;
use crate::memo::Trace;
use crate::program::Program;
use crate::values::ToScript;
use crate::{closures, meter};

/// The names that one script's answers may add to the program for good.
const LASTING_NAMES: usize = 100;

#[derive(Clone, Copy)]
pub struct Call<'a> {
    pub program: &'a Program,
    /// Each parameter's value, in the program's order.
    pub parameters: &'a [Value],
    pub arguments: &'a [&'a dyn ToScript],
    /// What it has read, for as long as its answer can be remembered.
    pub trace: &'a Cell<Option<Trace>>,
}

scoped_thread_local!(static CALL: for<'a> Call<'a>);

impl Call<'_> {
    /// Does `work` as this call. Returns its result and, for an outermost call, its operations.
    pub fn run<T>(self, work: impl FnOnce() -> T) -> (T, u64) {
        if CALL.is_set() {
            return (CALL.set(self, work), 0);
        }
        meter::start();
        let result = CALL.set(self, work);
        closures::release_captured();
        (result, meter::operations())
    }
}

pub fn with_argument<T>(index: usize, look: impl FnOnce(&dyn ToScript) -> Option<T>) -> Option<T> {
    CALL.with(|call| look(*call.arguments.get(index)?))
}

/// Notes that the script has asked a question, and had this reply.
pub fn note(question: impl FnOnce() -> Question, reply: &dyn ToScript) {
    CALL.with(|call| {
        let trace = call.trace.take().and_then(|trace| trace.and(question(), reply));
        call.trace.set(trace);
    });
}

/// What `name` stands for, unless Rhai is to use the `local` variable as usual.
pub fn variable(
    name: &str,
    local: Option<&Dynamic>,
) -> Result<Option<Dynamic>, Box<EvalAltResult>> {
    match local {
        Some(value) if value.is_shared() => {
            let is_changed = CALL.with(|call| call.program.changed_variables.may_hold(name));
            Ok(closures::captured(value, is_changed)?)
        }
        Some(_) => Ok(None),
        None => Ok(CALL.with(|call| {
            let mut parameters = call.program.parameters.iter().zip(call.parameters);
            let (constant, value) = parameters.find(|(constant, _)| constant.name == name)?;
            Some(constant.holding(value))
        })),
    }
}

/// A copy of `name` that lasts, unless the script has given too many.
pub fn lasting(name: &str) -> Option<&'static str> {
    CALL.with(|call| {
        let mut given = call.program.lasting_names.lock().ok()?;
        if let Some(known) = given.iter().find(|known| **known == name) {
            return Some(*known);
        } else if given.len() == LASTING_NAMES || name.len() > limits::NAME_CHARS {
            return None;
        }
        kernel::names::lasting(name).ok().inspect(|name| given.push(name))
    })
}
