//! The layouts that rows may have when no header says: names and a date, then perhaps some numbers
//! that count games or frames, then the games, and perhaps a total.

use super::content::Content;
use super::layout::Column::{self, *};
use super::layout::Layout;

const COUNTERS: [&[Column]; 5] =
    [&[], &[Game], &[Date, Game], &[FrameNumber], &[Game, FrameNumber]];

/// Every such layout, the plainest first.
pub(super) fn layouts(contents: &[Content], frames: usize) -> Vec<Layout> {
    let play = || (0..contents.len()).filter(|&column| contents[column].is_play());
    let texts = Vec::from_iter((0..contents.len()).filter(|&at| contents[at] == Content::Text));
    // A number before the name is a place or a week.
    let first = play().find(|column| texts.first() < Some(column)).or(play().next());
    let (Some(first), Some(last)) = (first, play().next_back()) else { return Vec::new() };
    let (before, after): (Vec<_>, Vec<_>) = texts.iter().partition(|&&column| column < first);
    let mut names = Vec::from_iter(before.iter().map(|&column| vec![column]));
    match before.len() {
        0 => names.extend(after.last().map(|&column| vec![column]).into_iter().chain([Vec::new()])),
        1 => {}
        _ => names.push(before),
    }

    let mut layouts = Vec::new();
    for middle in games(&contents[first..=last], frames) {
        for names in &names {
            let kind = |column: usize| match contents[column] {
                _ if (first..=last).contains(&column) => middle[column - first],
                _ if names.contains(&column) => Name,
                Content::Date => Date,
                _ => Skip,
            };
            layouts.push(Layout::new((0..contents.len()).map(kind).collect(), frames));
        }
    }
    layouts
}

/// Each way to read a run of columns that hold numbers and marks.
fn games(contents: &[Content], frames: usize) -> Vec<Vec<Column>> {
    let mut ways = Vec::new();
    for counters in COUNTERS.into_iter().filter(|counters| counters.len() < contents.len()) {
        let (counted, rest) = contents.split_at(counters.len());
        if !counted.iter().all(|content| matches!(content, Content::Count | Content::Number)) {
            continue;
        }
        // Before balls, two numbers are far more often balls than a week and a game.
        if counters.contains(&Date) && rest.contains(&Content::Count) {
            continue;
        }
        let has_a_total = rest.len() > 1 && rest.ends_with(&[Content::Number]);
        for total in [&[][..], &[Total]].into_iter().take(1 + usize::from(has_a_total)) {
            let games = &rest[..rest.len() - total.len()];
            let mut kinds = match games.len() {
                _ if games.contains(&Content::Line) => vec![Line],
                1 if counters.contains(&FrameNumber) => vec![Frame, Ball, Earned, Running],
                1 if games == [Content::Count] => vec![Ball, Frame],
                1 => vec![Line, Frame],
                count if count < frames => vec![Box],
                count if count == frames => vec![Line, Earned, Running],
                count if count < 2 * frames => vec![Line, Ball],
                _ => vec![Line, Box, Ball],
            };
            // A score is not taken for a game's number, and one game has no total.
            if games.iter().all(|content| content.may_be_a_score())
                && !counted.contains(&Content::Number)
                && games.len() > total.len()
                && games != [Content::Line]
            {
                kinds.insert(0, Score);
            }
            ways.extend(
                kinds.iter().map(|&kind| [counters, &vec![kind; games.len()], total].concat()),
            );
        }
    }
    ways
}
