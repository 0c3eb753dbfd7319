//! Text as people type it, and as it is shown back to them.

pub mod lines;
pub mod watched;

use std::borrow::Cow;

use csv::{QuoteStyle, WriterBuilder};
use unicode_width::UnicodeWidthStr;

/// Undoes what word processors and input methods do to dashes, quotes, spaces and digits.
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

/// A typed value without the spaces and quotes around it.
pub fn bare(text: &str) -> String {
    plain(text).trim_matches(|c: char| c.is_whitespace() || c == '"' || c == '\'').to_owned()
}

/// A name as ids spell it: `Full House` is `full-house`.
pub fn slug(name: &str) -> String {
    let name = bare(name).to_lowercase();
    let words = name.split(|c: char| c.is_whitespace() || c == '_' || c == '-');
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-")
}

/// What [`is_an_id`] asks, for a message.
pub const AN_ID: &str = "an id is up to 60 letters, digits and dashes, and begins with a letter";

/// An id as people write it: `full-house` is `Full house`.
pub fn title(id: &str) -> String {
    let mut letters = id.chars().map(|c| if c == '-' { ' ' } else { c });
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Whether a [`slug`] can be given to a new rule.
pub fn is_an_id(name: &str) -> bool {
    name.len() <= 60
        && name.starts_with(|c: char| c.is_ascii_lowercase())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
}

/// Enough of the user's text to recognise it in a message.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(100) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// The end of a message about an unknown name: the nearest known one, if any is near.
pub fn suggestion<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let typed = in_words(&slug(&excerpt(name)));
    let near =
        known.into_iter().filter_map(|other| Some((distance(&typed, &in_words(other))?, other)));
    near.min().map_or(String::new(), |(_, nearest)| format!("; did you mean `{nearest}`?"))
}

/// `3-of-a-kind` is nearer to `three-of-a-kind` than its letters show.
fn in_words(name: &str) -> String {
    const NUMBERS: [&str; 10] =
        ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    let spell =
        |c: char| c.to_digit(10).map_or(c.into(), |digit| NUMBERS[digit as usize].to_owned());
    name.chars().map(spell).collect()
}

/// How many letters of `typed` are wrong, if it may be `known` mistyped or cut short.
fn distance(typed: &str, known: &str) -> Option<usize> {
    let slips = strsim::damerau_levenshtein(typed, known);
    let is_mistyped = slips <= (typed.len().max(known.len()) + 1) / 4 && slips < typed.len();
    let is_cut_short =
        typed.len() >= 4 && known.starts_with(typed) || known.split('-').any(|word| word == typed);
    (is_mistyped || is_cut_short).then_some(slips)
}

/// Text with the characters that would drive a terminal spelled out, as JSON spells them.
/// Line feeds stay.
pub fn printable(text: &str) -> Cow<'_, str> {
    let drives = |c: char| {
        c != '\n' && c.is_control()
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    if !text.contains(drives) {
        return text.into();
    }
    let spell = |c: char| if drives(c) { format!("\\u{:04x}", c as u32) } else { c.to_string() };
    text.chars().map(spell).collect::<String>().into()
}

/// [`printable`] text with a space for each line break, such as a name within a message.
pub fn one_line(text: &str) -> String {
    printable(text).replace('\n', " ")
}

/// `1 stone`, `2 stones`.
pub fn counted(count: impl std::fmt::Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// `2,000`.
pub fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// The name of the player with this index, on one line, or else their number.
pub fn player_name(names: &[String], player: usize) -> String {
    names.get(player).map_or_else(|| format!("Player {}", player + 1), |name| one_line(name))
}

/// The items with `separator` between them.
pub fn joined<T: ToString>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// A user's text as one field of a CSV file.
///
/// A spreadsheet would run text such as `=1+1` as a formula, so an apostrophe goes before it. That
/// text is quoted, and so is any with a `;`, which separates fields in many countries. A `csv` writer
/// has one style of quoting, so each field gets a writer of its own.
pub fn csv_field(text: &str) -> String {
    if text.is_empty() {
        return String::new();
    }
    let is_formula = plain(text).trim_start().starts_with(['=', '+', '-', '@']);
    let guard = if is_formula { "'" } else { "" };
    let quoting =
        if is_formula || text.contains(';') { QuoteStyle::Always } else { QuoteStyle::Necessary };
    let mut writer =
        WriterBuilder::new().quote_style(quoting).buffer_capacity(64).from_writer(Vec::new());
    writer.write_record([format!("{guard}{text}")]).expect("a vector accepts every write");
    let line = writer.into_inner().expect("a vector accepts every write");
    String::from_utf8_lossy(&line).trim_end_matches('\n').into()
}

/// Writes pairs of a name and a value as a JSON object.
pub fn write_pairs<S: serde::Serializer>(
    pairs: &[(&str, impl serde::Serialize)],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().map(|(name, value)| (name, value)))
}

/// Rows as aligned columns. `align` holds `<` or `>` for each column; its last goes on.
pub fn columns(align: &str, rows: &[Vec<String>]) -> String {
    let cell = |text: &String| one_line(text);
    let rows: Vec<Vec<String>> = rows.iter().map(|row| row.iter().map(cell).collect()).collect();
    let count = rows.iter().map(Vec::len).max().unwrap_or(0);
    let widest =
        |column| rows.iter().filter_map(|row| row.get(column)).map(|c: &String| c.width()).max();
    let widths: Vec<usize> = (0..count).filter_map(widest).collect();
    let lines = rows.iter().map(|row| {
        let cells = row.iter().zip(&widths).enumerate().map(|(column, (cell, width))| {
            let gap = " ".repeat(width - cell.width());
            match align.chars().nth(column).or(align.chars().last()) {
                Some('>') => gap + cell,
                _ => format!("{cell}{gap}"),
            }
        });
        joined(cells, "  ").trim_end().to_owned()
    });
    joined(lines, "\n")
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::title_case("Full House")]
    #[case::en_dash("full–house")]
    #[case::curly_quotes_and_no_break_space("“FULL\u{a0}HOUSE” ")]
    #[case::underscore("full_house")]
    fn a_name_is_found_however_it_is_typed(#[case] typed: &str) {
        assert_eq!(super::slug(typed), ["full", "house"].join("-"));
    }

    #[rstest]
    #[case::a_word("Zoë", "Zoë")]
    #[case::nothing("", "")]
    #[case::a_comma("North, A", "\"North, A\"")]
    #[case::a_semicolon("a;b", "\"a;b\"")]
    #[case::a_quote_and_a_line_break("a\"\n", "\"a\"\"\n\"")]
    #[case::a_formula(" =1+1", "\"' =1+1\"")]
    fn a_csv_field_stays_text(#[case] text: &str, #[case] field: &str) {
        assert_eq!(super::csv_field(text), field);
    }

    #[rstest]
    #[case::escape("a\x1b[2Jb", r"a\u001b[2Jb")]
    #[case::eight_bit_escape("\u{9b}31m", r"\u009b31m")]
    #[case::right_to_left_override("\u{202e}nna", r"\u202enna")]
    #[case::accents_and_lines_stay("Zoë\n王", "Zoë\n王")]
    fn control_characters_are_spelled_out(#[case] text: &str, #[case] shown: &str) {
        assert_eq!(super::printable(text), shown);
    }
}
