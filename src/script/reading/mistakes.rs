//! Finds a script's mistakes before it is run, so that none can hide in a branch that is seldom
//! taken.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use kernel::text;
use rhai::Scope;

use super::about;
use super::outline::Outline;
use crate::failure::Failure;
use crate::running::program::Program;
use crate::sandbox;
use crate::values::binding::{self, RoleBinding};

/// The name of each of a script's functions, with its number of arguments.
pub type Functions<'a> = [(&'a str, usize)];

/// The first variable that is not declared, and is neither a parameter nor a function.
pub fn unknown_variable(program: &Program, functions: &Functions) -> Option<Failure> {
    let parameters = program.context.parameters.iter().map(|parameter| parameter.name.as_str());
    let mut known = Scope::new();
    for name in parameters.chain(functions.iter().map(|(name, _)| *name)) {
        known.push_constant(name, ());
    }
    let parsed =
        sandbox::parser().set_strict_variables(true).compile_with_scope(&known, &program.source);
    parsed.err().map(Failure::from_parse_error)
}

/// The first function that is named after an optional method of the script's `roles`, but has the
/// wrong number of arguments, and that nothing calls.
pub fn wrong_arguments(
    program: &Program,
    outline: &Outline,
    functions: &Functions,
    roles: &[(&'static str, &'static RoleBinding)],
) -> Option<Failure> {
    roles.iter().find_map(|(role, binding)| {
        binding.methods.iter().find_map(|method| {
            let names = method.function_names(role);
            let &(name, arity) = functions.iter().find(|&&(name, arity)| {
                names.iter().any(|each| each == name)
                    && arity != method.parameters.len()
                    && !program.answers_with(name, arity)
                    && !outline.calls(name)
            })?;
            let (has, signature) = (text::counted(arity, "argument"), method.signature());
            Some(Failure {
                line: Some(outline.line_of(name)),
                cause: format!("`{name}` has {has}, but the role \"{role}\" asks `{signature}`"),
            })
        })
    })
}

/// The first function that is never used, and whose name is nearly that of a method which the
/// script's `roles` have and it lacks.
pub fn misspelt_method(
    program: &Program,
    outline: &Outline,
    functions: &Functions,
    roles: &[(&'static str, &'static RoleBinding)],
) -> Option<Failure> {
    let methods = roles.iter().flat_map(|(_, binding)| binding.methods).map(|method| method.name);
    let lacking =
        methods.filter(|name| program.implementations.iter().all(|it| it.method.name != *name));
    unused(program, outline, functions).into_iter().find_map(|name| {
        let hint = text::suggestion(name, lacking.clone());
        let cause = format!("`{name}` is never used{hint}");
        (!hint.is_empty()).then(|| Failure { line: Some(outline.line_of(name)), cause })
    })
}

/// A warning for each function that is never used, since it may be meant for another role.
pub fn unused_functions(
    program: &Program,
    outline: &Outline,
    functions: &Functions,
) -> Vec<Failure> {
    let warning = |name| Failure {
        line: Some(outline.line_of(name)),
        cause: format!(
            "`{name}` is never used: no role in `about` has such a method, and nothing calls it{}",
            hint_for_unused(program.game, name, functions)
        ),
    };
    unused(program, outline, functions).into_iter().map(warning).collect()
}

/// The names of the functions that answer no method, and that nothing mentions.
fn unused<'a>(
    program: &Program,
    outline: &Outline,
    functions: &Functions<'a>,
) -> BTreeSet<&'a str> {
    let is_used = |name: &str, arity| {
        name == about::FUNCTION || program.answers_with(name, arity) || outline.uses(name)
    };
    functions.iter().filter(|(name, arity)| !is_used(name, *arity)).map(|(name, _)| *name).collect()
}

/// Names a role that has a method called `name`, or else a method with a similar name. Of several
/// such roles, it takes the one that the script has the most `functions` for.
fn hint_for_unused(game: &str, name: &str, functions: &Functions) -> String {
    let roles = binding::roles(game);
    let candidates = roles.iter().filter_map(|(role, binding)| {
        let method = binding.methods.iter().find(|method| method.name == name)?;
        let signatures = binding.methods.iter().map(|each| (each.name, each.parameters.len()));
        Some((role, method, signatures.filter(|signature| functions.contains(signature)).count()))
    });
    if let Some((role, method, _)) = candidates.min_by_key(|&(.., written)| Reverse(written)) {
        return format!("; the role \"{role}\" has `{}`", method.signature());
    }
    let methods = roles.iter().flat_map(|(_, binding)| binding.methods);
    text::suggestion(name, methods.map(|method| method.name))
}
