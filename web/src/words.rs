//! Rewrites the library's messages for players: names in place of numbers, and no ids or flags.

use serde_json::Value;

use kernel::{Error, Registry, text};

/// An error, without what only a programmer or the command's user could act on.
pub fn of_error(error: &Error) -> String {
    let whole = match error {
        // The position is in its field or on the board, and need not be spelled out.
        Error::At { place, cause, .. } if place.starts_with("position `") => cause.to_string(),
        _ => error.to_string(),
    };
    let message = match error.cause() {
        Error::Refused(refusal) => whole.replace(&refusal.to_string(), &refusal.reason),
        Error::Contract { rule, reason, .. } => {
            format!("“{}” does not work: {reason}", text::title(rule))
        }
        Error::Script { rule, line, reason, .. } => {
            format!("“{}”, line {line}: {reason}", text::title(rule))
        }
        Error::Unknown { hint, .. } if !hint.is_empty() => {
            let suggestion = hint.split_inclusive('?').next().filter(|it| it.ends_with('?'));
            whole.replace(hint, suggestion.unwrap_or_default())
        }
        _ => whole.split(" (--").next().unwrap_or_default().into(),
    };
    plain(&message, &[])
}

/// `player 2` becomes a name, `` `full-house.points` `` becomes `“Full house points”`, and
/// `full-house` loses its dash.
pub fn plain(message: &str, names: &[String]) -> String {
    let parts = message.split('`').enumerate().map(|(index, part)| match index % 2 {
        0 => with_names(&without_dashes(part), names),
        _ if is_known(part.split('.').next().unwrap_or(part)) => {
            format!("“{}”", text::title(&part.replace('.', " ")))
        }
        _ => format!("“{part}”"),
    });
    parts.collect()
}

/// A board may list `terms`: pairs of the engine's words and those that it shows in their place.
pub fn in_terms_of(layout: &Value, message: &str) -> String {
    let terms: Vec<[String; 2]> =
        serde_json::from_value(layout["terms"].clone()).unwrap_or_default();
    let (mut rest, mut shown) = (message, String::new());
    while let Some(next) = rest.chars().next() {
        let found = terms.iter().find_map(|[term, other]| {
            let after = rest.strip_prefix(term).filter(|_| !term.is_empty())?;
            (!after.starts_with(char::is_alphanumeric)).then_some((other.as_str(), after))
        });
        let (words, after) = found.unwrap_or_else(|| rest.split_at(next.len_utf8()));
        shown += words;
        rest = after;
    }
    shown
}

/// Whether it is a rule's id or a box's name.
fn is_known(word: &str) -> bool {
    let mut rules = Registry::get().into_iter().flat_map(Registry::rules);
    rules.any(|rule| rule.about.id == word || rule.fills == word)
}

fn without_dashes(words: &str) -> String {
    let words = words.split_inclusive([' ', ',', ';', ':']).map(|word| {
        let is_an_id = word.contains('-') && is_known(word.trim_end_matches([' ', ',', ';', ':']));
        if is_an_id { word.replace('-', " ") } else { word.into() }
    });
    words.collect()
}

fn with_names(words: &str, names: &[String]) -> String {
    let mut parts = words.split("player ");
    let mut named = String::from(parts.next().unwrap_or_default());
    for part in parts {
        let rest = part.trim_start_matches(|c: char| c.is_ascii_digit());
        let number = part[..part.len() - rest.len()].parse::<usize>().ok();
        match number.and_then(|number| names.get(number.checked_sub(1)?)) {
            Some(name) => named.extend([name, rest]),
            None => named.extend(["player ", part]),
        }
    }
    named
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::a_number_becomes_a_name("into player 2's store", "into player 1's store")]
    #[case::a_number_with_no_seat_stays("player 12 moves", "player 12 moves")]
    #[case::typed_text_is_quoted("`e2e9` is not a move", "“e2e9” is not a move")]
    fn a_message_is_put_plainly(#[case] message: &str, #[case] expected: &str) {
        assert_eq!(super::plain(message, &["North".into(), "player 1".into()]), expected);
    }
}
