//! Safe versions of a few of Rhai's own functions. With the originals, a script could hang or crash
//! the program inside a single operation, where no limit would stop it.

use rhai::{Array, Dynamic, Engine, FnPtr, FuncRegistration, Map, NativeCallContext};

use crate::failure::Fallible;

pub fn register(engine: &mut Engine) {
    // Padding with empty text never ends.
    engine.register_fn("pad", |_: &mut rhai::ImmutableString, _: i64, _: &str| -> Fallible<()> {
        Err("`pad` takes one character, as in `text.pad(5, ' ')`".into())
    });
    // It follows closures, and never ends if they form a cycle.
    engine.register_fn("to_json", |_: Map| -> Fallible<()> { Err("there is no `to_json`".into()) });
    for name in ["sort", "sort_by"] {
        FuncRegistration::new(name).with_purity(false).register_into_engine(engine, sort);
    }
    for name in ["order", "order_by"] {
        engine.register_fn(name, |context: NativeCallContext, mut items: Array, order: FnPtr| {
            sort(context, &mut items, order).map(|()| items)
        });
    }
}

/// Rust's sort may panic if `order` contradicts itself. A binary insertion sort cannot.
fn sort(context: NativeCallContext, items: &mut Array, order: FnPtr) -> Fallible<()> {
    let comes_after = |one: &Dynamic, other: &Dynamic| -> Fallible<bool> {
        let answer: Dynamic = order.call_within_context(&context, (one.clone(), other.clone()))?;
        match (answer.as_int(), answer.as_bool()) {
            (Ok(sign), _) => Ok(sign > 0),
            (_, Ok(is_before)) => Ok(!is_before),
            _ => Err("the closure that is given to `sort` must return a number".into()),
        }
    };
    for next in 1..items.len() {
        let (mut low, mut high) = (0, next);
        while low < high {
            let middle = low.midpoint(high);
            if comes_after(&items[middle], &items[next])? {
                high = middle
            } else {
                low = middle + 1
            }
        }
        items[low..=next].rotate_right(1);
    }
    Ok(())
}
