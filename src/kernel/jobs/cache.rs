//! What a solver keeps from one job to the next.

use std::any::Any;
use std::sync::OnceLock;

/// One value of any type. An engine holds this for its solver, and so need not know the solver.
#[derive(Default)]
pub struct Cache(OnceLock<Box<dyn Any + Send + Sync>>);

impl Cache {
    /// The value, which `make` makes on first use.
    pub fn get_or_init<T: Any + Send + Sync>(&self, make: impl FnOnce() -> T) -> &T {
        let value = self.0.get_or_init(|| Box::new(make()));
        value.downcast_ref().expect("a cache is always asked for the same type")
    }
}
