//! Splits a PGN file into games. Real files have missing tags, missing results and titles between
//! games, so much of this is about where one game ends and the next begins.

use std::collections::VecDeque;
use std::io::Read;

use kernel::lines::Lines;
use kernel::{Error, limits, text};

use super::save;
use super::tags::{self, Tag};
use super::tokens::{self, Dialect, Token};
use super::transcript::{Number, Transcript};

const MAX_TAGS: usize = 200;

/// Reads the games of a file, one at a time. If the file cannot be read, the last item is an error.
/// A game that is badly written is still returned, with its fault.
pub fn read<'a>(
    file: impl Read + 'a,
    dialect: Dialect,
) -> impl Iterator<Item = Result<Transcript, Error>> + 'a {
    Reader::new(Lines::new(file), dialect)
}

struct Reader<'a> {
    lines: Lines<'a>,
    dialect: Dialect,
    /// The number of the line being read.
    line: usize,
    finished: VecDeque<Transcript>,
    game: Draft,
    /// How many blank lines have come since the last tag or move.
    blank_lines: usize,
}

/// The game that is being read.
#[derive(Default)]
struct Draft {
    record: Transcript,
    comment: Option<Comment>,
    variations: usize,
    number: Option<PendingNumber>,
    /// The index and the line of the last tag that has a blank line above it.
    last_block: Option<(usize, usize)>,
    has_tags_or_numbers: bool,
    has_ended: bool,
}

/// A number whose move is still to come.
#[derive(Clone, Copy)]
struct PendingNumber {
    number: Number,
    has_full_stop: bool,
    may_begin_game: bool,
}

struct Comment {
    line: usize,
    /// A full-width brace closes only a comment that one has opened.
    closers: &'static [char],
    /// Its text, for as long as that may be a save.
    text: Option<String>,
}

