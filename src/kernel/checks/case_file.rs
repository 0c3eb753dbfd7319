//! Reads a case file as people and spreadsheets write it, in flat memory.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::io::Read;

use crate::lines::Lines;
use crate::{Case, Error, text};

/// How many lines of title may stand above a header.
const TITLE_LINES: usize = 10;
/// How many lines a quoted comment may run on for.
const COMMENT_LINES: usize = 50;

/// Something that a case file holds.
pub enum Entry {
    /// A case.
    Case(Case),
    /// A line above the header that is no case, and its number.
    Title(usize, String),
    /// A line that begins with `#` or `//`.
    Comment(String),
}

/// The entries of a file, read as they are asked for. An error ends them.
pub struct Entries<'a> {
    lines: Lines<'a>,
    ahead: VecDeque<Result<(usize, String), Error>>,
    header: Option<Header>,
    cases_read: usize,
}

/// Which fields hold the moves and the result. Any others make up the comment.
#[derive(Clone, Copy)]
struct Header {
    separator: char,
    moves: usize,
    expected: Option<usize>,
}

impl<'a> Entries<'a> {
    /// Begins to read `file`.
    pub fn new(file: impl Read + 'a) -> Result<Self, Error> {
        Ok(Self { lines: Lines::new(file)?, ahead: VecDeque::new(), header: None, cases_read: 0 })
    }

    /// A line that is still to be read.
    fn peek(&mut self, index: usize) -> Option<&str> {
        while self.ahead.len() <= index {
            self.ahead.push_back(self.lines.next()?);
        }
        self.ahead[index].as_ref().ok().map(|(_, line)| line.as_str())
    }

    /// The header that is soon to come, at the top of a file.
    fn header_below(&mut self) -> Option<Header> {
        let is_near_the_top = self.header.is_none() && self.cases_read < TITLE_LINES;
        let reach = if is_near_the_top { 2 * TITLE_LINES } else { 0 };
        (0..reach).find_map(|index| Header::read(self.peek(index)?))
    }

    /// `line`, and the lines below it that a quoted field runs on into.
    fn whole_record(&mut self, line: String, header: Header) -> String {
        if !ends_in_quotes(&line, header.separator) {
            return line;
        }
        let mut record = line.clone();
        for index in 0..COMMENT_LINES {
            // A stray quote must not hide the cases below it.
            let Some(next) = self.peek(index).filter(|next| !header.is_whole_case(next)) else {
                break;
            };
            record = format!("{record}\n{next}");
            if closes_cleanly(&record, header.separator) {
                self.ahead.drain(..=index);
                return record;
            } else if !ends_in_quotes(&record, header.separator) {
                break;
            }
        }
        line
    }

    /// Where the first column is not the moves, `#1` may be a case's name.
    fn is_a_comment(&self, line: &str) -> bool {
        let is_a_case = |header: Header| header.moves > 0 && header.is_whole_case(line);
        line.starts_with("//")
            || line.starts_with("# ")
            || line.starts_with('#') && !self.header.is_some_and(is_a_case)
    }

    fn entry(&mut self, number: usize, line: String) -> Option<Entry> {
        let start = line.trim_start().trim_start_matches('"');
        if let Some(header) = Header::read(&line) {
            self.header = Some(header);
            return None;
        } else if start.starts_with("sep=")
            || line.chars().all(|c| c.is_whitespace() || ";,\"".contains(c))
        {
            return None;
        } else if self.is_a_comment(start) {
            return Some(Entry::Comment(start.into()));
        }
        let below = self.header_below();
        let header = self.header.unwrap_or_else(|| {
            let own = Header::guess(&line);
            let as_below = below.map(|below| Header { separator: below.separator, ..own });
            as_below
                .filter(|it| it.is_whole_case(&line) && !own.is_whole_case(&line))
                .unwrap_or(own)
        });
        let record = self.whole_record(line, header);
        let case = header.parse(number, &record);
        self.cases_read += 1;
        let is_title = below.is_some() && !may_be_a_case(&case);
        Some(if is_title { Entry::Title(number, record) } else { Entry::Case(case) })
    }
}

impl Iterator for Entries<'_> {
    type Item = Result<Entry, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let line = self.ahead.pop_front().or_else(|| self.lines.next())?;
            if let Some(entry) = line.map(|(number, line)| self.entry(number, line)).transpose() {
                return Some(entry);
            }
        }
    }
}

