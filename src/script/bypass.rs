//! A script may have a function with the name of an argument's method, as a special move has both
//! `fn word()` and `view.word()`. To Rhai, the second is a call of the first, with `view` as `this`.
//!
//! A function that is declared for a type comes before that. So the script gets one for each type,
//! which sends the call on to the binding.

use kernel::text;

use crate::binding::{self, BOUND};
use crate::program::Answer;

/// What to add to a script that has these functions, each a name and its number of arguments.
pub fn functions(game: &str, functions: &[(&str, usize)], answers: &mut [Answer]) -> String {
    let types = binding::types(game);
    let objects = types.iter().filter(|bound| bound.register.is_some()).map(|bound| bound.name);
    let holders = Vec::from_iter(objects.chain([binding::TICKET, "array", "string"]));
    let mut source = String::new();
    for &(name, arity) in functions {
        let mut members = types.iter().flat_map(|bound| bound.members);
        if !members.any(|m| m.is_for_scripts() && m.name() == name && m.arity() == arity) {
            continue;
        }
        let list = text::joined((0..arity).map(|index| format!("a{index},")), "");
        for holder in &holders {
            source += &format!("fn \"{holder}\".{name}({list}) {{ {BOUND}{name}(this, {list}) }} ");
        }
        // A call from Rust goes by the name alone, and might find one of those.
        source += &format!("fn own_{name}_({list}) {{ {name}({list}) }} ");
        for answer in &mut *answers {
            if answer.function == name && answer.method.parameters.len() == arity {
                answer.entry = format!("own_{name}_");
            }
        }
    }
    source
}
