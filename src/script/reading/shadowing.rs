//! Keeps a script's functions from hiding the methods of its arguments.
//!
//! A special move defines `fn word()`, and also calls `view.word()`. Rhai takes the second for a
//! call of the first, with `view` as `this`. But it prefers a function that is declared for the
//! value's type. So one of those is added to the script for each type, and forwards the call to the
//! game:
//!
//! ```text
//! fn "borrowed".word() { bound_word(this) }
//! ```
//!
//! A call from Rust goes by the name alone, and might now find a forwarder. So Rust calls the
//! script's own function through a wrapper:
//!
//! ```text
//! fn own_word_() { word() }
//! ```

use kernel::text;

use crate::running::program::Implementation;
use crate::values::binding::{self, BOUND_PREFIX};

/// The source to add to a script that has these `functions`, each a name and a number of arguments.
/// Each of the `implementations` that gets a wrapper is pointed at it.
pub fn forwarders(
    game: &str,
    functions: &[(&str, usize)],
    implementations: &mut [Implementation],
) -> String {
    let types = binding::types(game);
    let objects =
        types.iter().filter(|bound| bound.binding.register.is_some()).map(|bound| bound.name);
    let rhai_types = Vec::from_iter(objects.chain([binding::HANDLE_TYPE, "array", "string"]));
    let mut source = String::new();
    for &(name, arity) in functions {
        let mut members = types.iter().flat_map(|bound| bound.script_members());
        let hides_a_member = members.any(|member| member.name == name && member.arity() == arity);
        if !hides_a_member {
            continue;
        }
        let arguments = text::joined((0..arity).map(|index| format!("a{index},")), "");
        for rhai_type in &rhai_types {
            source += &format!(
                "fn \"{rhai_type}\".{name}({arguments}) {{ {BOUND_PREFIX}{name}(this, {arguments}) }} "
            );
        }
        source += &format!("fn own_{name}_({arguments}) {{ {name}({arguments}) }} ");
        for implementation in &mut *implementations {
            if implementation.function == name && implementation.method.parameters.len() == arity {
                implementation.entry_point = format!("own_{name}_");
            }
        }
    }
    source
}
