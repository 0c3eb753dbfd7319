//! Balls as they are written: counts of pins, or the marks of a score sheet.

use super::ball::Ball;
use super::lane::{Lane, Rules};
use super::{BAD_PINS, Bowling};
use kernel::text;
use kernel::{Error, Refusal};

#[derive(Clone, Copy)]
pub(super) enum Mark {
    Pins(u8),
    Special(Ball),
    Strike,
    Spare,
    /// The index of a mark that a rule has named.
    Named(usize),
    Unknown(char),
}

impl Bowling {
    /// Reads a game, whole or in progress: `10 7 3 9 0`, or `X 7/ 9-`.
    ///
    /// A line is counts of pins if it holds only fouls, special moves and numbers no greater than a
    /// full rack. A special move is read as a number from 128 up.
    pub fn read_line(&self, line: &str) -> Result<Vec<u8>, Error> {
        let mut balls = Vec::new();
        self.rules.read_on(&mut Lane::default(), &mut balls, line)?;
        Ok(balls)
    }

    /// A warning, if the line holds a `10` that is read as two marks.
    pub(crate) fn doubt(&self, line: &str) -> Option<String> {
        let tens = line.split([' ', ',', ';', '|']).filter(|word| *word == "10").count();
        let is_ten = |mark: &&Mark| matches!(mark, Mark::Pins(10));
        (tens > 0 && self.rules.marks(line).iter().filter(is_ten).count() < tens)
            .then(|| "the line is read as marks, so `10` is a 1 and a miss; a strike is X".into())
    }
}

impl Rules {
    /// Bowls the balls written in `line`, and adds them to `balls`.
    pub fn read_on(&self, lane: &mut Lane, balls: &mut Vec<u8>, line: &str) -> Result<(), Error> {
        for mark in self.marks(line) {
            let place = format!("frame {}", self.frame_number(lane));
            let ball = self.resolve(lane, mark).map_err(|refusal| match mark {
                Mark::Unknown(_) => Error::Input(refusal.reason).at(&place),
                _ => Error::from(refusal).at(&place),
            })?;
            *lane = self.after(lane, ball)?;
            balls.push(self.number(ball));
        }
        Ok(())
    }

    pub fn marks(&self, line: &str) -> Vec<Mark> {
        // A word processor turns the marks `1/2` into a fraction.
        let line = text::bare(line).replace('½', "1/2").replace('¼', "1/4").replace('¾', "3/4");
        let is_gap = |c: char| c.is_whitespace() || ",;|".contains(c);
        let words = || line.split(is_gap).filter(|word| !word.is_empty());
        let whole = |word: &str| match word {
            "F" | "f" => Some(self.letter('F')),
            _ => self.count(word).map(Mark::Pins).or_else(|| self.special(word).map(Mark::Special)),
        };
        words().map(whole).collect::<Option<_>>().unwrap_or_else(|| {
            let of_word = |word| {
                self.special(word)
                    .map_or_else(|| self.run_of_marks(word), |ball| vec![Mark::Special(ball)])
            };
            words().flat_map(of_word).collect()
        })
    }

    fn count(&self, word: &str) -> Option<u8> {
        word.parse().ok().filter(|&pins: &u8| pins <= self.full && pins.to_string() == word)
    }

    /// Reads `WORD`, `WORD:PINS` or `MARK:PINS`.
    fn special(&self, typed: &str) -> Option<Ball> {
        let (name, pins) = typed.split_once(':').unwrap_or((typed, "0"));
        let special = self.specials.iter().position(|rule| {
            let is_marked = |mark: char| name.eq_ignore_ascii_case(mark.encode_utf8(&mut [0; 4]));
            name.eq_ignore_ascii_case(rule.word()) || rule.mark().is_some_and(is_marked)
        })?;
        Some(Ball { pins: self.count(pins)?, special: Some(special) })
    }

    /// What a capital letter stands for. A rule's own mark comes first.
    fn letter(&self, letter: char) -> Mark {
        match self.specials.iter().position(|rule| rule.mark() == Some(letter)) {
            Some(special) => Mark::Special(Ball { pins: 0, special: Some(special) }),
            None if "GF".contains(letter) => Mark::Pins(0),
            None => Mark::Unknown(letter),
        }
    }

    /// Reads marks with nothing between them, such as `X7/`.
    fn run_of_marks(&self, word: &str) -> Vec<Mark> {
        if word.contains(':') {
            return vec![Mark::Unknown(':')];
        }
        // Where no ball can count 1, that digit can only begin a larger number.
        let has_teens = self.full > 10 && !self.rack.allows(&[], 1);
        let mut marks = Vec::new();
        let mut rest = word;
        while let Some(c) = rest.chars().next() {
            if let Some((index, after)) = self.named.strip(rest) {
                marks.push(Mark::Named(index));
                rest = after;
                continue;
            }
            rest = &rest[c.len_utf8()..];
            let next_digit = rest.bytes().next().filter(u8::is_ascii_digit);
            marks.push(match (c.to_ascii_uppercase(), next_digit) {
                ('X', _) => Mark::Strike,
                ('/', _) => Mark::Spare,
                ('-', _) => Mark::Pins(0),
                ('1', Some(digit)) if has_teens => {
                    rest = &rest[1..];
                    Mark::Pins(10 + digit - b'0')
                }
                ('0'..='9', _) => Mark::Pins(c as u8 - b'0'),
                // A split is circled, bracketed, or has an S before it.
                ('①'..='⑳', _) => Mark::Pins((c as u32 - '①' as u32) as u8 + 1),
                ('S' | '(', Some(_)) | (')', _) => continue,
                (letter, _) => match self.letter(letter) {
                    Mark::Unknown(_) => Mark::Unknown(c),
                    mark => mark,
                },
            });
        }
        marks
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
                let marks = ["X", "/", "-", "G", "F"].into_iter().chain(self.named.names());
                let marks = text::joined(marks, " ");
                return refuse(&format!("`{c}` is neither a count of pins nor a mark ({marks})"));
            }
            _ if self.is_over(lane) => return Err(Refusal::game_over()),
            Mark::Strike if !lane.rack.is_empty() => {
                return refuse("a strike is the first ball at a rack; a spare is /");
            }
            Mark::Spare if lane.rack.is_empty() => {
                return refuse("a spare cannot be the first ball at a rack");
            }
            Mark::Strike | Mark::Spare => Ball { pins: self.standing(lane), special: None },
            Mark::Pins(pins) => Ball { pins, special: None },
            Mark::Named(mark) => Ball { pins: self.pins_of_named_mark(lane, mark)?, special: None },
            Mark::Special(ball) => ball,
        };
        self.check(lane, ball).map(|()| ball)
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
        if let Some(rule) = ball.special.map(|special| &self.specials[special]) {
            let name = rule.mark().map_or(rule.word().into(), String::from);
            return if ball.pins == 0 { name } else { format!("{name}:{}", ball.pins) };
        }
        match (self.counted(lane, ball, |_, _| ()), lane.rack.len()) {
            (0, _) => "-".into(),
            (ball, 0) if ball == self.standing(lane) => "X".into(),
            (ball, 1) if ball == self.standing(lane) => "/".into(),
            (ball, _) => ball.to_string(),
        }
    }
}
