//! Answers that a script has given already, so that it is run once for each case that it can tell
//! apart.
//!
//! A script keeps nothing between calls, so its answer depends only on what it reads. A bonus that
//! reads `fill.points` and nothing else is run once for each number of points, and not for each box
//! and roll. As it runs, each [`Question`] that it asks of an argument is noted, with the reply. The
//! next call asks the same questions from Rust, and if the replies are the same, so is the answer.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::lending::Question;
use crate::values::ToScript;

/// What one rule may remember on one thread. When that is full, new cases are simply run.
const MEMO_BYTES: usize = 8 << 20;
const BYTES_FOR_A_STEP: usize = 300;
/// A call that asks more than this is unlikely to come up again.
const MOST_QUESTIONS: usize = 64;

/// A value as bytes. In the memo it is the method with the arguments that are given whole, or else
/// a reply.
pub type Key = Vec<u8>;

/// What a script does next.
#[derive(Clone)]
enum Step {
    /// With the index of the table that holds the step after each reply.
    Asks(Rc<Question>, usize),
    Answers(Rc<dyn Any>),
}

/// A tree of steps. The first table is its root.
pub struct Memo {
    tables: RefCell<Vec<FxHashMap<Key, Step>>>,
    bytes: Cell<usize>,
}

/// What one run of a script has read so far.
pub struct Trace {
    /// Each question, after the key that came before it.
    earlier: Vec<(Key, Question)>,
    last: Key,
}

impl Trace {
    pub fn new(key: Key) -> Self {
        Self { earlier: Vec::new(), last: key }
    }

    /// Notes a question and its reply, unless the call can no longer be remembered.
    pub fn and(mut self, question: Question, reply: &dyn ToScript) -> Option<Self> {
        self.earlier.push((std::mem::take(&mut self.last), question));
        (reply.write_key(&mut self.last) && self.earlier.len() <= MOST_QUESTIONS).then_some(self)
    }
}

impl Memo {
    pub fn new() -> Self {
        Self { tables: RefCell::new(vec![FxHashMap::default()]), bytes: Cell::new(0) }
    }

    /// The answer to a call that begins with `key`, if it is known.
    pub fn recall(&self, mut key: Key) -> Option<Rc<dyn Any>> {
        let mut table = 0;
        loop {
            // Asking may run this same rule, so the tables are not kept borrowed.
            let step = self.tables.borrow()[table].get(&key).cloned()?;
            match step {
                Step::Asks(question, next) => {
                    key.clear();
                    table = question.write_reply(&mut key).then_some(next)?;
                }
                Step::Answers(answer) => return Some(answer),
            }
        }
    }

    pub fn is_full(&self) -> bool {
        self.bytes.get() >= MEMO_BYTES
    }

    pub fn remember(&self, Trace { earlier, last }: Trace, answer: Rc<dyn Any>) {
        let (mut tables, mut table) = (self.tables.borrow_mut(), 0);
        for (key, question) in earlier {
            if let Some(Step::Asks(_, next)) = tables[table].get(&key) {
                table = *next;
                continue;
            }
            let next = tables.len();
            tables.push(FxHashMap::default());
            self.count(&key);
            tables[table].insert(key, Step::Asks(question.into(), next));
            table = next;
        }
        self.count(&last);
        tables[table].insert(last, Step::Answers(answer));
    }

    fn count(&self, key: &Key) {
        self.bytes.set(self.bytes.get() + key.len() + BYTES_FOR_A_STEP);
    }
}