impl Header {
    /// The header that `line` is: it has the field `moves` first, or has `expected` too.
    fn read(line: &str) -> Option<Self> {
        if !line.as_bytes().windows(5).any(|word| word.eq_ignore_ascii_case(b"moves")) {
            return None;
        }
        let separator = line.chars().find(|c| ";\t,|".contains(*c)).unwrap_or(';');
        let headings: Vec<String> = line.split(separator).map(text::slug).collect();
        let find = |words: &[&str]| {
            headings.iter().position(|heading| words.iter().any(|word| heading.starts_with(word)))
        };
        let moves = headings.iter().position(|heading| heading == "moves")?;
        let expected = match find(&["expect"]).or_else(|| find(&["result"])) {
            None if moves > 0 => return None,
            None if find(&["comment", "note"]) == Some(1) => (headings.len() > 2).then_some(2),
            named => named.or(Some(1)),
        };
        Some(Self { separator, moves, expected })
    }

    /// The usual order of fields, and the separator that `line` seems to have.
    fn guess(line: &str) -> Self {
        let tabs_before = |end: usize| line[..end].trim().matches('\t').count();
        let has_tabs = line.contains('\t') && line.find(';').is_none_or(|end| tabs_before(end) > 1);
        let separator = if has_tabs {
            '\t'
        } else if line.contains("\",") && !line.contains("\";") && !line.contains(";\"") {
            ','
        } else {
            ';'
        };
        Self { separator, moves: 0, expected: Some(1) }
    }

    fn parse(self, line: usize, record: &str) -> Case {
        let (mut case, mut others, mut rest) =
            (Case { line, ..Case::default() }, Vec::new(), record);
        for index in 0..=self.moves.max(self.expected.unwrap_or(0)) {
            let (value, after) = field(rest, self.separator);
            rest = after.unwrap_or_default();
            if index == self.moves {
                case.moves = on_one_line(&value);
            } else if Some(index) == self.expected {
                case.expected = on_one_line(&value);
            } else {
                others.push(value.trim().to_owned());
            }
        }
        // The last comment may hold the separator, with or without quotes.
        others.push(match quoted(rest, self.separator) {
            Some((inside, None)) => inside.into(),
            _ => rest.trim().into(),
        });
        others.retain(|other| !other.is_empty());
        case.comment = others.join(" ");
        case
    }

    /// Whether a line is a case by itself, with no quote left over from the line above.
    fn is_whole_case(self, line: &str) -> bool {
        let (first, _) = field(line, self.separator);
        !first.ends_with('"') && is_a_result(&self.parse(0, line).expected)
    }
}

fn on_one_line(value: &str) -> String {
    let value = text::bare(value);
    if value.contains('\n') { value.replace('\n', " ") } else { value }
}

fn is_a_result(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit() || c == '_' || c == '/')
        || text.starts_with("draw")
        || !text.is_empty() && text.chars().all(|c| c.is_ascii_uppercase())
}

/// A title is words. Anything that could be moves, or has a result, is a case.
fn may_be_a_case(Case { moves, expected, .. }: &Case) -> bool {
    let begins_with_a_word = moves.chars().take(3).filter(char::is_ascii_alphabetic).count() == 3;
    let is_words = begins_with_a_word && !moves.contains(':') || !moves.contains(char::is_numeric);
    is_a_result(expected) || !is_words
}

/// The first field of `text`, and what follows its separator if it has one.
fn field(text: &str, separator: char) -> (Cow<'_, str>, Option<&str>) {
    quoted(text, separator).unwrap_or_else(|| match text.split_once(separator) {
        Some((value, rest)) => (value.into(), Some(rest)),
        None => (text.into(), None),
    })
}

/// The same, if the field is in quotes. A quote inside it is doubled.
fn quoted(text: &str, separator: char) -> Option<(Cow<'_, str>, Option<&str>)> {
    let inside = text.trim_start_matches(' ').strip_prefix('"')?;
    let end = closing_quote(inside)?;
    let after = inside[end + 1..].trim_start_matches(' ');
    let rest = after.strip_prefix(separator);
    (rest.is_some() || after.trim().is_empty())
        .then(|| (inside[..end].replace("\"\"", "\"").into(), rest))
}

fn closing_quote(inside: &str) -> Option<usize> {
    let mut quotes = inside.match_indices('"').map(|(at, _)| at).peekable();
    while let Some(at) = quotes.next() {
        if quotes.next_if_eq(&(at + 1)).is_none() {
            return Some(at);
        }
    }
    None
}

/// What is left of `record` at each of its fields.
fn field_starts(record: &str, separator: char) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(record), move |rest| field(rest, separator).1)
}

fn ends_in_quotes(record: &str, separator: char) -> bool {
    let is_open = |rest: &str| {
        rest.trim_start_matches(' ').strip_prefix('"').is_some_and(|it| closing_quote(it).is_none())
    };
    record.contains('"') && field_starts(record, separator).any(is_open)
}

/// Whether every quote is closed, and every line break is inside a quoted field.
fn closes_cleanly(record: &str, separator: char) -> bool {
    let is_clean =
        |rest| quoted(rest, separator).is_some() || !field(rest, separator).0.contains('\n');
    !ends_in_quotes(record, separator) && field_starts(record, separator).all(is_clean)
}
