//! A tag, such as `[White "North"]`. Its value is someone's text, and is kept as it is written.

use kernel::text;

/// A word processor makes any of these out of a plain quote.
const QUOTES: [char; 7] = ['"', '“', '”', '„', '«', '»', '＂'];

pub(super) struct Tag {
    pub name: String,
    pub value: String,
}

/// The value of the tag with this name, in any case.
pub fn find_tag<'a>(tags: &'a [(String, String)], name: &str) -> Option<&'a str> {
    let tag = tags.iter().find(|(other, _)| other.eq_ignore_ascii_case(name));
    tag.map(|(_, value)| value.as_str())
}

/// Reads from after a tag's `[`. Returns the tag, and what follows it.
pub(super) fn read(text: &str) -> Option<(Tag, &str)> {
    let (name, inside) = text.split_once(QUOTES)?;
    let mut found = None;
    for (end, bracket) in inside.match_indices([']', '］']) {
        let Some(value) = inside[..end].trim_end().strip_suffix(QUOTES) else { continue };
        let rest = &inside[end + bracket.len()..];
        found = Some((value, rest));
        // Quotes inside a value often go unescaped, so it ends where no loose quote follows.
        let backslashes = value.len() - value.trim_end_matches('\\').len();
        let next = rest.chars().find(|&c| "[{;".contains(c) || QUOTES.contains(&c));
        let is_closed = backslashes.is_multiple_of(2) || begins_with_a_tag(rest);
        if is_closed && next.is_none_or(|next| !QUOTES.contains(&next)) {
            break;
        }
    }
    let (value, rest) = found?;
    Some((Tag { name: text::plain(name).trim().into(), value: unescaped(value) }, rest))
}

pub(super) fn begins_with_a_tag(text: &str) -> bool {
    let name = text.trim_start().strip_prefix('[');
    name.is_some_and(|name| name.trim_start_matches(char::is_alphanumeric).starts_with(" \""))
}

/// A backslash escapes a quote or a backslash. Before anything else, it is itself.
fn unescaped(value: &str) -> String {
    let (mut chars, mut text) = (value.chars().peekable(), String::new());
    while let Some(c) = chars.next() {
        let escaped = chars.next_if(|next| c == '\\' && (*next == '\\' || QUOTES.contains(next)));
        text.push(escaped.unwrap_or(c));
    }
    text
}

/// A tag as a line of PGN.
pub(super) fn write(name: &str, value: &str) -> String {
    let name = name.replace(|c: char| !c.is_alphanumeric() && !"_+#=:-".contains(c), "_");
    let value = text::one_line(value).replace('\\', "\\\\").replace('"', "\\\"");
    format!("[{name} \"{value}\"]\n")
}
