//! Splits PGN, as it is really found, into games.

use std::collections::VecDeque;

use super::Record;
use kernel::Error;
use kernel::lines::Lines;
use kernel::{limits, text};

const MOST_TAGS: usize = 200;
fn result(word: &str) -> Option<&'static str> {
    match word {
        "1-0" | "1:0" => Some("1-0"),
        "0-1" | "0:1" => Some("0-1"),
        "1/2-1/2" | "½-½" | "1/2" => Some("1/2-1/2"),
        "*" => Some("*"),
        _ => None,
    }
}

pub(super) struct Reader<'a> {
    lines: Lines<'a>,
    finished: VecDeque<Record>,
    game: Record,
    /// The line of the brace that opened the comment that is being skipped.
    comment: Option<usize>,
    variations: usize,
    has_move_number: bool,
}

impl Iterator for Reader<'_> {
    type Item = Result<Record, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.finished.is_empty() {
            match self.lines.next() {
                Some(Ok((number, line))) => self.read_line(number, &line),
                Some(Err(error)) => {
                    self.game = Record::default();
                    return Some(Err(error));
                }
                None => {
                    self.finish_game();
                    break;
                }
            }
        }
        self.finished.pop_front().map(Ok)
    }
}

impl<'a> Reader<'a> {
    pub fn new(lines: Lines<'a>) -> Self {
        Self {
            lines,
            finished: VecDeque::new(),
            game: Record::default(),
            comment: None,
            variations: 0,
            has_move_number: false,
        }
    }

    fn read_line(&mut self, number: usize, line: &str) {
        let line = text::plain(line);
        let mut rest = line.trim_start();
        if self.comment.is_some() && rest.starts_with("[Event \"") {
            self.finish_game();
        } else if self.comment.is_none() && (rest.starts_with(['%', '#']) || rest.starts_with("//"))
        {
            return;
        }
        while let Some(first) = rest.chars().next() {
            let after = &rest[first.len_utf8()..];
            rest = match first {
                _ if self.comment.is_some() => rest.split_once('}').map_or("", |(_, after)| {
                    self.comment = None;
                    after
                }),
                ';' => "",
                '[' => self.read_tag(number, after),
                '{' | '(' | ')' | '}' => {
                    self.read_bracket(number, first);
                    after
                }
                _ => {
                    let end = after
                        .find(|c: char| c.is_whitespace() || "{}()[;$,".contains(c))
                        .unwrap_or(after.len());
                    if self.variations == 0 {
                        self.read_word(number, &rest[..first.len_utf8() + end]);
                    }
                    &after[end..]
                }
            }
            .trim_start();
        }
    }

    fn read_bracket(&mut self, line: usize, bracket: char) {
        match bracket {
            '{' => self.comment = Some(line),
            '(' => self.variations += 1,
            ')' if self.variations > 0 => self.variations -= 1,
            _ => self.fault(line, Error::Input(format!("`{bracket}` closes nothing"))),
        }
    }

    /// Reads from after a tag's `[`, and returns what follows the tag.
    fn read_tag<'t>(&mut self, line: usize, text: &'t str) -> &'t str {
        // Quotes inside a value often go unescaped, so the tag ends at a quote before a bracket.
        let end = text
            .match_indices(']')
            .map(|(end, _)| end)
            .find(|&end| text[..end].trim_end().ends_with('"'));
        let tag = end.and_then(|end| {
            Some((text[..end].trim_end().strip_suffix('"')?.split_once('"')?, &text[end + 1..]))
        });
        let name = tag.map_or("", |((name, _), _)| name.trim());
        if !self.game.moves.is_empty()
            || self.variations > 0
            || name == "Event" && self.game.tag(name).is_some()
        {
            self.finish_game();
        }
        self.begin(line);
        match (tag, limits::check("tags", self.game.tags.len() + 1, MOST_TAGS)) {
            (Some(((_, value), _)), Ok(())) => self
                .game
                .tags
                .push((name.into(), value.replace("\\\"", "\"").replace("\\\\", "\\"))),
            (None, _) => self.fault(line, Error::Input("a tag is written [Name \"value\"]".into())),
            (_, Err(error)) => self.fault(line, error),
        }
        tag.map_or("", |(_, rest)| rest)
    }

    fn read_word(&mut self, line: usize, word: &str) {
        let word = word.trim_start_matches(',');
        if let Some(result) = result(word) {
            self.game.result = Some(result);
            self.begin(line);
            self.has_move_number = true;
            return self.finish_game();
        }
        let unnumbered = word.trim_start_matches(|c: char| c.is_ascii_digit());
        let is_numbered = unnumbered.is_empty() || unnumbered.starts_with(['.', '…']);
        self.has_move_number |= is_numbered && !unnumbered.is_empty();
        let word = if is_numbered { unnumbered.trim_start_matches(['.', '…']) } else { word };
        let is_sign = !word.contains(|c: char| c.is_ascii_alphanumeric()) && word != "--";
        if is_sign || word.starts_with('$') || ["e.p.", "ep", "N"].contains(&word) {
            return;
        }
        self.begin(line);
        match limits::check("moves", self.game.moves.len() + 1, limits::MOVES) {
            Ok(()) => self.game.moves.push((line, text::excerpt(word))),
            Err(error) => self.fault(line, error),
        }
    }

    fn begin(&mut self, line: usize) {
        if self.game.line == 0 {
            self.game.line = line;
        }
    }

    fn fault(&mut self, line: usize, error: Error) {
        self.begin(line);
        self.game.fault.get_or_insert_with(|| error.at(format!("line {line}")));
    }

    fn finish_game(&mut self) {
        if let Some(line) = self.comment.take() {
            self.fault(line, Error::Input("a comment's `{` is never closed".into()));
        } else if self.variations > 0 {
            self.fault(self.game.line, Error::Input("a variation's `(` is never closed".into()));
        }
        let mut game = std::mem::take(&mut self.game);
        game.result = game.result.or_else(|| result(game.tag("Result")?));
        // Words with no tag, no move number and no square are a title between games.
        let has_square = |word: &str| {
            word.as_bytes().windows(2).any(|pair| matches!(pair, [b'a'..=b'h', b'1'..=b'8']))
        };
        let opens_with_a_move = game.moves.first().is_some_and(|(_, word)| has_square(word));
        if game.line > 0
            && (!game.tags.is_empty()
                || game.fault.is_some()
                || self.has_move_number
                || opens_with_a_move)
        {
            self.finished.push_back(game);
        }
        (self.variations, self.has_move_number) = (0, false);
    }
}
