//! Turns a script's text into a rule: parses it, runs its `about`, and finds its function for each
//! method of its roles.

use std::cmp::Reverse;
use std::sync::Arc;

use kernel::scripts::Compiled;
use kernel::{Error, text};

use crate::about::{self, Declared};
use crate::binding::{self, RoleBinding};
use crate::call::Call;
use crate::changed_variables::ChangedVariables;
use crate::failure::Failure;
use crate::identifiers::{is_identifier_char, split_identifier};
use crate::program::{Implementation, Parsed, Program};
use crate::sandbox::NO_GAME;
use crate::shadowing;

const ABOUT: &str = "about";

/// The name of each of a script's functions, with its number of arguments.
type Functions<'a> = [(&'a str, usize)];

pub fn compile(id: &'static str, file: &'static str, text: &str) -> Result<Compiled, Error> {
    let error = |default_line, Failure { line, cause }| {
        Error::script(id, file, line.unwrap_or(default_line), cause)
    };
    let (source, parsed) = parse(text).map_err(|failure| error(1, failure))?;
    let functions = parsed.functions();
    let about_line = line_of(&source, ABOUT);
    let author_lines = source.lines().count();
    let mut program = Program { file, author_lines, source, ..Program::default() };

    let Declared { about, game, roles, constants, examples } =
        run_about(id, &program, &parsed).map_err(|failure| error(about_line, failure))?;
    program.game = game;
    program.parameters = constants;
    for &(role, binding) in &roles {
        let found = find_implementations(&program.source, &functions, role, binding);
        program.implementations.extend(found.map_err(|failure| error(about_line, failure))?);
    }
    let unused = unused_functions(&program, &functions);
    let warnings = unused.into_iter().map(|failure| error(1, failure)).collect();

    program.changed_variables = ChangedVariables::of(&program.source, game);
    program.source += &shadowing::forwarders(game, &functions, &mut program.implementations);
    let roles = roles.iter().map(|(_, role)| &role.registration).collect();
    Ok(Compiled { about, examples, roles, warnings, program: Arc::new(program) })
}

/// The text that parsed, and its syntax tree. A word processor's curly quotes are fine inside a
/// string, so they are straightened only if the script does not parse with them.
fn parse(text: &str) -> Result<(String, Parsed), Failure> {
    if let Ok(parsed) = Parsed::new(NO_GAME, text) {
        return Ok((text.to_owned(), parsed));
    }
    let straightened = text::plain(text).into_owned();
    let parsed = Parsed::new(NO_GAME, &straightened)?;
    Ok((straightened, parsed))
}

fn run_about(id: &'static str, program: &Program, parsed: &Parsed) -> Result<Declared, Failure> {
    if !parsed.functions().contains(&(ABOUT, 0)) {
        let cause = "a script needs `fn about() { #{ game: \"…\", role: \"…\" } }`";
        return Err(cause.to_owned().into());
    }
    let call = Call { program, parameters: &[], arguments: &[], trace: &Default::default() };
    let (declared, _) = call.run(|| {
        let answer = parsed.call(program, ABOUT, Vec::new())?;
        Ok(about::read(id, &program.source, &answer)?)
    });
    declared
}

/// Finds the function for each method of `role`. It is named `ROLE_METHOD`, which tells apart two
/// roles that have a method of the same name, or else just `METHOD`.
fn find_implementations(
    source: &str,
    functions: &Functions,
    role: &'static str,
    binding: &'static RoleBinding,
) -> Result<Vec<Implementation>, Failure> {
    let mut found = Vec::new();
    for method in binding.methods {
        let names = [format!("{}_{}", role.replace('-', "_"), method.name), method.name.into()];
        let exists = |name: &String| functions.contains(&(name, method.parameters.len()));
        if let Some(function) = names.into_iter().find(exists) {
            let (line, entry_point) = (line_of(source, &function), function.clone());
            found.push(Implementation { role, method, function, entry_point, line });
        } else if method.is_required {
            let has_wrong_arguments = functions.iter().any(|(name, _)| *name == method.name);
            return Err(Failure {
                line: has_wrong_arguments.then(|| line_of(source, method.name)),
                cause: format!("the role \"{role}\" needs `{}`", method.signature()),
            });
        }
    }
    Ok(found)
}

/// A warning for each function that is never used, since its name may be misspelt.
fn unused_functions(program: &Program, functions: &Functions) -> Vec<Failure> {
    let is_used = |name: &str, arity| {
        let implements_a_method = program
            .implementations
            .iter()
            .any(|each| each.function == name && each.method.parameters.len() == arity);
        // One mention is the definition. A closure has none, since Rhai makes up its name.
        name == ABOUT || implements_a_method || mentions(&program.source, name) != 1
    };
    let mut unused =
        Vec::from_iter(functions.iter().filter(|(name, arity)| !is_used(name, *arity)));
    unused.sort();
    let warning = |&(name, _): &(&str, usize)| Failure {
        line: Some(line_of(&program.source, name)),
        cause: format!(
            "`{name}` is never used: no role in `about` has such a method, and nothing calls it{}",
            hint_for_unused(program.game, name, functions)
        ),
    };
    unused.into_iter().map(warning).collect()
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

/// Each line, without any `//` comment.
fn code_lines(source: &str) -> impl Iterator<Item = &str> {
    source.lines().map(|line| line.split("//").next().unwrap_or_default())
}

fn mentions(source: &str, name: &str) -> usize {
    let words = code_lines(source).flat_map(|line| line.split(|c| !is_identifier_char(c)));
    words.filter(|word| *word == name).count()
}

/// The line on which the function `name` begins, or else the first.
fn line_of(source: &str, name: &str) -> usize {
    let defines = |code: &str| {
        code.split("fn ").skip(1).any(|rest| split_identifier(rest.trim_start()).0 == name)
    };
    code_lines(source).position(defines).map_or(1, |index| index + 1)
}
