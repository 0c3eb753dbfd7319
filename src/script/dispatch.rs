//! Calls from a script into its game.
//!
//! Rhai is told only each function's name and how many arguments it has. [`dispatch`] picks the
//! type's own, so that a wrong call gets an error in the game's words.

use std::any::TypeId;
use std::collections::BTreeMap;

use kernel::text;
use rhai::plugin::RhaiFunc;
use rhai::{Dynamic, Engine, EvalAltResult, FuncRegistration, Module, NativeCallContext, Shared};

use crate::binding::{BOUND, Call, Function, TICKET, TO_STRING, TypeBinding, type_of, types};
use crate::failure::shown;
use crate::lending::{DEREF, Ticket, WHOLE};
use crate::values::{FromScript, Mismatch};

/// Gives `engine` the types and the functions of `game`.
pub(crate) fn register(engine: &mut Engine, game: &'static str) {
    register_type::<Ticket>(engine, TICKET, game);
    compare_tickets(engine);
    let mut all: BTreeMap<(String, usize), Overloads> = BTreeMap::new();
    let mut add = |as_called: String, arity, function: &Function, call: Option<Call>, changes| {
        let name = function.name();
        let overloads =
            all.entry((as_called, arity)).or_insert(Overloads { name, calls: Vec::new(), changes });
        overloads.calls.extend(call);
        overloads.changes |= changes;
    };
    for bound in types(game) {
        bound.register.inspect(|register| register(engine, game));
        for member in bound.members.iter().filter(|member| member.is_for_scripts()) {
            let (name, arity) = (member.name(), member.arity() + 1);
            let getter = (arity == 1).then(|| format!("get${name}"));
            for as_called in [name.into(), format!("{BOUND}{name}")].into_iter().chain(getter) {
                add(as_called, arity, member, member.call, member.changes);
            }
            if member.set.is_some() {
                add(format!("set${name}"), 2, member, member.set, true);
            }
        }
        for function in bound.constructors {
            add(function.name().into(), function.arity(), function, function.call, false);
        }
    }
    let mut module = Module::new();
    for ((as_called, arity), overloads) in all {
        let any_types = vec![TypeId::of::<Dynamic>(); arity];
        FuncRegistration::new(as_called).set_into_module_raw(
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
    calls: Vec<Call>,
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
        match changes {
            true => {
                RhaiFunc::Method { func, has_context: false, is_pure: false, is_volatile: true }
            }
            false => RhaiFunc::Pure { func, has_context: false, is_pure: true, is_volatile: true },
        }
    }
}

/// Lets scripts hold values of the type `T`, compare them and put them in text.
pub fn register_object<T>(engine: &mut Engine, name: &'static str, game: &'static str)
where
    T: FromScript + Clone + PartialEq + Send + Sync + 'static,
{
    register_type::<T>(engine, name, game);
    let (own, any) = (TypeId::of::<T>(), TypeId::of::<Dynamic>());
    for (operator, wanted) in [("==", true), ("!=", false)] {
        for types in [[own, any], [any, own]] {
            engine.register_raw_fn(operator, types, move |_, pair| {
                let [left, right] = [&pair[0], &pair[1]].map(|value| T::from_script(value).ok());
                // Otherwise a misspelt word would be unequal to everything, and nobody would know.
                if (left.is_none() || right.is_none()) && pair.iter().any(|value| value.is_string())
                {
                    let [left, right] = [&pair[0], &pair[1]].map(|value| shown(game, value));
                    return Err(format!(
                        "{left} and {right} cannot be compared: no {name} is written so"
                    )
                    .into());
                }
                Ok((left == right) == wanted)
            });
        }
    }
}

/// A borrowed value is compared as its copy would be.
fn compare_tickets(engine: &mut Engine) {
    let (ticket, any) = (TypeId::of::<Ticket>(), TypeId::of::<Dynamic>());
    for (operator, wanted) in [("==", true), ("!=", false)] {
        for types in [[ticket, any], [any, ticket]] {
            engine.register_raw_fn(operator, types, move |context, pair| {
                let copy = |value: &Dynamic| {
                    Ticket::of(value).map_or(Some(value.clone()), |t| t.get(WHOLE))
                };
                let has_a_unit = pair.iter().any(|value| value.is_unit());
                match (!has_a_unit).then(|| copy(pair[0]).zip(copy(pair[1]))).flatten() {
                    Some(copies) => context.call_native_fn(operator, copies),
                    None => Ok(!wanted),
                }
            });
        }
    }
}

fn register_type<T: Clone + Send + Sync + 'static>(
    engine: &mut Engine,
    name: &str,
    game: &'static str,
) {
    engine.register_type_with_name::<T>(name);
    for function in [TO_STRING, "to_debug"] {
        engine.register_raw_fn(function, [TypeId::of::<T>()], move |_, value| {
            Ok(shown(game, value[0]))
        });
    }
}

/// Calls the first of the overloads that takes these arguments, or else says which came nearest.
fn dispatch(
    name: &'static str,
    overloads: &[Call],
    arguments: &mut [&mut Dynamic],
) -> Result<Dynamic, Option<Mismatch>> {
    let mut receiver = arguments.first().and_then(|first| Ticket::of(first));
    while let Some(ticket) = receiver {
        let others = arguments[1..].iter().map(|value| value.flatten_clone()).collect();
        if let Some(answer) = ticket.clone().ask(name, others) {
            return Ok(answer?);
        }
        receiver = ticket.get(DEREF).and_then(|target| Ticket::of(&target));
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
    let is_member = types(game).iter().flat_map(|bound| bound.members).any(|m| m.name() == name);
    // `board.piece(square)` is more likely a guess at a method than a call of `piece`.
    let has_members = |value: &Dynamic| type_of(game, value).is_some();
    match mismatch {
        Some(Mismatch { wanted, found, argument })
            if argument > 0 || !is_member && !has_members(arguments[0]) =>
        {
            format!("`{name}` takes {wanted}, not {}", shown(game, &found)).into()
        }
        _ => lacks(game, arguments[0], name).into(),
    }
}

fn lacks(game: &'static str, value: &Dynamic, name: &str) -> String {
    match type_of(game, value) {
        Some(bound) => lacks_member(bound, name),
        None => format!("{} has no `{name}`", shown(game, value)),
    }
}

fn lacks_member(bound: &TypeBinding, name: &str) -> String {
    let members = bound.members.iter().filter(|member| member.is_for_scripts());
    let has = text::joined(members.map(crate::reference::signature), ", ");
    let derefs = bound.members.iter().any(|member| member.name() == DEREF);
    let more = if derefs { ", and what the value within it has" } else { "" };
    format!("a {} has no such `{name}`; it has {has}{more}", bound.name)
}
