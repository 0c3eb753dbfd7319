//! Adds up each bowler's games: their series, their average and their handicap.

use std::collections::HashSet;
use std::io::Read;

use bowling::Bowling;
use kernel::{Error, Points, limits, text};

use super::file;
use super::games::Game;
use super::grouping::{grouped, name_key};
use super::layout::Layout;
use super::results::{BadRow, Bowler, Handicap, League};

/// Scores a sheet. `columns` may state the layout, as `--columns` does.
pub(super) fn read(
    bowling: &Bowling,
    file: impl Read,
    handicap: Handicap,
    columns: Option<&str>,
) -> Result<League, Error> {
    let layout = columns.map(|typed| Layout::parse(typed, bowling.frames())).transpose();
    let layout = layout.map_err(|error| error.at("--columns"))?;
    let mut league = League::default();
    let mut games = file::read(bowling, file, layout.as_ref(), &mut league)?;
    // A team or a date may be written once, in a cell that is merged down its rows.
    let (mut team, mut date) = (String::new(), String::new());
    for game in &mut games {
        for (own, above) in [(&mut game.team, &mut team), (&mut game.date, &mut date)] {
            if own.is_empty() { own.clone_from(above) } else { above.clone_from(own) }
        }
    }
    for games in grouped(games.iter(), |game| (name_key(&game.name), name_key(&game.team))) {
        league.add_bowler(&games, bowling.head_start(0), handicap);
    }
    for remarks in [&mut league.bad_rows, &mut league.warnings, &mut league.notes] {
        remarks.sort_by_key(|row| row.line);
    }
    Ok(league)
}

impl League {
    /// Scores a CSV file of bowlers and their games.
    pub fn read(bowling: &Bowling, file: impl Read, handicap: Handicap) -> Result<Self, Error> {
        read(bowling, file, handicap, None)
    }

    pub(super) fn note(&mut self, line: u64, text: String) {
        self.notes.push(BadRow { line, name: String::new(), error: text });
    }

    fn add_bowler(&mut self, all: &[&Game], head_start: Points, handicap: Handicap) {
        let (name, team) = (all[0].name.clone(), all[0].team.clone());
        let remark =
            |game: &Game, error| BadRow { line: game.lines[0], name: text::excerpt(&name), error };
        if let Err(error) =
            limits::check("characters in a name", name.chars().count(), limits::NAME_CHARS)
        {
            return self.bad_rows.push(remark(all[0], error.to_string()));
        }
        // Numbers begin again on each date.
        let mut seen = HashSet::new();
        let mut numbered = all.iter().filter_map(|game| Some((game, game.number?)));
        if let Some((game, number)) =
            numbered.find(|(game, number)| !seen.insert((&game.date, *number)))
            && !name.is_empty()
        {
            let warning = format!(
                "there is another game {number} by this name; every row counts, in the file's order"
            );
            self.warnings.push(remark(game, warning));
        }
        // The file's numbers are used only if every game has a different one.
        let is_numbered =
            HashSet::<u32>::from_iter(all.iter().filter_map(|game| game.number)).len() == all.len();
        let (mut scores, mut missed) = (Vec::new(), Vec::new());
        for (game, position) in all.iter().zip(1..) {
            let number = game.number.filter(|_| is_numbered).unwrap_or(position);
            match &game.score {
                Ok(Some(score)) => scores.push((number, score + head_start)),
                Ok(None) => missed.push(game),
                Err(error) => self.bad_rows.push(remark(game, error.to_string())),
            }
            self.warnings.extend(game.warning.clone().map(|warning| remark(game, warning)));
        }
        if let Some(first) = missed.first() {
            let note =
                format!("the average leaves out {}", text::counted(missed.len(), "missed game"));
            self.notes.push(remark(first, note));
        }
        if scores.is_empty() {
            return;
        }
        scores.sort();
        let (numbers, games): (Vec<u32>, Vec<Points>) = scores.into_iter().unzip();
        let (series, count) = (games.iter().sum::<Points>(), games.len() as Points);
        let average = series.div_euclid(count);
        let handicap = handicap.for_average(average);
        let handicap_series = series + count * handicap;
        self.bowlers.push(Bowler {
            name,
            team,
            games,
            numbers,
            series,
            average,
            handicap,
            handicap_series,
        });
    }
}
