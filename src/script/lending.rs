//! Arguments that a rule only borrows, such as a `&View` or a `&Roll`.
//!
//! Rhai can hold only values that own their data. So a script holds a [`Ticket`], and the argument
//! itself waits in the [call] that is in progress. That also shows what the script reads of it.

use std::cell::RefCell;

use rhai::Dynamic;

use crate::call;
use crate::memo::Key;
use crate::values::{Mismatch, ToScript};

/// The member that gives a copy of a borrowed value, if its type allows one.
pub const WHOLE: &str = "clone";
/// The member that gives what a type derefs to. That value's members are the type's too.
pub(crate) const DEREF: &str = "deref";

/// What to do with a member's value, which may be another borrowed one.
pub type Reply<'a> = &'a dyn Fn(&dyn ToScript) -> Option<Result<Dynamic, Mismatch>>;

/// A type whose values can be lent.
pub trait Lend {
    fn type_name(&self) -> &'static str;

    /// Calls the member `name`, if there is one that takes so many arguments.
    fn member(
        &self,
        name: &str,
        arguments: &[Dynamic],
        reply: Reply,
    ) -> Option<Result<Dynamic, Mismatch>>;
}

/// The way to a borrowed value: an argument of the call, and then members such as `.board()`.
#[derive(Clone)]
pub(crate) struct Ticket {
    pub type_name: &'static str,
    argument: usize,
    path: Vec<&'static str>,
}

/// A call of a borrowed value's member.
#[derive(Clone)]
pub(crate) struct Question {
    of: Ticket,
    name: &'static str,
    arguments: Vec<Dynamic>,
}

/// What a script is given for the argument with this index.
pub(crate) fn argument(index: usize, value: &dyn ToScript) -> Dynamic {
    ticket_or_value(value, index, Vec::new)
}

fn ticket_or_value(
    value: &dyn ToScript,
    argument: usize,
    path: impl FnOnce() -> Vec<&'static str>,
) -> Dynamic {
    match value.as_lent() {
        Some(lent) => Dynamic::from(Ticket { type_name: lent.type_name(), argument, path: path() }),
        None => value.to_script(),
    }
}

impl Ticket {
    pub fn of(value: &Dynamic) -> Option<Self> {
        value.read_lock::<Self>().map(|ticket| ticket.clone())
    }

    /// Calls the value's member `name`, if it has one.
    pub fn ask(
        self,
        name: &'static str,
        arguments: Vec<Dynamic>,
    ) -> Option<Result<Dynamic, Mismatch>> {
        let question = Question { of: self, name, arguments };
        question.put(&|value| {
            call::note(|| question.clone(), value);
            let Ticket { argument, path, .. } = &question.of;
            Some(Ok(ticket_or_value(value, *argument, || [path, &[name][..]].concat())))
        })
    }

    /// The value of a member that takes no arguments.
    pub fn get(self, name: &'static str) -> Option<Dynamic> {
        self.ask(name, Vec::new())?.ok()
    }

    /// A copy of the value, or of what it derefs to, if that is of this type.
    pub fn copy(self, type_name: &str) -> Option<Dynamic> {
        match self.type_name == type_name {
            true => self.get(WHOLE),
            false => Self::of(&self.get(DEREF)?)?.copy(type_name),
        }
    }
}

impl Question {
    /// Asks it of the call in progress, and adds the reply to `key`. Returns whether it could.
    pub fn write_reply(&self, key: &mut Key) -> bool {
        let key = RefCell::new(key);
        let write: Reply =
            &|value| value.write_key(&mut key.borrow_mut()).then_some(Ok(Dynamic::UNIT));
        self.put(write).is_some_and(|written| written.is_ok())
    }

    fn put(&self, reply: Reply) -> Option<Result<Dynamic, Mismatch>> {
        let ask: Reply = &|value| value.as_lent()?.member(self.name, &self.arguments, reply);
        call::with_argument(self.of.argument, |argument| follow(argument, &self.of.path, ask))
    }
}

fn follow(value: &dyn ToScript, path: &[&str], reply: Reply) -> Option<Result<Dynamic, Mismatch>> {
    let Some((name, rest)) = path.split_first() else { return reply(value) };
    value.as_lent()?.member(name, &[], &|next| follow(next, rest, reply))
}
