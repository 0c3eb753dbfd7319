//! Formats text for people, and makes a user's text safe for a terminal or a spreadsheet.

use std::borrow::Cow;

use csv::{QuoteStyle, WriterBuilder};
use unicode_width::UnicodeWidthStr;

use super::plain;
use crate::Points;

/// An id as people write it: `full-house` is `Full house`.
pub fn title(id: &str) -> String {
    capitalised(&id.replace('-', " "))
}

/// The words, as the start of a sentence.
pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// The first 100 characters of a user's text, to quote in a message.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(100) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// Escapes control characters as JSON does, so that text cannot send commands to a terminal. Line
/// feeds are kept.
pub fn printable(text: &str) -> Cow<'_, str> {
    let is_unsafe = |c: char| {
        c != '\n' && c.is_control()
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    if !text.contains(is_unsafe) {
        return text.into();
    }
    let escape =
        |c: char| if is_unsafe(c) { format!("\\u{:04x}", c as u32) } else { c.to_string() };
    text.chars().map(escape).collect::<String>().into()
}

/// [`printable`] text with a space for each line break, such as a name within a message.
pub fn one_line(text: &str) -> String {
    printable(text).replace('\n', " ")
}

/// A count with its noun: `1 stone`, `2 stones`.
pub fn counted(count: impl std::fmt::Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// A number with its thousands separated: `2,000`.
pub fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// Whether four decimals would show it as zero, though it is more.
pub fn is_tiny(number: f64) -> bool {
    number > 0.0 && number < 0.000_05
}

/// The name of the player with this index, on one line. Without a name, index 0 is `Player 1`.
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
/// text is quoted, and so is any with a `;`, which separates fields in many countries. A `csv`
/// writer has one style of quoting, so each field gets a writer of its own.
pub fn csv_field(text: &str) -> String {
    // A negative score is a number to a spreadsheet, and not a formula.
    if text.is_empty() || text.parse().is_ok_and(|number: Points| number.to_string() == text) {
        return text.into();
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

/// Lays out rows in aligned columns. `align` has `<` (left) or `>` (right) for each column, and its
/// last character also applies to any further columns.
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

/// Puts each paragraph of a doc comment on one line.
pub(crate) fn paragraphs(comment: &str) -> String {
    let lines: Vec<&str> = comment.lines().map(str::trim).collect();
    let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
    joined(paragraphs.map(|lines| lines.join(" ")), "\n")
}
