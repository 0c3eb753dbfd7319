//! Lets a closure read the variable whose method is running it, and frees what closures capture.
//!
//! Rhai keeps a captured variable in a shared cell, and locks the cell while a method is called on
//! it. So `all.filter(|die| all.contains(die + 1))` would stop with a data race. Here each use of
//! an array or a map is lent a cell of its own, whose value is moved back before the next use.
//! While a loan is still locked, the next gets a read-only copy. Any script that Rhai can run
//! therefore means the same, and a real race is still an error.
//!
//! Shared cells are reference-counted. They can form a cycle, which would never be freed, or a
//! chain so long that freeing it overflows the stack. So all are emptied when the call is over.

use std::cell::RefCell;

use rhai::Dynamic;
use rustc_hash::FxHashMap;

/// Variables that the closures of one call may capture.
const MAX_CAPTURED: usize = 2000;

thread_local! {
    static CAPTURED: RefCell<Captured> = RefCell::default();
}

/// The variables that the current call has captured.
#[derive(Default)]
struct Captured {
    variables: Vec<Variable>,
    /// The index of each, by the address of Rhai's own cell for it.
    indices: FxHashMap<usize, usize>,
}

struct Variable {
    /// Rhai's own cell.
    home: Dynamic,
    /// The cells that are out, oldest first. Only the first can be changed.
    loans: Vec<Dynamic>,
}

/// What one use of a `shared` variable is to work on. If it is `None`, Rhai reports a data race.
pub fn lend(shared: &Dynamic) -> Result<Option<Dynamic>, String> {
    CAPTURED.with_borrow_mut(|captured| {
        let Some(index) = captured.index_of(shared) else { return Ok(None) };
        if index >= MAX_CAPTURED {
            return Err(format!(
                "its closures capture more than the limit of {MAX_CAPTURED} variables in one call"
            ));
        }
        let Some(mut cell) = captured.variables[index].lend() else { return Ok(None) };
        // A closure may capture this cell, so its tag says which variable it stands for.
        cell.set_tag((index as i16 + 1).into());
        Ok(Some(cell))
    })
}

/// Moves the latest value of a `shared` variable back into its own cell.
pub fn settle(shared: &Dynamic) {
    CAPTURED.with_borrow_mut(|captured| {
        if let Some(index) = captured.index_of(shared) {
            captured.variables[index].settle();
        }
    });
}

/// Empties every shared variable, at the end of a call.
pub fn release_captured() {
    CAPTURED.with_borrow_mut(|captured| {
        for mut variable in captured.variables.drain(..) {
            variable.settle();
            take(&mut variable.home);
        }
        captured.indices.clear();
    });
}

impl Captured {
    fn index_of(&mut self, cell: &Dynamic) -> Option<usize> {
        if cell.tag() > 0 {
            return Some(cell.tag() as usize - 1);
        }
        let address = std::ptr::from_ref(&*cell.read_lock::<Dynamic>()?).addr();
        Some(*self.indices.entry(address).or_insert_with(|| {
            self.variables.push(Variable { home: cell.clone(), loans: Vec::new() });
            self.variables.len() - 1
        }))
    }
}

impl Variable {
    fn lend(&mut self) -> Option<Dynamic> {
        self.settle();
        let is_in_use = !self.loans.is_empty();
        let value = self.home.write_lock::<Dynamic>()?;
        // Nothing else has a method that takes a closure, so nothing else stays locked.
        if !value.is_array() && !value.is_map() {
            drop(value);
            return Some(self.home.clone());
        }
        let is_read_only = is_in_use || value.is_read_only();
        let copy = if is_read_only { value.clone().into_read_only() } else { value.clone() };
        self.loans.push(copy.into_shared());
        self.loans.last().cloned()
    }

    /// Takes back the loans that are no longer in use.
    fn settle(&mut self) {
        while let Some(value) = self.loans.last_mut().and_then(take) {
            self.loans.pop();
            if self.loans.is_empty()
                && let Some(mut home) = self.home.write_lock::<Dynamic>()
            {
                *home = value;
            }
        }
    }
}

/// Empties a cell, unless it is locked.
fn take(cell: &mut Dynamic) -> Option<Dynamic> {
    cell.write_lock::<Dynamic>().map(|mut value| value.take())
}
