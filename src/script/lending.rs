//! Lends a script an argument that the rule only borrows, such as a `&View` or a `&Roll`.
//!
//! Rhai can hold only values that own their data. So the script gets a [`Handle`], which says
//! "argument 0 of this call", while the argument itself stays in the [call] that is in progress.
//! When the script writes `view.standing()`, that becomes a [`Query`], which finds the argument and
//! calls its method in Rust.
//!
//! Every read goes through here, so this is also where the [memo](crate::memo) learns what a script
//! reads.

use std::cell::RefCell;

use rhai::Dynamic;

use crate::call;
use crate::memo::Key;
use crate::values::{Mismatch, ToScript};

/// The member that gives a copy of a borrowed value, if its type allows one.
pub const CLONE: &str = "clone";
/// The member that gives what a type derefs to. That value's members are the type's too.
pub(crate) const DEREF: &str = "deref";

/// Receives a member's value. It is a callback because that value may borrow too, and so cannot be
/// returned.
pub type Reply<'a> = &'a dyn Fn(&dyn ToScript) -> Option<Result<Dynamic, Mismatch>>;

/// A type whose values can be lent.
pub trait Lendable {
    fn type_name(&self) -> &'static str;

    /// Calls the member `name`, if there is one that takes so many arguments.
    fn member(
        &self,
        name: &str,
        arguments: &[Dynamic],
        reply: Reply,
    ) -> Option<Result<Dynamic, Mismatch>>;
}

/// Where to find a borrowed value: an argument of the call, and then a path of members such as
/// `.board()`.
#[derive(Clone)]
pub(crate) struct Handle {
    pub type_name: &'static str,
    argument: usize,
    path: Vec<&'static str>,
}

/// A call of a borrowed value's member.
#[derive(Clone)]
pub(crate) struct Query {
    handle: Handle,
    name: &'static str,
    arguments: Vec<Dynamic>,
}

/// What a script is given for the argument with this index.
pub(crate) fn argument(index: usize, value: &dyn ToScript) -> Dynamic {
    handle_or_value(value, index, Vec::new)
}

fn handle_or_value(
    value: &dyn ToScript,
    argument: usize,
    path: impl FnOnce() -> Vec<&'static str>,
) -> Dynamic {
    match value.as_lendable() {
        Some(lent) => Dynamic::from(Handle { type_name: lent.type_name(), argument, path: path() }),
        None => value.to_script(),
    }
}

impl Handle {
    pub fn of(value: &Dynamic) -> Option<Self> {
        value.read_lock::<Self>().map(|handle| handle.clone())
    }

    /// Calls the value's member `name`, if it has one.
    pub fn ask(
        self,
        name: &'static str,
        arguments: Vec<Dynamic>,
    ) -> Option<Result<Dynamic, Mismatch>> {
        let query = Query { handle: self, name, arguments };
        query.run(&|value| {
            call::record(|| query.clone(), value);
            let Handle { argument, path, .. } = &query.handle;
            Some(Ok(handle_or_value(value, *argument, || [path, &[name][..]].concat())))
        })
    }

    /// The value of a member that takes no arguments.
    pub fn get(self, name: &'static str) -> Option<Dynamic> {
        self.ask(name, Vec::new())?.ok()
    }

    /// A copy of the value, or of what it derefs to, if that is of this type.
    pub fn copy(self, type_name: &str) -> Option<Dynamic> {
        if self.type_name == type_name {
            return self.get(CLONE);
        }
        Self::of(&self.get(DEREF)?)?.copy(type_name)
    }
}

impl Query {
    /// Makes this query in the current call, and adds the reply to `key`. Returns whether it could.
    pub fn write_reply(&self, key: &mut Key) -> bool {
        let key = RefCell::new(key);
        let write: Reply =
            &|value| value.write_key(&mut key.borrow_mut()).then_some(Ok(Dynamic::UNIT));
        self.run(write).is_some_and(|written| written.is_ok())
    }

    fn run(&self, reply: Reply) -> Option<Result<Dynamic, Mismatch>> {
        let ask: Reply = &|value| value.as_lendable()?.member(self.name, &self.arguments, reply);
        call::with_argument(self.handle.argument, |argument| {
            follow(argument, &self.handle.path, ask)
        })
    }
}

/// Goes from `value` along a `path` of members, and hands `reply` the value at its end.
fn follow(value: &dyn ToScript, path: &[&str], reply: Reply) -> Option<Result<Dynamic, Mismatch>> {
    let Some((name, rest)) = path.split_first() else { return reply(value) };
    value.as_lendable()?.member(name, &[], &|next| follow(next, rest, reply))
}
