//! Calls from a script into its game, such as `frame.pins()`.
//!
//! Rhai is told only each function's name and how many arguments it has. Several types may have a
//! function of one name, and [`dispatch`] picks the one that fits the arguments. So a wrong call
//! fails here, and not inside Rhai, and its error can say what the type does have.

use std::any::TypeId;
use std::collections::BTreeMap;

use kernel::text;
use rhai::plugin::RhaiFunc;
use rhai::{Dynamic, Engine, EvalAltResult, FuncRegistration, Module, NativeCallContext, Shared};

use super::objects;
use crate::values::binding::{BOUND_PREFIX, DEREF, Function, NativeFn, Type, types};
use crate::values::convert::Mismatch;
use crate::values::lending::Handle;
use crate::values::shown::{display, type_of};

/// Gives `engine` the types and the functions of `game`.
pub(crate) fn register(engine: &mut Engine, game: &'static str) {
    objects::register_handles(engine, game);
    let mut all: BTreeMap<(String, usize), Overloads> = BTreeMap::new();
    let mut add = |rhai_name, arity, function: &Function, call: Option<NativeFn>, changes| {
        let name = function.name;
        let overloads =
            all.entry((rhai_name, arity)).or_insert(Overloads { name, calls: Vec::new(), changes });
        overloads.calls.extend(call);
        overloads.changes |= changes;
    };
    for bound in types(game) {
        if let Some(register) = bound.binding.register {
            register(engine, bound.name, game);
        }
        for member in bound.script_members() {
            let (name, arity) = (member.name, member.arity() + 1);
            add(name.into(), arity, member, member.call, member.changes);
            add(format!("{BOUND_PREFIX}{name}"), arity, member, member.call, member.changes);
            // To Rhai, `value.name` calls `get$name`, and `value.name = …` calls `set$name`.
            if arity == 1 {
                add(format!("get${name}"), arity, member, member.call, member.changes);
            }
            if member.set.is_some() {
                add(format!("set${name}"), 2, member, member.set, true);
            }
        }
        for function in &bound.constructors {
            add(function.name.into(), function.arity(), function, function.call, false);
        }
    }
    let mut module = Module::new();
    for ((rhai_name, arity), overloads) in all {
        let any_types = vec![TypeId::of::<Dynamic>(); arity];
        FuncRegistration::new(rhai_name).set_into_module_raw(
            &mut module,
            any_types,
            overloads.for_rhai(game),
        );
    }
    engine.register_global_module(module.into());
}

/// The functions of one name and one number of arguments.
struct Overloads {
    name: &'static str,
    calls: Vec<NativeFn>,
    changes: bool,
}

impl Overloads {
    /// After `a.b.method()`, Rhai writes `b` back into `a`, unless it knows the method to be pure.
    fn for_rhai(self, game: &'static str) -> RhaiFunc {
        let Self { name, calls, changes } = self;
        let func =
            Shared::new(move |_: Option<NativeCallContext>, arguments: &mut [&mut Dynamic]| {
                dispatch(name, &calls, arguments)
                    .map_err(|mismatch| explain(game, name, arguments, mismatch))
            });
        if changes {
            RhaiFunc::Method { func, has_context: false, is_pure: false, is_volatile: true }
        } else {
            RhaiFunc::Pure { func, has_context: false, is_pure: true, is_volatile: true }
        }
    }
}

/// Calls the first of the overloads that takes these arguments. If none does, the error is from the
/// one that accepted the most of them.
fn dispatch(
    name: &'static str,
    overloads: &[NativeFn],
    arguments: &mut [&mut Dynamic],
) -> Result<Dynamic, Option<Mismatch>> {
    // A borrowed value answers for itself, or else through what it derefs to.
    let mut receiver = arguments.first().and_then(|first| Handle::of(first));
    while let Some(handle) = receiver {
        let others = arguments[1..].iter().map(|value| value.flatten_clone()).collect();
        if let Some(answer) = handle.clone().ask(name, others) {
            return Ok(answer?);
        }
        receiver = handle.get(DEREF).and_then(|target| Handle::of(&target));
    }
    let mut nearest: Option<Mismatch> = None;
    for call in overloads {
        match call(arguments) {
            Ok(value) => return Ok(value),
            Err(mismatch) if nearest.as_ref().is_some_and(|n| n.argument >= mismatch.argument) => {}
            Err(mismatch) => nearest = Some(mismatch),
        }
    }
    Err(nearest)
}

#[cold]
fn explain(
    game: &'static str,
    name: &str,
    arguments: &[&mut Dynamic],
    mismatch: Option<Mismatch>,
) -> Box<EvalAltResult> {
    let is_member = types(game).iter().any(|bound| bound.member(name).is_some());
    // `board.piece(square)` is more likely a guess at a method than a call of `piece`.
    let has_members = |value: &Dynamic| type_of(game, value).is_some();
    let is_a_free_function = || !is_member && !has_members(arguments[0]);
    match mismatch {
        Some(Mismatch { wanted, found, argument }) if argument > 0 || is_a_free_function() => {
            format!("`{name}` takes {wanted}, not {}", display(game, &found)).into()
        }
        _ => no_such_member(game, arguments[0], name).into(),
    }
}

fn no_such_member(game: &'static str, value: &Dynamic, name: &str) -> String {
    match type_of(game, value) {
        Some(bound) => no_such_member_of(bound, name),
        None => format!("{} has no `{name}`", display(game, value)),
    }
}

fn no_such_member_of(bound: &Type, name: &str) -> String {
    let has = text::joined(bound.script_members().map(Function::signature), ", ");
    let derefs = bound.member(DEREF).is_some();
    let more = if derefs { ", and the members of the value that it wraps" } else { "" };
    format!("a {} has no `{name}`; it has {has}{more}", bound.name)
}
