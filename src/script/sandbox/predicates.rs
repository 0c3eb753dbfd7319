//! The methods of an array that test each item with a closure. Rhai takes any answer but `true` for
//! `false`, which hides a slip such as `filter(|die| die % 2)`. Here that is an error.

use rhai::{Array, Dynamic, Engine, FnPtr, FuncRegistration, INT, NativeCallContext};

use crate::failure::Fallible;
use crate::values::call;

/// One call of such a method.
struct Test<'a> {
    method: &'static str,
    context: NativeCallContext<'a>,
    closure: FnPtr,
}

/// What a method does with its array.
type Method = fn(&Test, &mut Array) -> Fallible<Dynamic>;

/// Each method's name, and whether it leaves the array as it was.
const METHODS: [(&str, bool, Method); 7] = [
    ("all", true, |test, items| Ok(test.first(items, false)?.is_none().into())),
    ("some", true, |test, items| Ok(test.first(items, true)?.is_some().into())),
    ("find", true, |test, items| {
        Ok(test.first(items, true)?.map_or(Dynamic::UNIT, |index| items[index].clone()))
    }),
    ("index_of", true, |test, items| {
        Ok(test.first(items, true)?.map_or(-1, |index| index as INT).into())
    }),
    ("filter", true, |test, items| Ok(test.take(&mut items.clone(), true)?.into())),
    ("drain", false, |test, items| Ok(test.take(items, true)?.into())),
    ("retain", false, |test, items| Ok(test.take(items, false)?.into())),
];

pub fn register(engine: &mut Engine) {
    for (method, is_pure, run) in METHODS {
        FuncRegistration::new(method).with_purity(is_pure).register_into_engine(
            engine,
            move |context: NativeCallContext, items: &mut Array, closure: FnPtr| {
                run(&Test { method, context, closure }, items)
            },
        );
    }
}

impl Test<'_> {
    /// The index of the first item that gets this `answer`.
    fn first(&self, items: &mut Array, answer: bool) -> Fallible<Option<usize>> {
        for (index, item) in items.iter_mut().enumerate() {
            if self.ask(item, index)? == answer {
                return Ok(Some(index));
            }
        }
        Ok(None)
    }

    /// Takes out the items that get this `answer`.
    fn take(&self, items: &mut Array, answer: bool) -> Fallible<Array> {
        let answers = items.iter_mut().enumerate().map(|(index, item)| self.ask(item, index));
        let mut answers = answers.collect::<Fallible<Vec<bool>>>()?.into_iter();
        Ok(items.extract_if(.., |_| answers.next() == Some(answer)).collect())
    }

    /// An `if` with no `else` gives nothing, which is a no.
    fn ask(&self, item: &mut Dynamic, index: usize) -> Fallible<bool> {
        let Self { method, context, closure } = self;
        let index = [(index as INT).into()];
        let answer =
            closure.call_raw_with_extra_args(method, context, Some(item), [], index, Some(0))?;
        match answer.as_bool() {
            Ok(answer) => Ok(answer),
            Err(_) if answer.is_unit() || call::is_lenient() => Ok(false),
            Err(_) => {
                Err(format!("the closure that is given to `{method}` must return true or false")
                    .into())
            }
        }
    }
}
