//! Sets up the Rhai engine that runs scripts. It starts empty, and is given only arithmetic, text,
//! arrays, maps and one game's types, so a script cannot reach anything outside itself.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use rhai::packages::{
    ArithmeticPackage, BasicArrayPackage, BasicIteratorPackage, BasicMapPackage, BasicMathPackage,
    BasicStringPackage, LogicPackage, MoreStringPackage, Package,
};
use rhai::{Dynamic, Engine, Module, Shared};

use super::{closures, comparisons, dispatch, meter, predicates, safe_builtins, switches};
use crate::limits::*;
use crate::values::binding::NO_GAME;
use crate::values::call::{self, Call};

/// `Fn` and `curry` could build values that no limit measures. The others reach outside the script.
const FORBIDDEN: [&str; 5] = ["eval", "Fn", "curry", "print", "debug"];

thread_local! {
    /// Rhai's values count their references. With an engine each, threads share no counter.
    static ENGINES: RefCell<BTreeMap<&'static str, Rc<Engine>>> = RefCell::default();
    static LANGUAGE: Shared<Module> = language().into();
}

/// This thread's engine for `game`.
pub fn engine(game: &'static str) -> Rc<Engine> {
    ENGINES.with_borrow_mut(|all| all.entry(game).or_insert_with(|| build(game).into()).clone())
}

/// Does `work` as this `call`. Returns its result, and how many operations it took. A call inside
/// another reports 0, since the outer one counts them.
pub fn run<T>(call: Call, work: impl FnOnce() -> T) -> (T, u64) {
    if call::is_in_progress() {
        return (call::during(call, work), 0);
    }
    meter::start();
    let result = call::during(call, work);
    closures::release_captured();
    (result, meter::operations())
}

/// Rhai's own functions, without those that sleep, exit or parse.
fn language() -> Module {
    let mut module = Module::new();
    ArithmeticPackage::init(&mut module);
    LogicPackage::init(&mut module);
    BasicMathPackage::init(&mut module);
    BasicIteratorPackage::init(&mut module);
    BasicStringPackage::init(&mut module);
    MoreStringPackage::init(&mut module);
    BasicArrayPackage::init(&mut module);
    BasicMapPackage::init(&mut module);
    // Otherwise Rhai searches every package at each call, which takes a hundred times as long.
    module.register_lazy_functions();
    module
}

/// An engine that can parse a script, but has no function to run it with.
pub fn parser() -> Engine {
    let mut engine = grammar();
    // No hook sees `this`, so a value could grow through it unmeasured. Refusing it here keeps it
    // from authors, while the forwarders that `shadowing` adds later can still use it.
    engine.disable_symbol("this");
    engine
}

fn grammar() -> Engine {
    let mut engine = Engine::new_raw();
    engine
        .set_max_array_size(MAX_ITEMS)
        .set_max_map_size(MAX_ENTRIES)
        .set_max_string_size(MAX_TEXT_BYTES)
        .set_max_call_levels(MAX_CALL_DEPTH)
        .set_max_expr_depths(MAX_NESTING, MAX_NESTING)
        .set_max_variables(MAX_VARIABLES);
    for word in FORBIDDEN {
        engine.disable_symbol(word);
    }
    engine
}

fn build(game: &'static str) -> Engine {
    let mut engine = grammar();
    engine
        .register_global_module(LANGUAGE.with(Shared::clone))
        .on_progress(|_| meter::tick().err().map(Into::into));
    #[allow(deprecated, reason = "Rhai marks it only to say that it may change")]
    engine.on_var(|name, _, context| {
        // This is how a rule's parameters are visible in every function, unless a variable hides them.
        let Some(local) = context.scope().get(name) else { return Ok(call::parameter(name)) };
        // Rhai does not measure an array again when one of its items is replaced by a larger one.
        if let Some(value) = local.read_lock::<Dynamic>() {
            context.engine().ensure_data_size_within_limits(&value)?;
        }
        Ok(if local.is_shared() { closures::lend(local)? } else { None })
    });
    safe_builtins::register(&mut engine);
    if game != NO_GAME {
        comparisons::register(&mut engine, game);
        predicates::register(&mut engine);
        switches::register(&mut engine, game);
        dispatch::register(&mut engine, game);
    }
    engine
}
