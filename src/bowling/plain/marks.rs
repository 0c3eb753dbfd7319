//! Balls as they are written: counts of pins (`10 7 3 9 0`), or the marks of a score sheet
//! (`X 7/ 9-`).
//!
//! Reading takes two steps. The text is first split into [`Mark`]s, which needs no game in
//! progress. Each mark is then resolved into a ball, since what `/` stands for depends on the pins
//! that stand.

use std::borrow::Cow;

use kernel::{Error, Refusal, text};
use smallvec::{SmallVec, smallvec};

use crate::BAD_PINS;
use crate::plain::{Ball, Lane, Rules, Word};

/// One ball as it is written.
#[derive(Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mark {
    /// A count of pins.
    Pins(u8),
    /// A split or a special move.
    WithWord(Ball),
    /// `X`
    Strike,
    /// `/`
    Spare,
    /// The index of a mark that a rule has named.
    Named(usize),
    /// A sign that means nothing.
    Unknown(char),
}

/// The marks of one word, which is seldom more than a frame.
type Marks = SmallVec<[Mark; 4]>;

/// What a word such as `10` means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spelling {
    /// One ball that knocked down ten.
    Counts,
    /// A 1 and then a miss.
    Marks,
}

/// Typed balls, without what a word processor or a spreadsheet did to them.
pub fn cleaned(typed: &str) -> Cow<'_, str> {
    if typed.is_ascii() && !typed.contains(['"', '\'']) {
        return typed.into();
    }
    // A word processor turns the marks `1/2` into a fraction.
    text::bare(typed).replace('½', "1/2").replace('¼', "1/4").replace('¾', "3/4").into()
}

/// The words of a line.
pub fn words(line: &str) -> impl Iterator<Item = &str> {
    let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '|');
    line.split(is_gap).filter(|word| !word.is_empty())
}

impl Rules {
    /// The balls of a whole line, in whichever spelling it can be read.
    pub fn read_line(&self, line: &str) -> Result<Vec<u8>, Error> {
        let line = cleaned(line);
        let read = |spelling| {
            let marks = words(&line).flat_map(|word| self.word_marks(word, spelling));
            self.resolve_all(&Vec::from_iter(marks))
        };
        let spelling = self.spelling(words(&line));
        let doubtful = words(&line).find(|word| self.reads_two_ways(word));
        let Some(word) = doubtful.filter(|_| spelling == Spelling::Marks) else {
            return read(spelling);
        };
        match (read(Spelling::Marks), read(Spelling::Counts)) {
            (Ok(_), Ok(_)) => Err(Error::Input(format!(
                "`{word}` may be one ball or two; write X for a strike and `-` for a miss, or write \
                 every ball as a count"
            ))),
            (Err(_), Ok(balls)) => Ok(balls),
            (as_marks, _) => as_marks,
        }
    }

    /// The balls that `marks` stand for, from the start of a game. An error names the frame.
    pub fn resolve_all(&self, marks: &[Mark]) -> Result<Vec<u8>, Error> {
        let (mut lane, mut balls) = (Lane::default(), Vec::new());
        for &mark in marks {
            let ball = self.resolve(&lane, mark).map_err(|refusal| {
                let error = match mark {
                    Mark::Unknown(_) => Error::Input(refusal.reason),
                    _ => Error::from(refusal),
                };
                error.at(format!("frame {}", self.frame_number(&lane)))
            })?;
            lane = self.after(&lane, ball)?;
            balls.push(self.number(ball));
        }
        Ok(balls)
    }

    pub fn read_marks(&self, line: &str) -> Vec<Mark> {
        let line = cleaned(line);
        let spelling = self.spelling(words(&line));
        words(&line).flat_map(|word| self.word_marks(word, spelling)).collect()
    }