impl Iterator for Reader<'_> {
    type Item = Result<Transcript, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.finished.is_empty() {
            match self.lines.next() {
                Some(Ok((number, line))) => {
                    self.line = number;
                    self.read_line(line.trim_start());
                }
                Some(Err(error)) => {
                    self.game = Draft::default();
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
    pub fn new(lines: Lines<'a>, dialect: Dialect) -> Self {
        Self {
            lines,
            dialect,
            line: 0,
            finished: VecDeque::new(),
            game: Draft::default(),
            blank_lines: 0,
        }
    }

    fn read_line(&mut self, line: &str) {
        if self.game.comment.is_some() {
            // A tag begins the next game, so the comment was never closed.
            if tags::begins_with_a_tag(line) {
                self.finish_game();
            }
        } else if line.is_empty() {
            self.blank_lines += 1;
        } else if let Some(json) = save::on_line(line) {
            self.game.record.save = Some(json.into());
            return;
        } else if line.starts_with(['%', '#']) || line.starts_with("//") {
            return;
        }
        let mut rest = line;
        while !rest.is_empty() {
            rest = match rest.strip_prefix(['[', '［']) {
                _ if self.game.comment.is_some() => self.read_comment(rest),
                Some(tag) => self.read_tag(tag),
                None => self.read_moves(rest, rest.len() == line.len()),
            };
        }
    }

    /// Reads up to the next comment or tag, and returns what is left of the line.
    fn read_moves<'t>(&mut self, text: &'t str, mut begins_line: bool) -> &'t str {
        let end = text.find(['{', '｛', '[', '［', ';', '；']).unwrap_or(text.len());
        let moves = text::plain(&text[..end]);
        let mut unread = moves.trim_start();
        while let Some((token, rest)) = tokens::first(unread, self.dialect) {
            self.read_token(token, std::mem::take(&mut begins_line));
            if let (Token::Result(_), true) = (token, self.game.has_ended) {
                self.game.record.last_word = unread[..unread.len() - rest.len()].into();
            }
            unread = rest.trim_start();
        }
        let mut rest = text[end..].chars();
        let closers: &[char] = match rest.next() {
            Some('{') => &['}'],
            Some('｛') => &['}', '｝'],
            Some('[' | '［') => return &text[end..],
            _ => return "",
        };
        self.game.comment = Some(Comment { line: self.line, closers, text: Some(String::new()) });
        rest.as_str()
    }

    fn read_comment<'t>(&mut self, text: &'t str) -> &'t str {
        let Some(mut comment) = self.game.comment.take() else { return text };
        let closed = text.split_once(comment.closers);
        let part = closed.map_or(text, |(part, _)| part);
        comment.text = comment.text.and_then(|so_far| save::extend_comment(so_far, part));
        match closed {
            None => self.game.comment = Some(comment),
            Some(_) => {
                if let Some(json) = comment.text.as_deref().and_then(save::in_comment) {
                    self.game.record.save = Some(json);
                }
            }
        }
        closed.map_or("", |(_, rest)| rest)
    }

    /// Reads from after a tag's `[`, and returns what follows the tag.
    fn read_tag<'t>(&mut self, text: &'t str) -> &'t str {
        let tag = tags::read(text);
        self.begin_game_at_tag(tag.as_ref().map_or("", |(tag, _)| &tag.name));
        self.begin();
        let count = self.game.record.tags.len();
        if std::mem::take(&mut self.blank_lines) > 0 && count > 0 {
            self.game.last_block = Some((count, self.line));
        }
        self.game.has_tags_or_numbers = true;
        let Some((Tag { name, value }, rest)) = tag else {
            self.fault(self.line, Error::Input("a tag is written [Name \"value\"]".into()));
            return "";
        };
        match limits::check("tags", count + 1, MAX_TAGS) {
            Ok(()) => self.game.record.tags.push((name, value)),
            Err(error) => self.fault(self.line, error),
        }
        rest
    }

    /// A game may have tags and no moves, so the tags themselves must show where the next begins.
    fn begin_game_at_tag(&mut self, name: &str) {
        let Draft { record, last_block, has_ended, variations, .. } = &self.game;
        let is = |other: &str| name.eq_ignore_ascii_case(other);
        let is_repeated = record.tag(name).is_some();
        let has_moves = !record.moves.is_empty() || *variations > 0 || *has_ended;
        let follows_a_gap =
            self.blank_lines > 1 || (self.blank_lines == 1 && (is_repeated || is("Event")));
        let is_first_again = record.tags.first().is_some_and(|(first, _)| is(first));
        let is_once_only = is("Event") || is("White") || is("Black");
        if has_moves || follows_a_gap {
            self.finish_game();
        } else if let Some((first, line)) = last_block.filter(|_| is_repeated) {
            let tags = self.game.record.tags.split_off(first);
            self.finish_game();
            self.game.record = Transcript { line, tags, ..Transcript::default() };
        } else if is_first_again || (is_repeated && is_once_only) {
            self.finish_game();
        }
    }

    fn read_token(&mut self, token: Token, begins_line: bool) {
        if self.game.has_ended && token != Token::Remark {
            self.finish_game();
        }
        match token {
            Token::Bracket('(') => self.game.variations += 1,
            Token::Bracket(')') if self.game.variations > 0 => self.game.variations -= 1,
            Token::Bracket(bracket) => {
                self.fault(self.line, Error::Input(format!("`{bracket}` closes nothing")))
            }
            _ if self.game.variations > 0 => {}
            Token::Number(value, has_full_stop) => {
                let (line, ply) = (self.line, self.game.record.moves.len());
                let stands_apart = self.blank_lines > 0
                    || (begins_line && (ply > 1 || self.game.is_a_title(self.dialect)));
                let may_begin_game = value == 1 && stands_apart;
                let number = Number { value, is_blacks: false, line, ply };
                self.game.number = Some(PendingNumber { number, has_full_stop, may_begin_game });
            }
            Token::Dots => self.game.number.iter_mut().for_each(|it| it.number.is_blacks = true),
            Token::Move(typed) => self.read_move(typed),
            Token::Result(result) => {
                self.begin();
                self.game.record.result = Some(result);
                (self.game.has_ended, self.game.has_tags_or_numbers) = (true, true);
            }
            Token::Remark => {}
        }
    }

    fn read_move(&mut self, typed: &str) {
        let (number, has_moves) = (self.game.number.take(), !self.game.record.moves.is_empty());
        let follows_a_gap = std::mem::take(&mut self.blank_lines) > 0 && has_moves;
        if has_moves && number.is_some_and(|it| it.may_begin_game && !it.number.is_blacks) {
            self.finish_game();
        } else if follows_a_gap && !self.game.has_tags_or_numbers {
            if self.game.is_a_title(self.dialect) {
                self.finish_game();
            } else {
                let reason = "this may be a new game or the same one; number the moves";
                self.fault(self.line, Error::Input(reason.into()));
            }
        }
        self.begin();
        let ply = self.game.record.moves.len();
        if let Err(error) = limits::check("moves", ply + 1, limits::MOVES) {
            return self.fault(self.line, error);
        }
        self.game.has_tags_or_numbers |= number.is_some_and(|it| it.has_full_stop);
        self.game.record.numbers.extend(number.map(|it| Number { ply, ..it.number }));
        self.game.record.moves.push((self.line, text::excerpt(typed)));
    }

    fn begin(&mut self) {
        if self.game.record.line == 0 {
            self.game.record.line = self.line;
        }
    }

    fn fault(&mut self, line: usize, error: Error) {
        self.begin();
        self.game.record.fault.get_or_insert_with(|| error.at(format!("line {line}")));
    }

    fn finish_game(&mut self) {
        if let Some(Comment { line, .. }) = self.game.comment.take() {
            // After a game's result, it is no fault of that game's.
            if self.game.has_ended {
                self.finish_game();
            }
            self.fault(line, Error::Input("a comment's `{` is never closed".into()));
        } else if self.game.variations > 0 {
            self.begin();
            let error = Error::Input("a variation's `(` is never closed".into());
            self.fault(self.game.record.line, error);
        }
        let game = std::mem::take(&mut self.game);
        if game.record.line > 0 && !game.is_a_title(self.dialect) {
            self.finished.push_back(game.record.with_result_from_tag(self.dialect));
        }
    }
}

impl Draft {
    /// Words with no tag, no move number and no move to begin with are a title between games.
    fn is_a_title(&self, dialect: Dialect) -> bool {
        !self.has_tags_or_numbers
            && self.record.fault.is_none()
            && !self.record.moves.first().is_some_and(|(_, word)| (dialect.may_be_a_move)(word))
    }
}
