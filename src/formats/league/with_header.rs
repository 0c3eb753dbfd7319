//! The layouts that a header allows. A heading such as `Pins` or `1` can mean several things, and
//! each makes a layout.

use super::content::Content::{self, Count, Marks, Missed, Number, Text};
use super::header::Header;
use super::heading::Heading::{self, Is, Numbered, Unknown};
use super::layout::Column::{self, *};
use super::layout::Layout;
use super::without_header;

/// Every such layout, the plainest first. `contents` is what each column holds.
pub(super) fn layouts(header: &Header, contents: &[Content], frames: usize) -> Vec<Layout> {
    let is_unknown = |heading: &Heading| matches!(heading, Unknown | Numbered { kind: None, .. });
    let sheet = Sheet { header, contents, frames };
    if header.headings.iter().all(is_unknown) && contents.contains(&Text) {
        // The bowlers may be down the side, or along the top.
        let across = sheet.layout(Bowler, &sheet.find(&[Unknown], &[Number]));
        let mut layouts = without_header::layouts(contents, frames);
        layouts.extend(Some(across).filter(|layout| layout.play.len() > 1));
        return layouts;
    }
    // Balls come before scores, since they say more.
    let games = first_filled([
        sheet.numbered(Some(Box)),
        sheet.numbered(Some(Ball)),
        sheet.numbered(Some(Frame)),
        sheet.whole_games(),
        sheet.numbered(None),
        sheet.parts_of_games(),
        sheet.under_other_headings(),
    ]);
    let named = games.iter().flat_map(|layout| sheet.with_names(layout));
    named.flat_map(|layout| sheet.with_totals(layout)).collect()
}

struct Sheet<'a> {
    header: &'a Header,
    contents: &'a [Content],
    frames: usize,
}

