//! Memoisation: keeps a script's answers, so that it is run only once for each case that it can
//! tell apart.
//!
//! A script keeps nothing between calls, so its answer depends only on what it reads. As it runs,
//! each [`Query`] that it makes of an argument is recorded, with the reply. These records form a
//! decision tree. For `if frame.is_strike() { frame.number() } else { 0 }`, it grows into:
//!
//! ```text
//! frame.is_strike()?
//! ├─ false → 0
//! └─ true → frame.number()?
//!           ├─ 1 → 1
//!           └─ 2 → 2
//! ```
//!
//! A later call walks down the tree, making the same queries from Rust. If it reaches an answer,
//! that is what the script would say. If not, the script is run and the tree gains a branch.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::lending::Query;
use crate::values::ToScript;

/// The size of one rule's memo on one thread. Once it is full, new cases are run every time.
const MAX_BYTES: usize = 8 << 20;
const BYTES_PER_NODE: usize = 300;
/// A call that makes more queries than this is unlikely to come up again.
const MAX_QUERIES: usize = 64;

/// Values as bytes, which label a branch of the tree. At the root they are the method and the
/// arguments that are passed by value. Lower down they are the reply to a query.
pub type Key = Vec<u8>;

/// What a script does next.
#[derive(Clone)]
enum Node {
    /// It makes this query. The number is the index of the table that holds the node for each
    /// reply.
    Query(Rc<Query>, usize),
    Answer(Rc<dyn Any>),
}

/// The decision tree. Each table holds the branches from one node, and the first is the root.
pub struct Memo {
    tables: RefCell<Vec<FxHashMap<Key, Node>>>,
    bytes: Cell<usize>,
}

/// What one run of a script has read so far.
pub struct Trace {
    /// Each query, after the key that came before it.
    earlier: Vec<(Key, Query)>,
    last: Key,
}

impl Trace {
    pub fn new(key: Key) -> Self {
        Self { earlier: Vec::new(), last: key }
    }

    /// Adds a query and its reply. Returns `None` if the call can no longer be kept in the memo.
    pub fn with(mut self, query: Query, reply: &dyn ToScript) -> Option<Self> {
        self.earlier.push((std::mem::take(&mut self.last), query));
        (reply.write_key(&mut self.last) && self.earlier.len() <= MAX_QUERIES).then_some(self)
    }
}

impl Memo {
    pub fn new() -> Self {
        Self { tables: RefCell::new(vec![FxHashMap::default()]), bytes: Cell::new(0) }
    }

    /// The answer to a call that begins with `key`, if it is known.
    pub fn get(&self, mut key: Key) -> Option<Rc<dyn Any>> {
        let mut table = 0;
        loop {
            // A query may run this same rule, so the tables are not kept borrowed.
            let node = self.tables.borrow()[table].get(&key).cloned()?;
            match node {
                Node::Query(query, next) => {
                    key.clear();
                    if !query.write_reply(&mut key) {
                        return None;
                    }
                    table = next;
                }
                Node::Answer(answer) => return Some(answer),
            }
        }
    }

    pub fn is_full(&self) -> bool {
        self.bytes.get() >= MAX_BYTES
    }

    pub fn insert(&self, Trace { earlier, last }: Trace, answer: Rc<dyn Any>) {
        let (mut tables, mut table) = (self.tables.borrow_mut(), 0);
        for (key, query) in earlier {
            if let Some(Node::Query(_, next)) = tables[table].get(&key) {
                table = *next;
                continue;
            }
            let next = tables.len();
            tables.push(FxHashMap::default());
            self.count_bytes(&key);
            tables[table].insert(key, Node::Query(query.into(), next));
            table = next;
        }
        self.count_bytes(&last);
        tables[table].insert(last, Node::Answer(answer));
    }

    fn count_bytes(&self, key: &Key) {
        self.bytes.set(self.bytes.get() + key.len() + BYTES_PER_NODE);
    }
}
