//! A script that has been read: its text, and which of its functions answers which method.

use std::rc::Rc;
use std::sync::{Arc, Mutex};

use kernel::scripts::Compiled;
use kernel::{Error, text};
use rhai::{AST, CallFnOptions, Dynamic, Engine, Scope};

use crate::about::{self, Constant, Declared};
use crate::binding::{self, Method, RoleBinding};
use crate::call::Call;
use crate::closures::{ChangedVariables, split_name};
use crate::failure::Failure;
use crate::per_thread::PerThread;
use crate::{bypass, sandbox};

const ABOUT: &str = "about";

#[derive(Default)]
pub struct Program {
    pub file: &'static str,
    pub game: &'static str,
    /// The author's text, and then any [bypass].
    source: String,
    /// How many of its lines are the author's.
    lines: usize,
    pub answers: Vec<Answer>,
    pub parameters: Vec<Constant>,
    pub changed_variables: ChangedVariables,
    pub lasting_names: Mutex<Vec<&'static str>>,
}

/// The function that answers one method of a role.
pub struct Answer {
    pub role: &'static str,
    pub method: &'static Method,
    pub function: String,
    /// The function to call, which is that one unless it needs a [bypass].
    pub entry: String,
    pub line: usize,
}

/// A program, ready to run on one thread.
struct Parsed {
    engine: Rc<Engine>,
    tree: AST,
}

thread_local! {
    static PARSED: PerThread<Program, Parsed> = const { PerThread::new() };
}

pub fn compile(id: &'static str, file: &'static str, text: &str) -> Result<Compiled, Error> {
    let error = |line, Failure { line: exact, cause }| {
        Error::script(id, file, exact.unwrap_or(line), cause)
    };
    // Curly quotes are fine inside a string, so they are straightened only if they break the script.
    let (source, parsed) = match Parsed::new("", text) {
        Ok(parsed) => (text.to_owned(), parsed),
        Err(_) => {
            let plain = text::plain(text).into_owned();
            Parsed::new("", &plain).map(|parsed| (plain, parsed)).map_err(|f| error(1, f))?
        }
    };
    let mut program = Program { file, lines: source.lines().count(), source, ..Program::default() };
    let functions = Vec::from_iter(parsed.tree.iter_functions().map(|f| (f.name, f.params.len())));
    let about_line = program.line_of(ABOUT);
    let Declared { about, game, roles, constants, examples } =
        program.declared(id, &parsed, &functions).map_err(|failure| error(about_line, failure))?;
    for &(role, binding) in &roles {
        program.answer(role, binding, &functions).map_err(|failure| error(about_line, failure))?;
    }
    (program.game, program.parameters) = (game, constants);
    let warnings = program.unused(&functions).map(|failure| error(1, failure)).collect();
    let members = binding::types(game).into_iter().flat_map(|bound| bound.members);
    let changing = Vec::from_iter(members.filter(|member| member.changes).map(|m| m.name()));
    program.changed_variables = ChangedVariables::of(&program.source, &changing);
    program.source += &bypass::functions(game, &functions, &mut program.answers);
    let roles = roles.iter().map(|(_, role)| &role.registration).collect();
    Ok(Compiled { about, examples, roles, warnings, program: Arc::new(program) })
}

impl Parsed {
    fn new(game: &'static str, source: &str) -> Result<Self, Failure> {
        let engine = sandbox::engine(game);
        let tree = engine.compile(source).map_err(Failure::of_parsing)?;
        Ok(Self { engine, tree })
    }

    fn call(
        &self,
        program: &Program,
        name: &str,
        arguments: Vec<Dynamic>,
    ) -> Result<Dynamic, Failure> {
        let options = CallFnOptions::new().eval_ast(false);
        self.engine
            .call_fn_with_options(options, &mut Scope::new(), &self.tree, name, arguments)
            .map_err(|error| Failure::of_running(program.game, &error, program.lines))
    }
}

