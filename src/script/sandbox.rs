//! The Rhai engine, with nothing in it but arithmetic, text, arrays, maps and one game's types.
//!
//! The manual's page on scripts states each limit. Those on work are in [`meter`].

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use rhai::packages::{
    ArithmeticPackage, BasicArrayPackage, BasicIteratorPackage, BasicMapPackage, BasicMathPackage,
    BasicStringPackage, LogicPackage, MoreStringPackage, Package,
};
use rhai::{Dynamic, Engine, Module, Shared};

use crate::{call, dispatch, meter, replacements};

/// Items in an array, with those of the arrays within it.
pub const ITEMS: usize = 1000;
/// Entries in a map, counted in the same way.
pub const ENTRIES: usize = 200;
/// Bytes in a string, or in all the strings of an array or a map.
pub const TEXT_BYTES: usize = 4000;
/// Functions and closures that wait for each other.
pub const CALL_DEPTH: usize = 48;
/// Brackets and operators within each other.
pub const NESTING: usize = 64;
/// Variables in one function.
pub const VARIABLES: usize = 64;

/// `Fn` and `curry` could build values that no limit measures. The others reach outside the script.
const FORBIDDEN: [&str; 5] = ["eval", "Fn", "curry", "print", "debug"];

thread_local! {
    /// Rhai's values count their references. With an engine each, threads share no counter.
    static ENGINES: RefCell<BTreeMap<&'static str, Rc<Engine>>> = RefCell::default();
    static LANGUAGE: Shared<Module> = language().into();
}

/// This thread's engine for `game`. That of no game, `""`, reads each script first.
pub fn engine(game: &'static str) -> Rc<Engine> {
    ENGINES.with_borrow_mut(|all| all.entry(game).or_insert_with(|| build(game).into()).clone())
}

/// Rhai's own functions, less those that sleep, exit or parse.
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

fn build(game: &'static str) -> Engine {
    let mut engine = Engine::new_raw();
    engine
        .register_global_module(LANGUAGE.with(Shared::clone))
        .set_max_array_size(ITEMS)
        .set_max_map_size(ENTRIES)
        .set_max_string_size(TEXT_BYTES)
        .set_max_call_levels(CALL_DEPTH)
        .set_max_expr_depths(NESTING, NESTING)
        .set_max_variables(VARIABLES)
        .on_progress(|_| meter::tick().err().map(Into::into));
    #[allow(deprecated, reason = "Rhai marks it so to say that it may change")]
    engine.on_var(|name, _, context| {
        let local = context.scope().get(name);
        // Rhai does not measure an array again when one of its items is replaced by a larger one.
        if let Some(value) = local.and_then(|value| value.read_lock::<Dynamic>()) {
            context.engine().ensure_data_size_within_limits(&value)?;
        }
        call::variable(name, local)
    });
    replacements::register(&mut engine);
    for word in FORBIDDEN {
        engine.disable_symbol(word);
    }
    if game.is_empty() {
        // No hook sees `this`, so a value could grow through it unmeasured. Only a bypass needs it.
        engine.disable_symbol("this");
    } else {
        dispatch::register(&mut engine, game);
    }
    engine
}
