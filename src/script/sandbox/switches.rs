//! Makes a `switch` an error if none of its cases could ever match.
//!
//! Rhai matches a case by its hash and never calls `==`, so `switch roll { "12345" => … }` would
//! always take its default. It offers no hook there, so a guard is put before each value:
//!
//! ```text
//! switch guard_of_switch_(0) | roll { "12345" => … }
//! ```
//!
//! No operator binds less tightly than `|`. It checks the value against the cases of the switch
//! with that number, and gives it back unchanged.

use std::any::TypeId;

use rhai::{Array, Dynamic, Engine, INT, Position, Token};

use super::comparisons;
use crate::values::call;
use crate::values::shown::display;

const GUARD: &str = "guard_of_switch_";

/// One `switch` of a script.
pub struct Switch {
    /// Where its keyword is.
    position: Position,
    /// The last token of each of its cases.
    pub cases: Vec<Token>,
}

#[derive(Clone)]
struct Guard(usize);

/// Every switch among a script's `tokens`, in order.
pub fn find(tokens: &[(Token, Position)]) -> Vec<Switch> {
    use Token::*;

    /// A switch whose closing brace is still to come.
    struct Open {
        index: usize,
        depth: usize,
        has_an_arm: bool,
    }

    let (mut switches, mut open, mut depth) = (Vec::new(), Vec::<Open>::new(), 0);
    for window in tokens.windows(3) {
        let [(before, _), (token, position), (after, _)] = window else { continue };
        let body = open.last_mut().filter(|switch| switch.depth == depth);
        let begins_a_case = matches!(before, LeftBrace | RightBrace | Comma | SemiColon | Pipe);
        let ends_a_case =
            matches!(after, DoubleArrow | Pipe | If | ExclusiveRange | InclusiveRange);
        match (token, body) {
            (Switch, _) => {
                open.push(Open { index: switches.len(), depth: depth + 1, has_an_arm: false });
                switches.push(self::Switch { position: *position, cases: Vec::new() });
            }
            (LeftBrace | MapStart, _) => depth += 1,
            (RightBrace, body) => {
                if body.is_some_and(|switch| switch.has_an_arm) {
                    open.pop();
                }
                depth -= 1;
            }
            (DoubleArrow, Some(switch)) => switch.has_an_arm = true,
            (_, Some(switch)) if ends_a_case && (begins_a_case || *token == RightBracket) => {
                switches[switch.index].cases.push(token.clone());
            }
            _ => {}
        }
    }
    switches
}

/// The `source` with a guard in each of its `switches`. Every line keeps its number.
pub fn guarded(source: &str, switches: &[Switch]) -> String {
    let mut lines = Vec::from_iter(source.split('\n').map(|line| Vec::from_iter(line.chars())));
    for (index, Switch { position, .. }) in switches.iter().enumerate().rev() {
        let Some((line, column)) = position.line().zip(position.position()) else { continue };
        let after = column - 1 + Token::Switch.literal_syntax().len();
        lines[line - 1].splice(after..after, format!(" {GUARD}({index}) | ").chars());
    }
    String::from_iter(lines.join(&'\n'))
}

pub fn register(engine: &mut Engine, game: &'static str) {
    engine.register_fn(GUARD, |index: INT| Guard(index as usize));
    let types = [TypeId::of::<Guard>(), TypeId::of::<Dynamic>()];
    engine.register_raw_fn("|", types, move |_, pair| {
        let (Guard(index), value) = (pair[0].clone_cast(), pair[1].flatten_clone());
        let cases = call::with_context(|context| {
            let tokens = context.switches.get(index).into_iter().flatten();
            Vec::from_iter(tokens.filter_map(value_of))
        });
        check(game, &value, &cases)?;
        Ok(value)
    });
}

/// A case's value. An empty array stands for any array.
fn value_of(case: &Token) -> Option<Dynamic> {
    Some(match case {
        Token::IntegerConstant(number) => (*number).into(),
        Token::CharConstant(letter) => (*letter).into(),
        Token::StringConstant(text) => text.as_str().into(),
        Token::True | Token::False => (*case == Token::True).into(),
        Token::RightBracket => Array::new().into(),
        _ => return None,
    })
}

fn check(game: &'static str, value: &Dynamic, cases: &[Dynamic]) -> Result<(), String> {
    if value.is_unit() || cases.is_empty() || call::is_lenient() {
        return Ok(());
    }
    let alike = Vec::from_iter(cases.iter().filter(|case| case.type_id() == value.type_id()));
    let is_of_the_game = value.as_array_ref().is_ok_and(|all| all.iter().any(Dynamic::is_variant));
    if alike.is_empty() || is_of_the_game {
        return Err(format!(
            "no case of this `switch` can match {}, which is of another type; use `if` and `==`",
            display(game, value)
        ));
    }
    let mut texts = alike.into_iter().filter(|case| case.is_string() || case.is_char());
    texts.try_for_each(|case| comparisons::check_spelling(game, value, case))
}
