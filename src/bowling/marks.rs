//! Balls as they are written: counts of pins, or the marks of a score sheet.

use super::lane::{Lane, Rules};
use super::{BAD_PINS, Bowling};
use kernel::text;
use kernel::{Error, Refusal};

#[derive(Clone, Copy)]
pub(super) enum Mark {
    Pins(u8),
    Strike,
    Spare,
    Unknown(char),
}

impl Bowling {
    /// Reads a game, whole or in progress: `10 7 3 9 0`, or `X 7/ 9-`.
    ///
    /// A line is counts of pins if it holds only numbers no greater than a full rack.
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
            let pins = self.resolve(lane, mark).map_err(|refusal| match mark {
                Mark::Unknown(_) => Error::Input(refusal.reason).at(&place),
                _ => Error::from(refusal).at(&place),
            })?;
            self.bowl(lane, pins)?;
            balls.push(pins);
        }
        Ok(())
    }

    pub fn marks(&self, line: &str) -> Vec<Mark> {
        // A word processor turns the marks `1/2` into a fraction.
        let line = text::bare(line).replace('½', "1/2").replace('¼', "1/4").replace('¾', "3/4");
        let is_gap = |c: char| c.is_whitespace() || ",;|".contains(c);
        let count = |word: &str| {
            word.parse()
                .ok()
                .filter(|&pins: &u8| pins <= self.rack.full() && pins.to_string() == word)
        };
        if let Some(counts) = line
            .split(is_gap)
            .filter(|word| !word.is_empty())
            .map(count)
            .collect::<Option<Vec<_>>>()
        {
            return counts.into_iter().map(Mark::Pins).collect();
        }
        // Where no ball can count 1, that digit can only begin a larger number.
        let has_teens = self.rack.full() > 10 && !self.rack.allows(&[], 1);
        let (mut chars, mut marks) = (line.chars().peekable(), Vec::new());
        while let Some(c) = chars.next() {
            marks.push(match c.to_ascii_uppercase() {
                'X' => Mark::Strike,
                '/' => Mark::Spare,
                '-' | 'G' | 'F' => Mark::Pins(0),
                '1' if has_teens => Mark::Pins(
                    chars.next_if(char::is_ascii_digit).map_or(1, |c| 10 + c as u8 - b'0'),
                ),
                '0'..='9' => Mark::Pins(c as u8 - b'0'),
                '①'..='⑳' => Mark::Pins((c as u32 - '①' as u32) as u8 + 1),
                'S' | '(' if chars.peek().is_some_and(char::is_ascii_digit) => continue,
                _ if c == ')' || is_gap(c) => continue,
                _ => Mark::Unknown(c),
            });
        }
        marks
    }

    /// The pins that `mark` stands for, if that ball may be bowled now.
    pub fn resolve(&self, lane: &Lane, mark: Mark) -> Result<u8, Refusal> {
        let refuse = |reason: &str| Err(Refusal::new(BAD_PINS, reason));
        let pins = match mark {
            Mark::Unknown(c) => {
                return refuse(&format!("`{c}` is neither a count of pins nor a mark (X / - G F)"));
            }
            _ if self.is_over(lane) => return Err(Refusal::game_over()),
            Mark::Strike if !lane.rack.is_empty() => {
                return refuse("a strike is the first ball at a rack; a spare is /");
            }
            Mark::Spare if lane.rack.is_empty() => {
                return refuse("a spare cannot be the first ball at a rack");
            }
            Mark::Strike | Mark::Spare => self.standing(lane),
            Mark::Pins(pins) => pins,
        };
        self.check(lane, pins).map(|()| pins)
    }

    /// How a ball that is about to be bowled is written on a sheet.
    pub fn mark(&self, lane: &Lane, pins: u8) -> String {
        match (self.counted(lane, pins), lane.rack.len()) {
            (0, _) => "-".into(),
            (ball, 0) if ball == self.standing(lane) => "X".into(),
            (ball, 1) if ball == self.standing(lane) => "/".into(),
            (ball, _) => ball.to_string(),
        }
    }
}
