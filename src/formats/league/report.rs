//! What the `score` command prints for a league's sheet.

use std::collections::{BTreeSet, HashMap};
use std::io::Read;

use bowling::Bowling;
use kernel::{Error, Format, Game, Points, Remark, Report, inventory, text};
use serde_json::json;

use super::results::{BadRow, Bowler, Handicap};
use super::series;

inventory::submit!(Format::scores::<Bowling>(report));

/// A table with no more cells than this is printed in full, even if most of them are empty.
const SMALL_TABLE: usize = 10_000;
/// With a `width`, the table is one for a screen of so many characters.
const OPTIONS: [&str; 4] = ["basis", "percent", "columns", "width"];

fn report(game: &Game, file: &mut dyn Read, options: &[(&str, &str)]) -> Result<Report, Error> {
    let bowling: &Bowling = game.evaluator().expect("the format is registered for bowling");
    let (mut handicap, mut columns) = (Handicap::default(), None);
    let mut width = None;
    for &(name, value) in options {
        let number = || {
            let reason = format!("`{name}` takes a whole number, not `{}`", text::excerpt(value));
            value.parse::<u16>().map_err(|_| Error::Input(reason))
        };
        match name {
            "basis" => handicap.basis = number()?,
            "percent" => handicap.percent = number()?,
            "columns" => columns = Some(value),
            "width" => width = Some(number()?.into()),
            _ => return Err(Error::unknown("option", name, OPTIONS)),
        }
    }
    let league = series::read(bowling, file, handicap, columns)?;
    let [notes, warnings, errors] =
        [&league.notes, &league.warnings, &league.bad_rows].map(|rows| remarks(rows));
    let mut report = Report::table(json!(league), move || match width {
        Some(width) => summary(&league.bowlers, width),
        None => every_game(&league.bowlers),
    });
    (report.notes, report.warnings, report.errors) = (notes, warnings, errors);
    report.notes.extend(bowling.notes_on_a_score());
    Ok(report)
}

fn remarks(rows: &[BadRow]) -> Vec<Remark> {
    let remark = |BadRow { line, name, error }: &BadRow| {
        let text = if name.is_empty() { error.clone() } else { format!("{name}: {error}") };
        Remark::new(Some(*line), text)
    };
    rows.iter().map(remark).collect()
}

/// How a table shows the games.
enum GameColumns {
    /// Each under its number.
    Numbered(Vec<u32>),
    /// Each bowler's from the left, in so many columns.
    InOrder(usize),
    /// Only how many there are.
    Counted,
}

impl GameColumns {
    /// The fullest form that does not make a large table of mostly empty cells.
    fn of(bowlers: &[Bowler]) -> Self {
        let games: usize = bowlers.iter().map(|bowler| bowler.games.len()).sum();
        let fits =
            |columns: usize| columns.saturating_mul(bowlers.len()) <= SMALL_TABLE.max(4 * games);
        let numbers: BTreeSet<_> = bowlers.iter().flat_map(|b| b.numbers.iter().copied()).collect();
        let longest = bowlers.iter().map(|bowler| bowler.games.len()).max().unwrap_or(0);
        if fits(numbers.len()) {
            Self::Numbered(numbers.into_iter().collect())
        } else if fits(longest) {
            Self::InOrder(longest)
        } else {
            Self::Counted
        }
    }

    fn headings(&self) -> Vec<String> {
        match self {
            Self::Numbered(numbers) => numbers.iter().map(|n| format!("Game {n}")).collect(),
            Self::InOrder(columns) => (1..=*columns).map(|n| format!("Game {n}")).collect(),
            Self::Counted => vec!["Games".into()],
        }
    }

    fn cells(&self, bowler: &Bowler) -> Vec<String> {
        let cell = |index: Option<usize>| {
            index.and_then(|index| bowler.games.get(index)).map_or(String::new(), Points::to_string)
        };
        match self {
            Self::Numbered(numbers) => {
                numbers.iter().map(|n| cell(bowler.numbers.binary_search(n).ok())).collect()
            }
            Self::InOrder(columns) => (0..*columns).map(Some).map(cell).collect(),
            Self::Counted => vec![bowler.games.len().to_string()],
        }
    }
}

/// Each bowler's name, with their team if another has the same name.
fn names(bowlers: &[Bowler]) -> Vec<String> {
    let mut counts = HashMap::new();
    bowlers.iter().for_each(|b| *counts.entry(b.name.to_lowercase()).or_insert(0) += 1);
    let name = |Bowler { name, team, .. }: &Bowler| match counts[&name.to_lowercase()] {
        _ if name.is_empty() => "(no name)".into(),
        1 => name.clone(),
        _ => format!("{name} ({team})"),
    };
    bowlers.iter().map(name).collect()
}

/// The table for a spreadsheet.
fn every_game(bowlers: &[Bowler]) -> Vec<Vec<String>> {
    let games = GameColumns::of(bowlers);
    let sums = ["Series", "Average", "Handicap", "With handicap"].map(String::from);
    let mut rows = vec![[vec!["Bowler".into()], games.headings(), sums.into()].concat()];
    for (bowler, name) in bowlers.iter().zip(names(bowlers)) {
        let sums = [bowler.series, bowler.average, bowler.handicap, bowler.handicap_series];
        let sums = sums.map(|sum| sum.to_string());
        rows.push([vec![name], games.cells(bowler), sums.into()].concat());
    }
    rows
}

/// The table for a screen: the averages first, and then the games if they fit in `width`.
fn summary(bowlers: &[Bowler], width: usize) -> Vec<Vec<String>> {
    let table = |games: GameColumns| {
        let sums = ["Bowler", "Average", "Handicap", "Series", "With handicap"].map(String::from);
        let mut rows = vec![[sums.into(), games.headings()].concat()];
        for (bowler, name) in bowlers.iter().zip(names(bowlers)) {
            let sums = [bowler.average, bowler.handicap, bowler.series, bowler.handicap_series];
            let sums = sums.map(|sum| sum.to_string());
            rows.push([vec![name], sums.into(), games.cells(bowler)].concat());
        }
        rows
    };
    let full = table(GameColumns::of(bowlers));
    let fits = text::columns("<>", &full).lines().take(1).all(|line| line.len() <= width);
    if fits { full } else { table(GameColumns::Counted) }
}
