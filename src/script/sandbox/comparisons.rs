//! `==`, `<` and the other comparisons. Rhai calls two values of different types unequal, which
//! hides a slip such as `die == "6"`. Here a comparison that can never hold is an error.

use std::any::TypeId;
use std::cmp::Ordering::{self, Equal, Greater, Less};

use kernel::text;
use rhai::{Dynamic, Engine, INT};

use crate::values::binding::{TYPES, TypeBinding};
use crate::values::call;
use crate::values::convert::{self, LETTER, NAME, WORD};
use crate::values::shown::display;

/// An operator, its precedence in Rhai, and whether it holds for values in this order.
type Operator = (&'static str, u8, fn(Option<Ordering>) -> bool);

const OPERATORS: [Operator; 6] = [
    ("==", 90, |order| order == Some(Equal)),
    ("!=", 90, |order| order != Some(Equal)),
    ("<", 130, |order| order == Some(Less)),
    (">", 130, |order| order == Some(Greater)),
    ("<=", 130, |order| order.is_some_and(Ordering::is_le)),
    (">=", 130, |order| order.is_some_and(Ordering::is_ge)),
];

pub(crate) fn register(engine: &mut Engine, game: &'static str) {
    let (number, any) = (TypeId::of::<INT>(), TypeId::of::<Dynamic>());
    for (operator, precedence, holds) in OPERATORS {
        // Rhai looks up a function only for an operator that it does not take for its own.
        engine.disable_symbol(operator);
        engine.register_custom_operator(operator, precedence).expect("the symbol is disabled");
        // Exact types are found sooner, and most comparisons are of numbers.
        for types in [[number, number], [any, any]] {
            engine.register_raw_fn(operator, types, move |_, pair| {
                let is_nothing = pair[0].is_unit() && pair[1].is_unit();
                Ok(if is_nothing {
                    operator == "=="
                } else {
                    holds(order(game, pair[0], pair[1])?)
                })
            });
        }
    }
}

/// How two values compare. `()` is neither less than, equal to nor more than any other.
fn order(game: &'static str, left: &Dynamic, right: &Dynamic) -> Result<Option<Ordering>, String> {
    let is_text = |value: &Dynamic| value.is_string() || value.is_char();
    if let (Ok(left), Ok(right)) = (left.as_int(), right.as_int()) {
        Ok(Some(left.cmp(&right)))
    } else if let (Ok(left), Ok(right)) = (left.as_bool(), right.as_bool()) {
        Ok(Some(left.cmp(&right)))
    } else if left.is_unit() || right.is_unit() {
        Ok(None)
    } else if is_text(left) && is_text(right) {
        check_spelling(game, left, right)?;
        check_spelling(game, right, left)?;
        Ok(Some(left.to_string().cmp(&right.to_string())))
    } else if let (Some(left), Some(right)) = (convert::range(left), convert::range(right)) {
        Ok((left == right).then_some(Equal))
    } else {
        refuse(game, left, right, "they are of different types").map(|()| None)
    }
}

/// Refuses text that is `written` so that the game could never give it in place of `given`.
pub(crate) fn check_spelling(
    game: &'static str,
    given: &Dynamic,
    written: &Dynamic,
) -> Result<(), String> {
    if given.tag() == 0 && !given.is_char() {
        return Ok(());
    }
    let (own, other) = (given.to_string(), written.to_string());
    let has = |bound: &TypeBinding, text: &str| bound.words.iter().any(|(word, _)| *word == text);
    let mut enums =
        TYPES.iter().map(|each| each.binding).filter(|bound| has(bound, &own)).peekable();
    let reason = match given.tag() as i16 {
        _ if own == other => None,
        WORD => enums.peek().copied().filter(|_| !enums.any(|it| has(it, &other))).map(|bound| {
            let words = bound.words.iter().map(|(word, _)| format!("\"{word}\""));
            format!("a {} is {}", bound.name, text::joined(words, " or "))
        }),
        NAME => (text::slug(&other) == own).then(|| format!("the name is written \"{own}\"")),
        LETTER if other.eq_ignore_ascii_case(&own) => {
            Some(format!("the letter is written '{own}'"))
        }
        _ => (other.chars().count() > 1).then(|| "one is a single character".into()),
    };
    reason.map_or(Ok(()), |reason| refuse(game, given, written, &reason))
}

/// The error for two values that can never be equal, unless the script is run leniently.
pub(crate) fn refuse(
    game: &'static str,
    left: &Dynamic,
    right: &Dynamic,
    reason: &str,
) -> Result<(), String> {
    if call::is_lenient() {
        return Ok(());
    }
    let [left, right] = [left, right].map(|value| display(game, value));
    Err(format!("{left} and {right} cannot be compared: {reason}"))
}
