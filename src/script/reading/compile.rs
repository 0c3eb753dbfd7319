//! Turns a script's text into a rule: parses it, runs its `about`, and finds its function for each
//! method of its roles.

use std::sync::Arc;

use kernel::scripts::Compiled;
use kernel::{Error, text};

use super::about::{self, Declared};
use super::former_roles::{ADAPTED, FormerRole};
use super::mistakes::{self, Functions};
use super::outline::Outline;
use super::shadowing;
use crate::failure::Failure;
use crate::running::program::{Implementation, Parsed, Program};
use crate::sandbox::{self, switches};
use crate::values::binding::{NO_GAME, RoleBinding};
use crate::values::call::Call;

pub fn compile(id: &'static str, file: &'static str, text: &str) -> Result<Compiled, Error> {
    let error = |default_line, Failure { line, cause }| {
        Error::script(id, file, line.unwrap_or(default_line), cause)
    };
    let (source, mut outline) = outline(text).map_err(|failure| error(1, failure))?;
    let mut parsed = Parsed::new(NO_GAME, &source).map_err(|failure| error(1, failure))?;
    let about_line = outline.line_of(about::FUNCTION);
    let author_lines = source.lines().count();
    let mut program = Program { file, author_lines, source, ..Program::default() };

    let Declared { about, game, roles, role_names, constants, examples } =
        run_about(id, &program, &parsed).map_err(|failure| error(about_line, failure))?;
    program.game = game;
    program.context.parameters = constants;
    for former in role_names.iter().filter_map(|name| FormerRole::find(game, name)) {
        let adapted = former.adapter_for(&role_names, &parsed.functions()).and_then(|adapter| {
            program.source += &adapter;
            Ok((Outline::of(&program.source)?, Parsed::new(NO_GAME, &program.source)?))
        });
        (outline, parsed) = adapted.map_err(|failure| error(about_line, failure))?;
    }
    let functions = parsed.functions();
    for &(role, binding) in &roles {
        let found = find_implementations(&outline, &functions, role, binding);
        program.implementations.extend(found.map_err(|failure| error(about_line, failure))?);
    }
    let mistake = mistakes::wrong_arguments(&program, &outline, &functions, &roles)
        .or_else(|| mistakes::misspelt_method(&program, &outline, &functions, &roles))
        .or_else(|| mistakes::unknown_variable(&program, &functions))
        .map(|failure| error(1, failure));
    let unused = mistakes::unused_functions(&program, &outline, &functions);
    let warnings = unused.into_iter().map(|failure| error(1, failure)).collect();

    let switches = switches::find(&outline.0);
    program.source = switches::guarded(&program.source, &switches);
    program.context.switches = switches.into_iter().map(|switch| switch.cases).collect();
    program.source += &shadowing::forwarders(game, &functions, &mut program.implementations);
    let roles = roles.iter().map(|(_, role)| &role.registration).collect();
    Ok(Compiled { about, examples, roles, mistake, warnings, program: Arc::new(program) })
}

/// The text that parsed, and its outline. A word processor's curly quotes are fine inside a string,
/// so they are straightened only if the script does not parse with them.
fn outline(text: &str) -> Result<(String, Outline), Failure> {
    if let Ok(outline) = Outline::of(text) {
        return Ok((text.to_owned(), outline));
    }
    let straightened = text::plain(text).into_owned();
    let outline = Outline::of(&straightened)?;
    Ok((straightened, outline))
}

fn run_about(id: &'static str, program: &Program, parsed: &Parsed) -> Result<Declared, Failure> {
    if !parsed.functions().contains(&(about::FUNCTION, 0)) {
        let cause = "a script needs `fn about() { #{ game: \"…\", role: \"…\" } }`";
        return Err(cause.to_owned().into());
    }
    let call = Call {
        context: &program.context,
        parameters: &[],
        arguments: &[],
        trace: &Default::default(),
        is_lenient: false,
    };
    let (declared, _) = sandbox::run(call, || {
        let answer = parsed.call(program, about::FUNCTION, Vec::new())?;
        Ok(about::read(id, &program.source, &answer)?)
    });
    declared
}

/// Finds the function for each method of `role`.
fn find_implementations(
    outline: &Outline,
    functions: &Functions,
    role: &'static str,
    binding: &'static RoleBinding,
) -> Result<Vec<Implementation>, Failure> {
    let mut found = Vec::new();
    for method in binding.methods {
        let exists = |name: &String| functions.contains(&(name, method.parameters.len()));
        let [prefixed, plain] = method.function_names(role);
        let names = [format!("{ADAPTED}{prefixed}"), prefixed, plain];
        if let Some(function) = names.into_iter().find(exists) {
            let (line, entry_point) = (outline.line_of(&function), function.clone());
            found.push(Implementation { role, method, function, entry_point, line });
        } else if method.is_required {
            let has_wrong_arguments = functions.iter().any(|(name, _)| *name == method.name);
            return Err(Failure {
                line: has_wrong_arguments.then(|| outline.line_of(method.name)),
                cause: format!("the role \"{role}\" needs `{}`", method.signature()),
            });
        }
    }
    Ok(found)
}
