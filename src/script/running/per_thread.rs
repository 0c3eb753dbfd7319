//! One value on each thread for an owner that the threads share. Rhai's values cannot move between
//! threads, so each thread keeps its own parsed script and its own memo.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::{Arc, Weak};

/// One thread's values, by owner. The value of an owner that is gone is freed at the next `insert`.
pub struct PerThread<Owner, T>(RefCell<Vec<(Weak<Owner>, Rc<T>)>>);

impl<Owner, T> PerThread<Owner, T> {
    pub const fn new() -> Self {
        Self(RefCell::new(Vec::new()))
    }

    pub fn get(&self, owner: &Arc<Owner>) -> Option<Rc<T>> {
        let all = self.0.borrow();
        all.iter()
            .find(|(own, _)| own.as_ptr() == Arc::as_ptr(owner))
            .map(|(_, value)| value.clone())
    }

    pub fn insert(&self, owner: &Arc<Owner>, value: T) -> Rc<T> {
        let (mut all, value) = (self.0.borrow_mut(), Rc::new(value));
        all.retain(|(owner, _)| owner.strong_count() > 0);
        all.push((Arc::downgrade(owner), value.clone()));
        value
    }
}
