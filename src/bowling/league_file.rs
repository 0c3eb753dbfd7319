//! A league's sheet, as a spreadsheet saves it.

use std::io::Read;

use super::lane::Lane;
use super::{Bowling, INCOMPLETE};
use crate::kernel::{limits, lines, text};
use crate::{Error, Refusal};

const NAME_HEADINGS: &str = "name bowler player bowler-name player-name bowlers";
const LINE_HEADINGS: &str = "line marks frames balls rolls pins sheet score-sheet throws";

pub(super) struct Row {
    pub line: u64,
    pub name: String,
    pub score: Result<u32, Error>,
}

/// What a header says of the columns.
struct Header {
    name: usize,
    /// Where the balls are, if the headings tell.
    balls: Vec<usize>,
    /// Whether each of those columns is one frame.
    by_frame: bool,
    width: usize,
}

type Record = (u64, Vec<String>);

pub(super) fn read(bowling: &Bowling, file: impl Read) -> Result<Vec<Row>, Error> {
    let whole = lines::read_all(file)?;
    // The separator is the one that gives a header, or else the most games.
    let readings = [b'\t', b';', b','].map(|separator| rows(bowling, records(&whole, separator)));
    let quality = |(has_header, rows): &(bool, Vec<Row>)| {
        (*has_header, rows.iter().filter(|r| r.score.is_ok()).count())
    };
    match readings.into_iter().max_by_key(quality) {
        Some((_, rows)) if !rows.is_empty() => Ok(rows),
        _ => Err(Error::Input("there are no games in the file".into())),
    }
}

/// The rows that hold anything, each with its line.
fn records(whole: &str, separator: u8) -> Vec<Record> {
    let records = whole.lines().zip(1..).filter_map(|(line, number)| {
        // A line at a time, so that a stray quote spoils only its own row.
        let mut reader = csv::ReaderBuilder::new();
        let mut reader = reader
            .delimiter(separator)
            .has_headers(false)
            .buffer_capacity(256)
            .from_reader(line.trim_start_matches(' ').as_bytes());
        let tidy = |cell: &str| {
            text::joined(cell.trim().trim_matches(['"', '“', '”']).split_whitespace(), " ")
        };
        let cells: Vec<String> = reader.records().next()?.ok()?.iter().map(tidy).collect();
        let is_comment = cells[0].starts_with('#') || cells[0].starts_with("sep=");
        (!is_comment && line.contains(char::is_alphanumeric)).then_some((number, cells))
    });
    records.collect()
}

/// Whether there is a header, and the rows. What stands above a header, and is no game, is a title.
fn rows(bowling: &Bowling, records: Vec<Record>) -> (bool, Vec<Row>) {
    let (mut header, mut rows) = (None, Vec::new());
    for (line, cells) in records {
        if let Some(found) = Header::read(&cells, bowling.rules.frames) {
            if header.replace(found).is_none() {
                rows.retain(|row: &Row| row.score.is_ok());
            }
            continue;
        }
        let column = header.as_ref().map_or(0, |header| header.name);
        let name = cells.get(column).cloned().unwrap_or_default();
        let score = match &header {
            _ if name.is_empty() => Err(Error::Input("the row names no bowler".into())),
            Some(header) if !header.balls.is_empty() => header.score(bowling, &cells),
            _ => guess(bowling, &cells[column + 1..]),
        };
        let score = limits::check("characters in a name", name.chars().count(), limits::NAME_CHARS)
            .and(score);
        rows.push(Row { line, name, score });
    }
    (header.is_some(), rows)
}

fn is_among(words: &str, heading: &str) -> bool {
    words.split(' ').any(|word| word == heading)
}

