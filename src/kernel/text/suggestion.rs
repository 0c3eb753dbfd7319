//! Finds the name that a user probably meant.

use super::{excerpt, slug};

/// `; did you mean …?` with the most similar of the `known` names, or nothing if none is similar.
pub fn suggestion<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let typed = in_words(&slug(&excerpt(name)));
    let near =
        known.into_iter().filter_map(|other| Some((distance(&typed, &in_words(other))?, other)));
    near.min().map_or(String::new(), |(_, nearest)| format!("; did you mean `{nearest}`?"))
}

/// Spells out digits, so that `3-of-a-kind` matches `three-of-a-kind`.
fn in_words(name: &str) -> String {
    const NUMBERS: [&str; 10] =
        ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    let spell =
        |c: char| c.to_digit(10).map_or(c.into(), |digit| NUMBERS[digit as usize].to_owned());
    name.chars().map(spell).collect()
}

/// The edit distance between the two, if `typed` could be `known` mistyped or shortened.
fn distance(typed: &str, known: &str) -> Option<usize> {
    let edits = strsim::damerau_levenshtein(typed, known);
    let is_mistyped = edits <= (typed.len().max(known.len()) + 1) / 4 && edits < typed.len();
    let is_shortened =
        typed.len() >= 4 && known.starts_with(typed) || known.split('-').any(|word| word == typed);
    (is_mistyped || is_shortened).then_some(edits)
}