    /// A line is spelled as counts if it holds only fouls, special moves and counts of pins.
    pub fn spelling<'a>(&self, mut words: impl Iterator<Item = &'a str>) -> Spelling {
        let is_a_count = |word: &str| {
            self.read_count(word).is_some()
                || word.eq_ignore_ascii_case("F")
                || self.read_with_word(word).is_some()
        };
        if words.all(is_a_count) { Spelling::Counts } else { Spelling::Marks }
    }

    /// Whether a word, such as `10`, could be either one count or several marks.
    pub fn reads_two_ways(&self, word: &str) -> bool {
        word.len() > 1 && self.read_count(word).is_some() && self.read_joined_marks(word).len() > 1
    }

    pub fn word_marks(&self, word: &str, spelling: Spelling) -> Marks {
        if spelling == Spelling::Counts
            && let Some(pins) = self.read_count(word)
        {
            return smallvec![Mark::Pins(pins)];
        }
        match self.read_with_word(word) {
            Some(ball) => smallvec![Mark::WithWord(ball)],
            None => self.read_joined_marks(word),
        }
    }

    /// Reads a count of pins. `07` is not one: it is a miss and then a 7.
    fn read_count(&self, word: &str) -> Option<u8> {
        let is_plain = word.len() == 1 || !word.starts_with(['0', '+']);
        word.parse().ok().filter(|&pins| pins <= self.full_rack && is_plain)
    }

    /// Reads `WORD`, `WORD:PINS` or `MARK:PINS`.
    fn read_with_word(&self, typed: &str) -> Option<Ball> {
        let (name, pins) = typed.split_once(':').unwrap_or((typed, "0"));
        let pins = self.read_count(pins)?;
        let is_marked = |mark: char| name.eq_ignore_ascii_case(mark.encode_utf8(&mut [0; 4]));
        self.words().map(|word| Ball { pins, word: Some(word) }).find(|&ball| {
            self.word(ball).is_some_and(|word| name.eq_ignore_ascii_case(word))
                || self.special_move(ball).and_then(|rule| rule.mark()).is_some_and(is_marked)
        })
    }

    /// What a capital letter stands for. A rule's own mark comes first.
    fn read_letter(&self, letter: char) -> Mark {
        match self.specials.iter().position(|rule| rule.mark() == Some(letter)) {
            Some(index) => Mark::WithWord(Ball { pins: 0, word: Some(Word::Special(index)) }),
            None if "GF".contains(letter) => Mark::Pins(0),
            None => Mark::Unknown(letter),
        }
    }

    /// Reads marks with nothing between them, such as `X7/`.
    fn read_joined_marks(&self, word: &str) -> Marks {
        if word.contains(':') {
            return smallvec![Mark::Unknown(':')];
        }
        // Where no ball can count 1, that digit can only begin a number from 10 up.
        let has_teens = || self.full_rack > 10 && !self.rack.allows(&[], 1);
        let mut marks = Marks::new();
        let (mut rest, mut is_split) = (word, false);
        while let Some(c) = rest.chars().next() {
            if let Some((index, after)) = self.named_marks.strip(rest) {
                marks.push(Mark::Named(index));
                rest = after;
                continue;
            }
            rest = &rest[c.len_utf8()..];
            let next_digit = rest.bytes().next().filter(u8::is_ascii_digit);
            let mut count = |pins| match std::mem::take(&mut is_split) {
                true => Mark::WithWord(Ball::split(pins)),
                false => Mark::Pins(pins),
            };
            marks.push(match (c.to_ascii_uppercase(), next_digit) {
                ('X', _) => Mark::Strike,
                ('/', _) => Mark::Spare,
                ('-', _) => Mark::Pins(0),
                ('1', Some(digit)) if has_teens() => {
                    rest = &rest[1..];
                    count(10 + digit - b'0')
                }
                ('0'..='9', _) => count(c as u8 - b'0'),
                // A split is circled, bracketed, or has an S before it.
                ('①'..='⑳', _) => {
                    Mark::WithWord(Ball::split((c as u32 - '①' as u32) as u8 + 1))
                }
                ('S' | '(', Some(_)) => {
                    is_split = true;
                    continue;
                }
                (')', _) => continue,
                (letter, _) => match self.read_letter(letter) {
                    Mark::Unknown(_) => Mark::Unknown(c),
                    mark => mark,
                },
            });
        }
        marks
    }

    /// The marks whose pins depend on how the game stands: `X`, `/` and the named marks.
    pub fn symbols(&self) -> impl Iterator<Item = Mark> {
        let named = (0..self.named_marks.names().len()).map(Mark::Named);
        [Mark::Strike, Mark::Spare].into_iter().chain(named)
    }

    /// The ball that `mark` stands for, if it may be bowled now.
    pub fn resolve(&self, lane: &Lane, mark: Mark) -> Result<Ball, Refusal> {
        let refuse = |reason: &str| Err(Refusal::new(BAD_PINS, reason));
        let ball = match mark {
            Mark::Unknown(':') if !self.specials.is_empty() => {
                let words = text::joined(self.specials.iter().map(|rule| rule.word()), " or ");
                return refuse(&format!("a ball takes one word, {words}, as WORD:PINS"));
            }
            Mark::Unknown(c) => {
                let marks = ["X", "/", "-", "G", "F"].into_iter().chain(self.named_marks.names());
                let marks = text::joined(marks, " ");
                return refuse(&format!("`{c}` is neither a count of pins nor a mark ({marks})"));
            }
            _ if self.is_over(lane) => return Err(Refusal::game_over()),
            // Where a frame has three balls, X also marks a third that knocks down all that is
            // left.
            Mark::Strike if lane.rack.len() == 1 => {
                return refuse("a strike is the first ball at a rack; a spare is /");
            }
            Mark::Spare if lane.rack.is_empty() => {
                return refuse("a spare cannot be the first ball at a rack");
            }
            Mark::Strike | Mark::Spare => Ball::plain(self.standing(lane)),
            Mark::Pins(pins) => Ball::plain(pins),
            Mark::Named(mark) => self.named_ball(lane, mark)?,
            Mark::WithWord(ball) => ball,
        };
        self.check(lane, ball).map(|()| ball)
    }

    /// The next ball, if it is written as the named mark with this index.
    fn named_ball(&self, lane: &Lane, index: usize) -> Result<Ball, Refusal> {
        let (mark, rule) = self.named_marks.get(index);
        let ball = if rule.is_split(mark) { Ball::split } else { Ball::plain };
        rule.pins(&self.view(lane, Ball::plain(0), rule.slot), mark).map(ball).ok_or_else(|| {
            Refusal::new(BAD_PINS, format!("`{mark}` cannot mark this ball")).by(rule.id)
        })
    }

    /// A ball as a move: `7`, `WORD` or `WORD:7`.
    pub fn write(&self, ball: Ball) -> String {
        match (self.word(ball), ball.pins) {
            (None, pins) => pins.to_string(),
            (Some(word), 0) => word.into(),
            (Some(word), pins) => format!("{word}:{pins}"),
        }
    }

    /// How a ball that is about to be bowled is written on a sheet.
    pub fn mark(&self, lane: &Lane, ball: Ball) -> String {
        if let Some(rule) = self.special_move(ball) {
            let name = rule.mark().map_or(rule.word().into(), String::from);
            return if ball.pins == 0 { name } else { format!("{name}:{}", ball.pins) };
        }
        if ball.word == Some(Word::Split) {
            // A rule's own mark, or a second digit, could make `S8` read as something else.
            let short = format!("S{}", ball.pins);
            let resolved = self.read_joined_marks(&short).first().map(|&m| self.resolve(lane, m));
            return if resolved == Some(Ok(ball)) { short } else { self.write(ball) };
        }
        let pins = self.counts_as(lane, ball);
        let clears_the_rack = pins == self.standing(lane);
        match lane.rack.len() {
            _ if pins == 0 => "-".into(),
            0 if clears_the_rack => "X".into(),
            1 if clears_the_rack => "/".into(),
            _ => pins.to_string(),
        }
    }
}