impl Header {
    fn read(cells: &[String], frames: usize) -> Option<Self> {
        let headings: Vec<String> = cells.iter().map(|cell| text::slug(cell)).collect();
        let name = headings.iter().position(|heading| is_among(NAME_HEADINGS, heading))?;
        let columns = |test: &dyn Fn(&str) -> bool| {
            (0..cells.len()).filter(|&c| test(&headings[c])).collect::<Vec<_>>()
        };
        let numbered = |prefixes: &[&str]| {
            columns(&|heading| {
                let word = heading.trim_end_matches(|c: char| c.is_ascii_digit());
                word.len() < heading.len() && prefixes.contains(&word.trim_end_matches('-'))
            })
        };
        let (of_frames, of_balls) =
            (numbered(&["", "f", "frame"]), numbered(&["b", "r", "ball", "roll"]));
        let by_frame = of_balls.is_empty() && of_frames.len() == frames;
        let mut balls = [of_frames, of_balls].concat();
        if balls.is_empty() {
            balls = columns(&|heading| is_among(LINE_HEADINGS, heading));
            balls.truncate(1);
        }
        balls.sort();
        // A bowler may be called Player; a header has some other heading in words, or counts up.
        let is_header = cells.len() > 1
            && (headings.iter().enumerate().any(|(c, h)| {
                c != name && h.contains(|l: char| l.is_alphabetic() && !"xgfs".contains(l))
            }) || balls
                .iter()
                .zip(1..)
                .all(|(&c, number)| headings[c].ends_with(&number.to_string()))
                && balls.len() > 1);
        let width = headings.iter().rposition(|heading| !heading.is_empty())? + 1;
        is_header.then_some(Self { name, balls, by_frame, width })
    }

    fn score(&self, bowling: &Bowling, cells: &[String]) -> Result<u32, Error> {
        let mut chosen: Vec<String> =
            self.balls.iter().map(|&c| cells.get(c).cloned().unwrap_or_default()).collect();
        // Balls with commas between them, or the last frame's extra ones, run on past the header.
        if let Some(last) =
            chosen.last_mut().filter(|_| self.balls.last() == Some(&(self.width - 1)))
        {
            *last = text::joined(cells.iter().skip(self.width - 1), " ");
        }
        if self.by_frame { score(bowling, &chosen) } else { score(bowling, &[chosen.join(" ")]) }
    }
}

/// Scores cells that no heading explains: a game, perhaps after its number.
fn guess(bowling: &Bowling, cells: &[String]) -> Result<u32, Error> {
    let whole = score(bowling, &[cells.join(" ")]);
    let Some((_, rest)) = cells.split_first().filter(|(first, _)| first.parse::<u8>().is_ok())
    else {
        return whole;
    };
    let is_one_cell = rest.iter().filter(|cell| !cell.is_empty()).count() == 1;
    match (whole, score(bowling, &[rest.join(" ")])) {
        (_, numbered) if is_one_cell => numbered,
        (Ok(_), Ok(_)) => Err(Error::Input(
            "the second cell may be a ball or the game's number; add a header".into(),
        )),
        (Err(_), Ok(numbered)) => Ok(numbered),
        (whole, Err(_)) => whole,
    }
}

/// Scores a whole game, in one part or in a part for each frame.
fn score(bowling: &Bowling, parts: &[String]) -> Result<u32, Error> {
    let (rules, mut lane) = (&bowling.rules, Lane::default());
    for (part, number) in parts.iter().zip(1..) {
        rules.read_on(&mut lane, &mut Vec::new(), part)?;
        let is_one_frame = lane.ended == number && lane.frames.len() == number;
        if number < parts.len() && !is_one_frame {
            return Err(Error::Input(format!("`{}` is not one whole frame", text::excerpt(part)))
                .at(format!("frame {number}")));
        }
    }
    if !rules.is_over(&lane) {
        let refusal = Refusal::new(INCOMPLETE, "the balls run out before the game ends");
        return Err(Error::from(refusal).at(format!("frame {}", rules.frame_number(&lane))));
    }
    Ok(rules.total(&lane))
}