impl Sheet<'_> {
    /// The columns that have one of these headings, and hold one of these things.
    fn find(&self, headings: &[Heading], contents: &[Content]) -> Vec<usize> {
        let mut columns = self.header.matching(|heading| headings.contains(&heading));
        columns.retain(|&column| contents.contains(&self.contents[column]));
        columns
    }

    /// A layout with games of this `kind` in the columns `play`, which are in the order of play. It
    /// has no names or total yet.
    fn layout(&self, kind: Column, play: &[usize]) -> Layout {
        let last_game = self.header.all(Is(Game)).pop();
        let of = |(column, heading): (usize, &Heading)| match *heading {
            _ if play.contains(&column) => kind,
            Is(Game) if Some(column) == last_game => Game,
            Is(known @ (Team | Date)) => known,
            // `Ball` may head the make of the ball.
            Is(known @ (FrameNumber | BallNumber)) if self.contents[column].is_play() => known,
            _ => Skip,
        };
        Layout::in_order(
            self.header.headings.iter().enumerate().map(of).collect(),
            play,
            self.frames,
        )
    }

    /// The games are under numbered headings of one kind: `F1B1`, `B1`, `F1` or `1`.
    fn numbered(&self, kind: Option<Column>) -> Vec<Layout> {
        let numbered = self.header.numbered(kind);
        let (Some((1, _)), Some(&(highest, _))) = (numbered.first(), numbered.last()) else {
            return Vec::new();
        };
        let mut columns = Vec::from_iter(numbered.iter().map(|&(_, column)| column));
        let are_frames = (self.frames..=self.frames + 2).contains(&highest);
        // `Ball 1,Ball 2,Ball 1,Ball 2` run from left to right.
        if !are_frames && columns.len() > highest {
            columns.sort();
        }
        let mut kinds = match kind {
            Some(Box | Frame) if !are_frames => return Vec::new(),
            Some(Frame) | None if are_frames => vec![Frame, Earned, Running],
            Some(Ball) | None if highest >= self.frames => vec![Ball, Box],
            _ => vec![Box],
        };
        if kind.is_none() && columns.iter().all(|&at| self.contents[at].may_be_a_score()) {
            kinds.insert(0, Score);
        }
        let mut layouts = Vec::from_iter(kinds.into_iter().map(|kind| self.layout(kind, &columns)));
        for layout in layouts.iter_mut().filter(|_| are_frames) {
            layout.play = numbered.iter().map(|&(number, column)| (column, number)).collect();
        }
        layouts
    }

    /// Each game is one cell, under a heading such as `Line` or `Game 1`.
    fn whole_games(&self) -> Vec<Layout> {
        let scores =
            self.header.matching(|h| matches!(h, Is(Score) | Numbered { kind: Some(Score), .. }));
        let lines = self.find(&[Is(Line), Is(Total), Is(Game)], &[Content::Line]);
        let mut columns = [&lines[..], &scores].concat();
        if columns.is_empty() {
            return Vec::new();
        } else if columns.len() == 1 && scores.is_empty() {
            return vec![self.layout(Line, &columns)];
        }
        // `G1,G2,G1,G2` may be two nights, or the same games again with a handicap.
        let heading = |index: usize| self.header.record.cell(columns[index]);
        let again = (2..columns.len()).find(|&index| heading(index) == heading(0));
        if let Some(again) = again {
            return vec![self.layout(Score, &columns), self.layout(Score, &columns[..again])];
        }
        columns.sort_by_key(|&column| match self.header.headings[column] {
            Numbered { number, .. } => number,
            _ => 0,
        });
        vec![self.layout(Score, &columns)]
    }

    /// One column holds each row's ball or frame, or the start of its line.
    fn parts_of_games(&self) -> Vec<Layout> {
        let is_counted =
            !self.find(&[Is(FrameNumber), Is(BallNumber)], &[Count, Number]).is_empty();
        let columns = first_filled([
            self.header.all(Is(Line)),
            self.find(&[Is(Total)], &[Count, Marks]),
            self.find(&[Is(Total)], if is_counted { &[Number] } else { &[] }),
            self.find(&[Is(FrameNumber)], &[Marks, Number]),
            self.find(&[Is(BallNumber)], &[Count, Marks]),
        ]);
        let mut kinds = [Line, Frame, Ball, Earned, Running];
        let runs_on = self.contents.len() > self.header.headings.len();
        if !runs_on && columns.iter().all(|&column| self.contents[column] == Count) {
            // If no layout is legal, the errors shown are those of the first.
            kinds = [Ball, Frame, Line, Earned, Running];
        }
        let layouts = columns.iter().flat_map(|&at| kinds.map(|kind| self.layout(kind, &[at])));
        layouts
            .filter(|each| each.has(FrameNumber) || !matches!(each.kind, Earned | Running))
            .collect()
    }

    /// The games are under `Score`, or under headings that are not known. If no column holds names,
    /// those headings are the bowlers.
    fn under_other_headings(&self) -> Vec<Layout> {
        let totals =
            self.header.matching(|heading| matches!(heading, Is(Total) | Heading::Scratch));
        let is_like_the_first =
            |&at: &usize| self.header.record.cell(at) == self.header.record.cell(totals[0]);
        let has_names = !self.find(&[Is(Name), Unknown], &[Text]).is_empty();
        let lines = self.find(&[Unknown], &[Content::Line]);
        // `First,Second,Third` may be games, though they begin like a name.
        let mut others = self.header.matching(|heading| {
            heading == Unknown
                || has_names && matches!(heading, Is(Name) | Numbered { kind: None, .. })
        });
        others.retain(|&column| {
            matches!(self.contents[column], Number | Missed | Content::Line | Content::Blank)
                && !self.header.record.cell(column).is_empty()
        });
        let unknown = self.layout(if has_names { Score } else { Bowler }, &others);
        // A heading that is not known may number the frames.
        let counters = self.find(&[Unknown], &[Count]).into_iter().flat_map(|counter| {
            [Earned, Running].map(|kind| self.layout(kind, &totals).with(FrameNumber, &[counter]))
        });
        match totals.len() {
            _ if !self.header.all(Heading::GameCount).is_empty() => Vec::new(),
            _ if has_names && !lines.is_empty() => {
                vec![self.layout(if lines.len() == 1 { Line } else { Score }, &lines)]
            }
            // With no total to check them by, numbers beside a name could be anything.
            0 => Vec::from_iter((unknown.kind == Bowler).then_some(unknown)),
            2.. if totals.iter().all(is_like_the_first) => vec![self.layout(Score, &totals)],
            1 if others.len() < 2 => {
                [self.layout(Total, &[])].into_iter().chain(counters).collect()
            }
            _ if others.len() < 2 => vec![self.layout(Total, &[])],
            _ => vec![self.layout(Total, &[]), unknown],
        }
    }

    /// `layout` with each choice of the columns that name the bowler.
    fn with_names(&self, layout: &Layout) -> Vec<Layout> {
        // `Player #` and `Last` may head numbers.
        let named = first_filled([self.find(&[Is(Name)], &[Text]), self.header.all(Is(Name))]);
        let unknown = self.find(&[Unknown], &[Text]);
        let mut games = self.header.matching(|h| matches!(h, Is(Total) | Numbered { .. }));
        games.retain(|&column| self.contents[column].is_play());
        games.extend(layout.play.iter().map(|&(column, _)| column));
        let is_among_games = |name: &usize| is_among(*name, &games);
        let choices = match (&named[..], &unknown[..]) {
            // Such a row is more than one bowler's.
            ([_, _, ..], _) if named.iter().any(is_among_games) => Vec::new(),
            ([], _) if unknown.iter().any(is_among_games) => Vec::new(),
            ([_, ..], _) => vec![named],
            // A table's first heading is often left blank.
            (_, [0, ..]) if self.header.record.cell(0).is_empty() => vec![vec![0]],
            _ => unknown.iter().map(|&at| vec![at]).chain([self.header.all(Is(Team))]).collect(),
        };
        choices.iter().map(|names| layout.with(Name, names)).collect()
    }

    /// `layout` with each choice of the column that holds the total.
    fn with_totals(&self, layout: Layout) -> Vec<Layout> {
        let series = if layout.kind == Score { Heading::Series } else { Is(Total) };
        let mut totals =
            first_filled([Heading::Scratch, series, Is(Total)].map(|h| self.header.all(h)));
        totals.retain(|&column| layout.columns[column] == Skip);
        // A total among whole games covers only some of them.
        let games = Vec::from_iter(layout.all(Score));
        let has_subtotals = totals.iter().any(|&total| is_among(total, &games));
        // Beside one frame, a score may be the frame's or the game's.
        if totals.is_empty() || has_subtotals || layout.spans_rows(self.frames) {
            return vec![layout];
        }
        totals.iter().map(|&total| layout.with(Total, &[total])).collect()
    }
}

/// Whether `column` has some of the `others` on each side.
fn is_among(column: usize, others: &[usize]) -> bool {
    others.iter().any(|&at| at < column) && others.iter().any(|&at| at > column)
}

fn first_filled<T>(lists: impl IntoIterator<Item = Vec<T>>) -> Vec<T> {
    lists.into_iter().find(|list| !list.is_empty()).unwrap_or_default()
}
