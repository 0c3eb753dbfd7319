//! The call of a script that is in progress on this thread.
//!
//! Rhai calls back into Rust when a script reads a variable or uses an argument. Those callbacks
//! are registered once for all scripts, so they find the current script and its arguments here.

use std::cell::Cell;
use std::sync::Mutex;

use kernel::{Value, limits};
use rhai::{Dynamic, Token};
use scoped_tls_hkt::scoped_thread_local;

use super::convert::{Replied, Reply, ToScript};
use super::query::{Query, Trace};

/// Interned names are never freed, so one script's answers may add only so many.
const MAX_INTERNED_NAMES: usize = 100;

/// What the callbacks need to know of a script.
#[derive(Default)]
pub struct Context {
    pub parameters: Vec<Constant>,
    /// For each `switch`, the last token of each of its cases.
    pub switches: Vec<Vec<Token>>,
    /// The `&'static str`s that have been made from its answers.
    interned_names: Mutex<Vec<&'static str>>,
}

/// A parameter, as the script's functions see it.
pub struct Constant {
    pub name: String,
    pub is_list: bool,
}

#[derive(Clone, Copy)]
pub struct Call<'a> {
    pub context: &'a Context,
    /// Each parameter's value, in the context's order.
    pub parameters: &'a [Value],
    pub arguments: &'a [&'a dyn ToScript],
    /// What the script has read so far. It is `None` once the answer cannot be kept in the memo.
    pub trace: &'a Cell<Option<Trace>>,
    /// See [`Monitor::is_lenient`](kernel::Monitor::is_lenient).
    pub is_lenient: bool,
}

scoped_thread_local!(static CALL: for<'a> Call<'a>);

/// Does `work` with `call` as the current one.
pub fn during<T>(call: Call, work: impl FnOnce() -> T) -> T {
    CALL.set(call, work)
}

pub fn is_in_progress() -> bool {
    CALL.is_set()
}

/// Hands `look` the context of the script that is being run.
pub fn with_context<T>(look: impl FnOnce(&Context) -> T) -> T {
    CALL.with(|call| look(call.context))
}

/// Whether a comparison that can never hold is just false, and not an error.
pub fn is_lenient() -> bool {
    CALL.with(|call| call.is_lenient)
}

/// Makes a query of the current call's arguments, and adds it to the trace.
pub fn ask(query: &Query, reply: Reply) -> Replied {
    CALL.with(|call| {
        query.run(call.arguments, &|value| {
            call.trace.set(call.trace.take().and_then(|trace| trace.with(query.clone(), value)));
            reply(value)
        })
    })
}

/// The value of the rule's parameter `name`, if it has one.
pub fn parameter(name: &str) -> Option<Dynamic> {
    CALL.with(|call| {
        let mut parameters = call.context.parameters.iter().zip(call.parameters);
        let (constant, value) = parameters.find(|(constant, _)| constant.name == name)?;
        Some(match value {
            Value::Number(number) => (*number).into(),
            Value::Flag(flag) => (*flag).into(),
            Value::Text(list) if constant.is_list => {
                list.split(',').filter_map(|number| number.parse::<i64>().ok()).collect()
            }
            other => other.to_string().into(),
        })
    })
}

/// A copy of `name` that lasts until the program ends, unless the script has made too many.
pub fn intern(name: &str) -> Option<&'static str> {
    with_context(|context| {
        let mut interned = context.interned_names.lock().ok()?;
        if let Some(known) = interned.iter().find(|known| **known == name) {
            return Some(*known);
        }
        if interned.len() == MAX_INTERNED_NAMES || name.len() > limits::NAME_CHARS {
            return None;
        }
        let name = kernel::names::intern(name).ok()?;
        interned.push(name);
        Some(name)
    })
}
