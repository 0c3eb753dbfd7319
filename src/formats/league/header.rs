//! Tells a row of headings from a row of games.

use bowling::Bowling;

use super::content::{self, Content};
use super::heading::Heading;
use super::layout::Column;
use super::records::Record;

pub(super) struct Header {
    pub record: Record,
    pub headings: Vec<Heading>,
}

impl Header {
    pub fn new(record: Record) -> Self {
        Self { headings: record.cells().map(Heading::read).collect(), record }
    }

    /// The columns with this heading.
    pub fn all(&self, heading: Heading) -> Vec<usize> {
        self.matching(|other| other == heading)
    }

    pub fn matching(&self, test: impl Fn(Heading) -> bool) -> Vec<usize> {
        (0..self.headings.len()).filter(|&column| test(self.headings[column])).collect()
    }

    /// The number and the column of each numbered heading of one kind, in the order of play.
    pub fn numbered(&self, wanted: Option<Column>) -> Vec<(usize, usize)> {
        let (mut found, mut place) = (Vec::new(), None);
        for (column, &heading) in self.headings.iter().enumerate() {
            // A frame's heading may be merged over several cells.
            let goes_on = heading == Heading::Extra || self.record.cell(column).is_empty();
            place = match heading {
                Heading::Numbered { kind, number, ball } if kind == wanted => Some((number, ball)),
                _ => place.filter(|_| goes_on),
            };
            found.extend(place.map(|place| (place, column)));
        }
        found.sort();
        found.into_iter().map(|((number, _), column)| (number, column)).collect()
    }
}

/// Whether `row` is a header. One known word is not enough, since a bowler may be called Player.
/// Headings that are all unknown make a header only if it `is_first`, with no game above it. A
/// title is narrower than the `width` of the rows below it.
pub(super) fn is_header(bowling: &Bowling, row: &Record, width: usize, is_first: bool) -> bool {
    let words = row.filled().filter(|cell| !cell.contains(char::is_numeric)).map(Heading::read);
    let known = Vec::from_iter(
        words.filter(|word| !matches!(word, Heading::Unknown | Heading::Numbered { .. })),
    );
    if known.is_empty() && !is_first {
        return false;
    }
    let looks_like_play = |cell: &&str| match (Content::of(bowling, cell), Heading::read(cell)) {
        // `6/2` and `G1` could be marks too, and `B12` a blind score.
        (Content::Marks, Heading::Is(_)) => false,
        (
            Content::Marks | Content::Missed,
            Heading::Numbered { kind: Some(_), number: ..=50, .. },
        ) => !cell.contains(char::is_alphabetic),
        (content, _) => content.is_play(),
    };
    let play = Vec::from_iter(row.filled().filter(looks_like_play));
    let has_no_play = play.is_empty() || counts_from_one(&play);
    match known[..] {
        [Heading::Is(Column::Name)] if row.width() > 1 => has_no_play,
        [] | [_] => has_no_play && row.width() >= width,
        // Among known words, a stray `X` or `2026` is one more heading.
        _ if known.contains(&Heading::Is(Column::Name))
            && matches!(play[..], [stray] if stray.len() <= 4) =>
        {
            true
        }
        _ => has_no_play,
    }
}

/// Whether cells that could be balls are headings instead, as `1,2,3` and `1-1,1-2,2-1` are.
fn counts_from_one(cells: &[&str]) -> bool {
    let number = |cell: &&str| content::number(cell.split(['-', '.', ' ']).next()?);
    let runs = Vec::from_iter(cells.chunk_by(|a, b| number(a) == number(b)));
    runs.len() > 1 && runs.iter().zip(1..).all(|(run, due)| number(&run[0]) == Some(due))
}

/// The one row that two rows of headings make, where each frame has `1,2` under it.
pub(super) fn merged(bowling: &Bowling, upper: &Record, lower: &Record) -> Option<Record> {
    let is_a_ball = |cell: &str| {
        matches!(Heading::read(cell), Heading::Numbered { number: 1..=4, ball: 0, .. })
    };
    let is_a_word = |cell: &str| {
        matches!(Heading::read(cell), Heading::Is(_) | Heading::Scratch | Heading::Extra)
    };
    let frames = bowling.frames();
    let is_below = (frames..lower.filled().count()).contains(&upper.filled().count())
        && lower.filled().all(|cell| is_a_ball(cell) || is_a_word(cell))
        && lower.filled().filter(|cell| is_a_ball(cell)).count() > frames;
    let cell = |column| match (upper.cell(column), lower.cell(column)) {
        ("", below) if is_a_word(below) => below,
        (above, _) => above,
    };
    let row =
        is_below.then(|| Record::new(upper.line, (0..lower.width().max(upper.width())).map(cell)));
    row.filter(|row| is_header(bowling, row, 0, true))
}
