//! A league's sheet, as a spreadsheet saves it.

use std::cell::OnceCell;
use std::io::Read;

use super::lane::Lane;
use super::{Bowling, INCOMPLETE};
use kernel::{Error, Refusal};
use kernel::{limits, lines, text};

const NAME_HEADINGS: &str = "name bowler player bowler-name player-name bowlers full-name \
                             first-name last-name surname";
const GAME_HEADINGS: &str = "game game-# game-no game-no. game-number";
const LINE_HEADINGS: &str = "line marks frames balls rolls pins sheet score-sheet throws";

pub(super) struct Row {
    pub line: u64,
    pub name: String,
    /// Which of the bowler's games the row says that it is.
    pub number: Option<u16>,
    pub score: Result<u32, Error>,
    pub doubt: Option<String>,
}

/// What a header says of the columns.
struct Header {
    names: Vec<usize>,
    number: Option<usize>,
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
    // One row that scores only after its second cell shows that the cell is a game's number.
    let is_numbered = OnceCell::new();
    let needs_number = |(_, cells): &Record| {
        let scores_from = |first: usize| {
            cells.get(first..).is_some_and(|rest| score(bowling, &[rest.join(" ")]).is_ok())
        };
        cells.get(1).is_some_and(|cell| cell.parse::<u8>().is_ok())
            && scores_from(2)
            && !scores_from(1)
    };
    let (mut header, mut rows) = (None, Vec::new());
    for (line, cells) in &records {
        if let Some(found) = Header::read(cells, bowling.rules.frames) {
            if header.replace(found).is_none() {
                rows.retain(|row: &Row| row.score.is_ok());
            }
            continue;
        }
        let columns = header.as_ref().map_or(&[0][..], |header| &header.names);
        let name = text::joined(columns.iter().filter_map(|&column| cells.get(column)), " ")
            .trim()
            .to_owned();
        let rest = cells.get(columns[columns.len() - 1] + 1..).unwrap_or_default();
        let number = header.as_ref().and_then(|header| cells.get(header.number?)?.parse().ok());
        let (number, score, balls) = match &header {
            _ if name.is_empty() => {
                (None, Err(Error::Input("the row names no bowler".into())), String::new())
            }
            Some(header) if !header.balls.is_empty() => {
                let parts = header.parts(cells);
                (
                    number,
                    score(bowling, &parts),
                    if header.by_frame { String::new() } else { parts.concat() },
                )
            }
            _ => {
                let is_numbered = number.is_some()
                    || *is_numbered.get_or_init(|| records.iter().take(100).any(needs_number));
                let (number, score) = guess(bowling, rest, is_numbered);
                (number, score, rest[usize::from(number.is_some())..].join(" "))
            }
        };
        let score = limits::check("characters in a name", name.chars().count(), limits::NAME_CHARS)
            .and(score);
        rows.push(Row { line: *line, name, number, score, doubt: bowling.doubt(&balls) });
    }
    (header.is_some(), rows)
}

fn is_among(words: &str, heading: &str) -> bool {
    words.split(' ').any(|word| word == heading)
}

impl Header {
    fn read(cells: &[String], frames: usize) -> Option<Self> {
        let headings: Vec<String> = cells.iter().map(|cell| text::slug(cell)).collect();
        let columns = |test: &dyn Fn(&str) -> bool| {
            (0..cells.len()).filter(|&c| test(&headings[c])).collect::<Vec<_>>()
        };
        let names = columns(&|heading| is_among(NAME_HEADINGS, heading));
        let (name, number) =
            (*names.first()?, columns(&|heading| is_among(GAME_HEADINGS, heading)).pop());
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
        is_header.then_some(Self { names, number, balls, by_frame, width })
    }

    /// The row's balls, in one part or in a part for each frame.
    fn parts(&self, cells: &[String]) -> Vec<String> {
        let mut chosen: Vec<String> =
            self.balls.iter().map(|&c| cells.get(c).cloned().unwrap_or_default()).collect();
        // Balls with commas between them, or the last frame's extra ones, run on past the header.
        if let Some(last) =
            chosen.last_mut().filter(|_| self.balls.last() == Some(&(self.width - 1)))
        {
            *last = text::joined(cells.iter().skip(self.width - 1), " ");
        }
        if self.by_frame { chosen } else { vec![chosen.join(" ")] }
    }
}

/// Scores cells that no heading explains: a game, perhaps after its number.
fn guess(
    bowling: &Bowling,
    cells: &[String],
    is_numbered: bool,
) -> (Option<u16>, Result<u32, Error>) {
    let whole = score(bowling, &[cells.join(" ")]);
    let is_a_game =
        |cell: &&String| cell.len() > 2 && score(bowling, std::slice::from_ref(cell)).is_ok();
    if whole.is_err() && cells.iter().filter(is_a_game).count() > 1 {
        return (
            None,
            Err(Error::Input("the row holds several games; give each a row of its own".into())),
        );
    }
    let Some((number, rest)) =
        cells.split_first().and_then(|(first, rest)| Some((first.parse().ok()?, rest)))
    else {
        return (None, whole);
    };
    let is_one_cell = rest.iter().filter(|cell| !cell.is_empty()).count() == 1;
    match (whole, score(bowling, &[rest.join(" ")])) {
        (_, numbered) if is_numbered || is_one_cell => (Some(number), numbered),
        (Ok(_), Ok(_)) => (
            None,
            Err(Error::Input(
                "the second cell may be a ball or the game's number; add a header".into(),
            )),
        ),
        (Err(_), Ok(numbered)) => (Some(number), Ok(numbered)),
        (whole, Err(_)) => (None, whole),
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
    Ok(rules.total(&lane).max(0) as u32)
}
