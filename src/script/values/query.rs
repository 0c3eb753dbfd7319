//! A script's questions to the values that it is lent, as records that can be asked again.

use std::cell::RefCell;

use rhai::Dynamic;

use super::binding::DEREF;
use super::convert::{Key, Replied, Reply, ToScript};

/// A call that makes more queries than this is unlikely to come up again.
const MAX_QUERIES: usize = 64;

/// Where to find a borrowed value: an argument of the call, and then a path of members such as
/// `.board()`.
#[derive(Clone, PartialEq)]
pub struct Place {
    pub argument: usize,
    pub path: Vec<&'static str>,
}

/// A call of a borrowed value's member.
#[derive(Clone)]
pub struct Query {
    pub place: Place,
    pub name: &'static str,
    pub arguments: Vec<Dynamic>,
}

impl Query {
    /// Makes this query of a call's `arguments`.
    pub fn run(&self, arguments: &[&dyn ToScript], reply: Reply) -> Replied {
        let ask: Reply = &|value| value.as_lendable()?.member(self.name, &self.arguments, reply);
        follow(*arguments.get(self.place.argument)?, &self.place.path, ask)
    }

    /// Whether both are the same query, as far as that can be told without comparing arguments.
    fn repeats(&self, other: &Self) -> bool {
        let are_bare = self.arguments.is_empty() && other.arguments.is_empty();
        are_bare && (self.name, &self.place) == (other.name, &other.place)
    }

    /// Makes this query, and adds the reply to `key`. Returns whether it could.
    pub fn write_reply(&self, arguments: &[&dyn ToScript], key: &mut Key) -> bool {
        let key = RefCell::new(key);
        let write: Reply =
            &|value| value.write_key(&mut key.borrow_mut()).then_some(Ok(Dynamic::UNIT));
        self.run(arguments, write).is_some_and(|written| written.is_ok())
    }
}

/// Goes from `value` along a `path` of members, and hands `reply` the value at its end.
fn follow(value: &dyn ToScript, path: &[&str], reply: Reply) -> Replied {
    let Some((name, rest)) = path.split_first() else { return reply(value) };
    value.as_lendable()?.member(name, &[], &|next| follow(next, rest, reply))
}

/// What one run of a script has read so far.
pub struct Trace {
    /// Each query, after the key that came before it.
    pub earlier: Vec<(Key, Query)>,
    pub last: Key,
}

impl Trace {
    pub fn new(key: Key) -> Self {
        Self { earlier: Vec::new(), last: key }
    }

    /// Adds a query and its reply. Returns `None` if the call can no longer be kept in the memo.
    pub fn with(mut self, query: Query, reply: &dyn ToScript) -> Option<Self> {
        // Neither tells anything new. The queries that follow a `deref` have it in their path.
        if query.name == DEREF || self.earlier.iter().any(|(_, earlier)| query.repeats(earlier)) {
            return Some(self);
        }
        self.earlier.push((std::mem::take(&mut self.last), query));
        (reply.write_key(&mut self.last) && self.earlier.len() <= MAX_QUERIES).then_some(self)
    }
}