impl Program {
    /// Runs one of its functions, as part of a [`Call`].
    pub fn run(self: &Arc<Self>, name: &str, arguments: Vec<Dynamic>) -> Result<Dynamic, Failure> {
        self.parsed()?.call(self, name, arguments)
    }

    fn parsed(self: &Arc<Self>) -> Result<Rc<Parsed>, Failure> {
        PARSED.with(|all| match all.get(self) {
            Some(parsed) => Ok(parsed),
            None => Ok(all.insert(self, Parsed::new(self.game, &self.source)?)),
        })
    }

    fn declared(
        &self,
        id: &'static str,
        parsed: &Parsed,
        functions: &[(&str, usize)],
    ) -> Result<Declared, Failure> {
        if !functions.contains(&(ABOUT, 0)) {
            let cause = "a script needs `fn about() { #{ game: \"…\", role: \"…\" } }`";
            return Err(cause.to_owned().into());
        }
        let read = || Ok(about::read(id, &self.source, &parsed.call(self, ABOUT, Vec::new())?)?);
        Call { program: self, parameters: &[], arguments: &[], trace: &Default::default() }
            .run(read)
            .0
    }

    /// Finds the function for each method of `role`. Where two roles have a method of one name,
    /// `ROLE_METHOD` tells them apart.
    fn answer(
        &mut self,
        role: &'static str,
        binding: &'static RoleBinding,
        functions: &[(&str, usize)],
    ) -> Result<(), Failure> {
        for method in binding.methods {
            let names = [format!("{}_{}", role.replace('-', "_"), method.name), method.name.into()];
            match names
                .into_iter()
                .find(|name| functions.contains(&(name, method.parameters.len())))
            {
                Some(function) => {
                    let line = self.line_of(&function);
                    self.answers.push(Answer {
                        role,
                        method,
                        entry: function.clone(),
                        function,
                        line,
                    });
                }
                None if method.is_required => {
                    let is_begun = functions.iter().any(|(name, _)| *name == method.name);
                    return Err(Failure {
                        line: is_begun.then(|| self.line_of(method.name)),
                        cause: format!("the role \"{role}\" needs `{}`", method.heading()),
                    });
                }
                None => {}
            }
        }
        Ok(())
    }

    /// The functions that no role asks and the script never calls. A name may be misspelt.
    fn unused(&self, functions: &[(&str, usize)]) -> impl Iterator<Item = Failure> {
        let is_used = |name: &str, arity| {
            let is_it = |answer: &Answer| {
                answer.function == name && answer.method.parameters.len() == arity
            };
            let code = self.source.lines().map(|line| line.split("//").next().unwrap_or_default());
            let words =
                code.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'));
            name == ABOUT
                || self.answers.iter().any(is_it)
                || words.filter(|word| *word == name).count() != 1
        };
        let mut unused =
            Vec::from_iter(functions.iter().filter(|(name, arity)| !is_used(name, *arity)));
        unused.sort();
        unused.into_iter().map(|(name, _)| {
            let roles = binding::roles(self.game);
            let methods =
                roles.iter().flat_map(|(role, bound)| bound.methods.iter().map(move |m| (role, m)));
            let hint = match methods.clone().find(|(_, method)| method.name == *name) {
                Some((role, method)) => format!("; the role \"{role}\" has `{}`", method.heading()),
                None => text::suggestion(name, methods.map(|(_, method)| method.name)),
            };
            let cause =
                format!("no role in `about` asks this `{name}`, and nothing calls it{hint}");
            Failure { line: Some(self.line_of(name)), cause }
        })
    }

    /// The line on which the function `name` begins, or else the first.
    fn line_of(&self, name: &str) -> usize {
        let defines = |line: &str| {
            let code = line.split("//").next().unwrap_or_default();
            code.split("fn ").skip(1).any(|rest| split_name(rest.trim_start()).0 == name)
        };
        self.source.lines().position(defines).map_or(1, |index| index + 1)
    }
}

impl Method {
    pub(crate) fn heading(&self) -> String {
        format!("fn {}({})", self.name, self.parameters.join(", "))
    }
}
