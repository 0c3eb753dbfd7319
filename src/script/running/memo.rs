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

use rhai::{Array, Dynamic};
use rustc_hash::FxHashMap;

use crate::values::convert::{Key, ToScript};
use crate::values::query::{Query, Trace};

/// The size of one rule's memo on one thread. Once it is full, new cases are run every time.
const MAX_BYTES: usize = 8 << 20;
const BYTES_PER_NODE: usize = 300;
const BYTES_PER_ITEM: usize = 64;

/// What a script does next.
#[derive(Clone)]
enum Node {
    /// It makes this query. The number is the index of the table that holds the node for each
    /// reply.
    Query(Rc<Query>, usize),
    Answer(Rc<Answer>),
}

/// All that comes of a call.
pub struct Answer {
    pub value: Box<dyn Any>,
    /// What the script left in each `&mut` argument, with that argument's index.
    pub changed: Vec<(usize, Dynamic)>,
}

/// The decision tree. Each table holds the branches from one node, and the first is the root.
///
/// At the root, a branch's key is the method and the arguments that are passed by value. Lower down
/// it is the reply to a query.
pub struct Memo {
    tables: RefCell<Vec<FxHashMap<Key, Node>>>,
    bytes: Cell<usize>,
}

impl Memo {
    pub fn new() -> Self {
        Self { tables: RefCell::new(vec![FxHashMap::default()]), bytes: Cell::new(0) }
    }

    /// The answer to a call that begins with `key`, if it is known.
    pub fn get(&self, mut key: Key, arguments: &[&dyn ToScript]) -> Option<Rc<Answer>> {
        let mut table = 0;
        loop {
            // A query may run this same rule, so the tables are not kept borrowed.
            let node = self.tables.borrow()[table].get(&key).cloned()?;
            match node {
                Node::Query(query, next) => {
                    key.clear();
                    if !query.write_reply(arguments, &mut key) {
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

    pub fn insert(&self, Trace { earlier, last }: Trace, answer: Rc<Answer>) {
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
        let arrays = answer.changed.iter().filter_map(|(_, value)| value.read_lock::<Array>());
        self.bytes
            .set(self.bytes.get() + arrays.map(|it| it.len() * BYTES_PER_ITEM).sum::<usize>());
        tables[table].insert(last, Node::Answer(answer));
    }

    fn count_bytes(&self, key: &Key) {
        self.bytes.set(self.bytes.get() + key.len() + BYTES_PER_NODE);
    }
}
