//! What the `score` command says of a line, and of a league's sheet.

use std::collections::BTreeSet;
use std::io::Read;

use serde_json::json;

use super::{BadRow, Bowling, Handicap, League};
use kernel::text;
use kernel::{Error, Remark, Report};

pub(super) fn of_line(bowling: &Bowling, typed: &str) -> Result<Report, Error> {
    let sheet = bowling.sheet_of(0, &bowling.read_line(typed)?)?;
    let mut report = Report::new(&sheet, &sheet);
    if let Some(doubt) = bowling.doubt(typed) {
        report.warnings.push(Remark::new(None, doubt));
    }
    Ok(report)
}

pub(super) fn of_league(
    bowling: &Bowling,
    file: &mut dyn Read,
    options: &[(&str, &str)],
) -> Result<Report, Error> {
    let league = bowling.league(file, handicap(options)?)?;
    let (warnings, errors) = (remarks(&league.warnings), remarks(&league.bad_rows));
    let mut report = Report::table(json!(league), move || rows(&league));
    (report.warnings, report.errors) = (warnings, errors);
    Ok(report)
}

fn handicap(options: &[(&str, &str)]) -> Result<Handicap, Error> {
    let mut handicap = Handicap::default();
    for &(name, value) in options {
        let field = match name {
            "basis" => &mut handicap.basis,
            "percent" => &mut handicap.percent,
            _ => return Err(Error::unknown("option", name, ["basis", "percent"])),
        };
        *field = value.parse().map_err(|_| {
            Error::Input(format!("`{name}` takes a whole number, not `{}`", text::excerpt(value)))
        })?;
    }
    Ok(handicap)
}

fn remarks(rows: &[BadRow]) -> Vec<Remark> {
    let remark = |BadRow { line, name, error }: &BadRow| {
        let text = if name.is_empty() { error.clone() } else { format!("{name}: {error}") };
        Remark::new(Some(*line), text)
    };
    rows.iter().map(remark).collect()
}

fn rows(league: &League) -> Vec<Vec<String>> {
    let numbers: BTreeSet<_> = league.bowlers.iter().flat_map(|bowler| &bowler.numbers).collect();
    let mut heading = vec!["Bowler".to_owned()];
    heading.extend(numbers.iter().map(|number| format!("Game {number}")));
    heading.extend(["Series", "Average", "Handicap", "With handicap"].map(String::from));
    let rows = league.bowlers.iter().map(|bowler| {
        let game = |number: &&u32| {
            bowler.numbers.binary_search(number).map(|index| bowler.games[index].to_string())
        };
        let mut row = vec![bowler.name.clone()];
        row.extend(numbers.iter().map(|number| game(number).unwrap_or_default()));
        row.extend(
            [bowler.series, bowler.average, bowler.handicap, bowler.handicap_series]
                .map(|n| n.to_string()),
        );
        row
    });
    std::iter::once(heading).chain(rows).collect()
}
