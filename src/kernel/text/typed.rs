//! Cleans up what people type, so that a name or a move is found however it was spelled.

use std::borrow::Cow;

/// Replaces the dashes, quotes, spaces and digits of word processors and input methods with ASCII.
pub fn plain(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let plain = text.chars().filter_map(|c| match c {
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some('-'),
        '‘' | '’' | '‚' => Some('\''),
        '“' | '”' | '„' | '«' | '»' => Some('"'),
        '×' => Some('x'),
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(c as u32 - 0xfee0),
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        _ if c.is_whitespace() && !c.is_ascii() => Some(' '),
        _ => Some(c),
    });
    plain.collect::<String>().into()
}

/// [`plain`] text without the spaces and quotes around it.
pub fn bare(text: &str) -> String {
    plain(text).trim_matches(|c: char| c.is_whitespace() || c == '"' || c == '\'').to_owned()
}

/// A name spelled as an id: `Full House` becomes `full-house`.
pub fn slug(name: &str) -> String {
    let name = bare(name).to_lowercase();
    let words = name.split(|c: char| c.is_whitespace() || c == '_' || c == '-');
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-")
}

/// The requirements of [`is_an_id`], for an error message.
pub const AN_ID: &str = "an id is up to 60 letters, digits and dashes, and begins with a letter";

/// Whether a [`slug`] is allowed as the id of a new rule. It may be in any language: `größe`,
/// `mum's-rule`.
pub fn is_an_id(name: &str) -> bool {
    name.chars().count() <= 60
        && name.starts_with(char::is_alphabetic)
        && !name.ends_with('\'')
        && name.chars().all(|c| c.is_alphanumeric() || "-'".contains(c))
}

/// Whether an id can also name something in code, such as a type or a variable.
pub fn is_an_id_for_code(name: &str) -> bool {
    is_an_id(name) && name.is_ascii() && !name.contains('\'')
}
