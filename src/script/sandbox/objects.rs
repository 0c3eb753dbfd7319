//! What scripts can do with any of a game's values: compare it with `==` and `!=`, and put it in
//! text.

use std::any::TypeId;

use rhai::{Dynamic, Engine};

use super::comparisons;
use crate::values::binding::{HANDLE_TYPE, TO_STRING};
use crate::values::convert::FromScript;
use crate::values::lending::{CLONE, Handle};
use crate::values::shown::display;

/// Each operator, with its result for equal values.
const OPERATORS: [(&str, bool); 2] = [("==", true), ("!=", false)];

/// Registers a type whose values scripts hold.
pub fn register_object<T>(engine: &mut Engine, name: &'static str, game: &'static str)
where
    T: FromScript + Clone + PartialEq + Send + Sync + 'static,
{
    register_type::<T>(engine, name, game);
    let (own, any) = (TypeId::of::<T>(), TypeId::of::<Dynamic>());
    for (operator, if_equal) in OPERATORS {
        for types in [[own, any], [any, own]] {
            engine.register_raw_fn(operator, types, move |_, pair| {
                let [left, right] = [&pair[0], &pair[1]].map(|value| T::from_script(value).ok());
                if (left.is_none() || right.is_none()) && !pair.iter().any(|value| value.is_unit())
                {
                    comparisons::refuse(game, pair[0], pair[1], &format!("only one is a {name}"))?;
                }
                Ok((left == right) == if_equal)
            });
        }
    }
}

/// Registers the handles to borrowed values. A borrowed value is compared as its copy would be.
pub(crate) fn register_handles(engine: &mut Engine, game: &'static str) {
    register_type::<Handle>(engine, HANDLE_TYPE, game);
    let (handle, any) = (TypeId::of::<Handle>(), TypeId::of::<Dynamic>());
    for (operator, if_equal) in OPERATORS {
        for types in [[handle, any], [any, handle]] {
            engine.register_raw_fn(operator, types, move |context, pair| {
                // `frame != ()` needs no copy, so the memo need not depend on the whole frame.
                if pair.iter().any(|value| value.is_unit()) {
                    return Ok(!if_equal);
                }
                let copy = |value: &Dynamic| match Handle::of(value) {
                    Some(handle) => handle.get(CLONE),
                    None => Some(value.clone()),
                };
                match copy(pair[0]).zip(copy(pair[1])) {
                    Some(copies) => context.call_native_fn(operator, copies),
                    None => {
                        comparisons::refuse(game, pair[0], pair[1], "compare their parts instead")?;
                        Ok(!if_equal)
                    }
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
            Ok(display(game, value[0]))
        });
    }
}
