//! A script that has been read, and how one of its functions is run.
//!
//! A [`Program`] is shared between threads, but Rhai's syntax tree cannot be. So the program keeps
//! the script's text, and each thread parses that the first time it runs the script.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;

use rhai::{AST, Caches, Dynamic, Engine, EvalContext, Scope};
use smallvec::SmallVec;

use super::per_thread::PerThread;
use crate::failure::Failure;
use crate::sandbox;
use crate::values::binding::Method;
use crate::values::call::Context;

#[derive(Default)]
pub struct Program {
    pub file: &'static str,
    pub game: &'static str,
    /// The author's text with the guards of `switches.rs`, followed by any
    /// functions that `shadowing.rs` adds.
    pub source: String,
    /// How many of its lines are the author's.
    pub author_lines: usize,
    pub implementations: Vec<Implementation>,
    pub context: Context,
}

/// The script's function for one method of a role.
pub struct Implementation {
    pub role: &'static str,
    pub method: &'static Method,
    pub function: String,
    /// The function to call. It is `function`, unless `shadowing.rs` has wrapped
    /// that.
    pub entry_point: String,
    pub line: usize,
}

/// A script that is ready to run on one thread.
pub struct Parsed {
    engine: Rc<Engine>,
    tree: AST,
    /// Which function each call means. Rhai would otherwise work that out again in every run.
    resolved: Cell<Caches>,
}

thread_local! {
    static PARSED: PerThread<Program, Parsed> = const { PerThread::new() };
}

impl Program {
    /// Runs one of its functions, as part of a [`Call`](crate::values::call::Call).
    pub fn run(self: &Arc<Self>, name: &str, arguments: Vec<Dynamic>) -> Result<Dynamic, Failure> {
        self.parsed()?.call(self, name, arguments)
    }

    /// Whether the function with this name and number of arguments answers a role's method.
    pub fn answers_with(&self, name: &str, arity: usize) -> bool {
        let is_meant =
            |each: &Implementation| each.function == name && each.method.parameters.len() == arity;
        self.implementations.iter().any(is_meant)
    }

    fn parsed(self: &Arc<Self>) -> Result<Rc<Parsed>, Failure> {
        PARSED.with(|all| match all.get(self) {
            Some(parsed) => Ok(parsed),
            None => Ok(all.insert(self, Parsed::new(self.game, &self.source)?)),
        })
    }
}

impl Parsed {
    pub fn new(game: &'static str, source: &str) -> Result<Self, Failure> {
        let engine = sandbox::engine(game);
        let tree = engine.compile(source).map_err(Failure::from_parse_error)?;
        Ok(Self { engine, tree, resolved: Cell::default() })
    }

    /// The name of each function, with its number of arguments. Closures are left out.
    pub fn functions(&self) -> Vec<(&str, usize)> {
        let named = self.tree.iter_functions().filter(|it| rhai::is_valid_identifier(it.name));
        named.map(|function| (function.name, function.params.len())).collect()
    }

    pub fn call(
        &self,
        program: &Program,
        name: &str,
        mut arguments: Vec<Dynamic>,
    ) -> Result<Dynamic, Failure> {
        // Statements outside the functions are never run.
        let (mut state, mut resolved) =
            (self.engine.new_global_runtime_state(), self.resolved.take());
        state.lib.push(self.tree.shared_lib().clone());
        let mut arguments = SmallVec::<[_; 4]>::from_iter(&mut arguments);
        let answer =
            EvalContext::new(&self.engine, &mut state, &mut resolved, &mut Scope::new(), None)
                .call_fn_raw(name, false, false, &mut arguments);
        self.resolved.set(resolved);
        answer.map_err(|error| {
            Failure::from_runtime_error(program.game, &error, program.author_lines)
        })
    }
}
