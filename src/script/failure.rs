//! What went wrong in a script, in words for its author.

use kernel::text;
use rhai::{Array, Dynamic, EvalAltResult, ParseError, ParseErrorType};

use crate::values::Mismatch;
use crate::{binding, sandbox};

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
    pub fn of_parsing(ParseError(kind, position): ParseError) -> Self {
        let cause = match *kind {
            ParseErrorType::ExprTooDeep => {
                format!(
                    "its brackets and operators are past the limit of {} deep",
                    sandbox::NESTING
                )
            }
            other => in_lower_case(&other.to_string()),
        };
        Self { line: position.line(), cause }
    }

    /// Only the first so many `lines` are the author's.
    pub fn of_running(game: &'static str, mut error: &EvalAltResult, lines: usize) -> Self {
        let mut line = None;
        loop {
            line = error.position().line().filter(|line| *line <= lines).or(line);
            match error {
                EvalAltResult::ErrorInFunctionCall(_, _, inner, _) => error = inner,
                _ => return Self { line, cause: cause(game, error) },
            }
        }
    }

    /// The `answer`, or something in it, is of the wrong type or out of range.
    pub fn of_an_answer(game: &'static str, answer: &Dynamic, mismatch: Mismatch) -> Self {
        let is_of_an_item = answer.is_array() && !mismatch.found.is_array();
        let what = if is_of_an_item { "an item of its answer" } else { "its answer" };
        let hint = if answer.is_unit() { "; does an `if` lack its `else`?" } else { "" };
        (Self::of_a_value(game, what, mismatch).cause + hint).into()
    }

    /// `what` is of the wrong type, or out of range.
    pub fn of_a_value(
        game: &'static str,
        what: impl std::fmt::Display,
        mismatch: Mismatch,
    ) -> Self {
        format!("{what} needs {}, not {}", mismatch.wanted, shown(game, &mismatch.found)).into()
    }
}

fn cause(game: &'static str, error: &EvalAltResult) -> String {
    match error {
        EvalAltResult::ErrorRuntime(thrown, _) | EvalAltResult::ErrorTerminated(thrown, _) => {
            thrown.clone().into_string().unwrap_or_else(|_| shown(game, thrown))
        }
        EvalAltResult::ErrorStackOverflow(_) => {
            format!("its calls are past the limit of {} deep", sandbox::CALL_DEPTH)
        }
        EvalAltResult::ErrorDataTooLarge(..) => format!(
            "a value is past the limit of {} items, {} entries of a map or {} bytes of text",
            sandbox::ITEMS,
            sandbox::ENTRIES,
            sandbox::TEXT_BYTES
        ),
        EvalAltResult::ErrorTooManyVariables(_) => {
            format!("a function is past the limit of {} variables", sandbox::VARIABLES)
        }
        EvalAltResult::ErrorVariableNotFound(name, _) => format!(
            "`{name}` is not known here; a function sees its own variables and the rule's parameters"
        ),
        EvalAltResult::ErrorDataRace(..) => {
            "a closure uses the variable whose method it is given to; \
            copy that into another variable first"
                .into()
        }
        EvalAltResult::ErrorFunctionNotFound(call, _) => no_such_function(game, call),
        other => {
            let message = other.to_string();
            in_lower_case(message.rsplit_once(" (line ").map_or(&message, |(cause, _)| cause))
        }
    }
}

/// Rhai writes the `call` as `name (type, type)`.
fn no_such_function(game: &'static str, call: &str) -> String {
    let Some((name, types)) = call.split_once(" (") else { return call.into() };
    let types = types.replace(binding::TICKET, "a value of the game");
    let types = types.replace("i64", "number").replace("&str | ImmutableString | String", "text");
    let bound = binding::types(game);
    let all = bound.iter().flat_map(|bound| bound.members.iter().chain(bound.constructors));
    let namesakes = all.clone().filter(|function| function.name() == name);
    let mut forms = Vec::from_iter(namesakes.map(crate::reference::signature));
    forms.dedup();
    let hint = match forms.is_empty() {
        true => Some(text::suggestion(name, all.map(binding::Function::name)))
            .filter(|hint| !hint.is_empty() || game.is_empty())
            .unwrap_or_else(|| format!("; `houserules roles {game} ROLE` lists what there is")),
        false => format!("; there is `{}`", forms.join("` and `")),
    };
    format!("there is no `{name}` that takes ({types}{hint}")
}

fn in_lower_case(sentence: &str) -> String {
    let mut letters = sentence.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}

/// A value as an author would write it, or as its type describes it.
pub fn shown(game: &'static str, value: &Dynamic) -> String {
    const MOST_ITEMS: usize = 20;
    let value = value.flatten_clone();
    if let Some(bound) = binding::type_of(game, &value) {
        binding::describe(bound, &value).unwrap_or_else(|| format!("a {}", bound.name))
    } else if let Some(items) = value.read_lock::<Array>() {
        let first = items.iter().take(MOST_ITEMS).map(|item| shown(game, item));
        let more = if items.len() > MOST_ITEMS { ", …" } else { "" };
        format!("[{}{more}]", text::joined(first, ", "))
    } else if value.is_fnptr() {
        "a closure".into()
    } else if value.is_map() {
        "a map".into()
    } else {
        text::excerpt(&format!("{value:?}"))
    }
}
