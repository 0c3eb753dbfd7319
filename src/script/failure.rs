//! Says what went wrong in a script, in words for its author. Rhai's own messages are kept where
//! they are clear, and replaced where they speak of Rust's types or do not give a limit.

use kernel::text;
use rhai::{Dynamic, EvalAltResult, ParseError, ParseErrorType};

use crate::limits;
use crate::values::binding::{self, NO_GAME};
use crate::values::convert::Mismatch;
use crate::values::shown::display;

/// What a function that a script calls returns.
pub type Fallible<T> = Result<T, Box<EvalAltResult>>;

/// A cause, and its line if that is known.
pub struct Failure {
    pub line: Option<usize>,
    pub cause: String,
}

impl From<String> for Failure {
    fn from(cause: String) -> Self {
        Self { line: None, cause }
    }
}

impl Failure {
    pub fn from_parse_error(ParseError(kind, position): ParseError) -> Self {
        let cause = match *kind {
            ParseErrorType::ExprTooDeep => {
                format!(
                    "its brackets and operators are nested more than {} deep",
                    limits::MAX_NESTING
                )
            }
            ParseErrorType::VariableUndefined(name) => unknown_variable(&name),
            other => uncapitalised(&other.to_string()),
        };
        Self { line: position.line(), cause }
    }

    /// The innermost error, at the innermost line that the author wrote. Lines after the first
    /// `author_lines` were added by this crate.
    pub fn from_runtime_error(
        game: &'static str,
        mut error: &EvalAltResult,
        author_lines: usize,
    ) -> Self {
        let mut line = None;
        loop {
            line = error.position().line().filter(|line| *line <= author_lines).or(line);
            match error {
                EvalAltResult::ErrorInFunctionCall(_, _, inner, _) => error = inner,
                _ => return Self { line, cause: cause(game, error) },
            }
        }
    }

    /// The `answer`, or something in it, is of the wrong type or out of range.
    pub fn wrong_answer(game: &'static str, answer: &Dynamic, mismatch: Mismatch) -> Self {
        let is_of_an_item = answer.is_array() && !mismatch.found.is_array();
        let what = if is_of_an_item { "an item of its answer" } else { "its answer" };
        let hint = if answer.is_unit() { "; is an `if` missing its `else`?" } else { "" };
        (Self::wrong_value(game, what, mismatch).cause + hint).into()
    }

    /// `what` is of the wrong type, or out of range.
    pub fn wrong_value(
        game: &'static str,
        what: impl std::fmt::Display,
        mismatch: Mismatch,
    ) -> Self {
        format!("{what} must be {}, not {}", mismatch.wanted, display(game, &mismatch.found)).into()
    }
}

fn cause(game: &'static str, error: &EvalAltResult) -> String {
    match error {
        EvalAltResult::ErrorRuntime(thrown, _) | EvalAltResult::ErrorTerminated(thrown, _) => {
            thrown.clone().into_string().unwrap_or_else(|_| display(game, thrown))
        }
        EvalAltResult::ErrorStackOverflow(_) => {
            format!(
                "its function calls are nested more than {} deep; does a function call itself \
                 for ever?",
                limits::MAX_CALL_DEPTH
            )
        }
        EvalAltResult::ErrorDataTooLarge(..) => format!(
            "a value is too large; the limits are {} items in an array, {} entries in a map and {} \
             bytes of text",
            limits::MAX_ITEMS,
            limits::MAX_ENTRIES,
            limits::MAX_TEXT_BYTES
        ),
        EvalAltResult::ErrorTooManyVariables(_) => {
            format!("a function has more than the limit of {} variables", limits::MAX_VARIABLES)
        }
        EvalAltResult::ErrorVariableNotFound(name, _) => unknown_variable(name),
        EvalAltResult::ErrorDataRace(..) => {
            "a closure uses the variable whose method is running it; \
            copy that variable into another one first"
                .into()
        }
        EvalAltResult::ErrorAssignmentToConstant(..)
        | EvalAltResult::ErrorNonPureMethodCallOnConstant(..) => {
            "it changes a constant, a parameter, or the variable whose method is running this \
            closure; change a copy of it instead"
                .into()
        }
        EvalAltResult::ErrorFunctionNotFound(call, _) => no_such_function(game, call),
        other => {
            let message = other.to_string();
            uncapitalised(message.rsplit_once(" (line ").map_or(&message, |(cause, _)| cause))
        }
    }
}

fn unknown_variable(name: &str) -> String {
    format!(
        "`{name}` is not known here; a function sees its own variables and the rule's parameters"
    )
}

/// Rhai writes the `call` as `name (type, type)`.
fn no_such_function(game: &'static str, call: &str) -> String {
    let Some((name, types)) = call.split_once(" (") else { return call.into() };
    let types = types.replace(binding::HANDLE_TYPE, "a value of the game");
    let types = types.replace("i64", "number").replace("&str | ImmutableString | String", "text");
    let bound = binding::types(game);
    let all = bound.iter().flat_map(|bound| bound.members.iter().chain(&bound.constructors));
    let same_name = all.clone().filter(|function| function.name == name);
    let mut forms = Vec::from_iter(same_name.map(|function| function.signature()));
    forms.dedup();
    let mut hint = if forms.is_empty() {
        text::suggestion(name, all.map(|function| function.name))
    } else {
        format!("; there is `{}`", forms.join("` and `"))
    };
    if hint.is_empty() && game != NO_GAME {
        hint = format!("; `houserules roles {game} ROLE` lists the game's functions");
    }
    format!("there is no `{name}` that takes ({types}{hint}")
}

fn uncapitalised(sentence: &str) -> String {
    let mut letters = sentence.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}
