//! A game's file formats. They register themselves as rules do, so an engine names none.

use std::io::Read;

use crate::{Error, Evaluator, Game, RecordFormat, Report};

/// Scores the file of `score --file`. Each option is a flag's name and its value.
pub type ScoreFile = fn(&Game, &mut dyn Read, &[(&str, &str)]) -> Result<Report, Error>;

/// One of a game's file formats. A game has at most one of each kind.
///
/// ```text
/// inventory::submit!(Format::records::<Nim>(&OneLine));
/// ```
pub struct Format {
    game: &'static str,
    records: Option<&'static dyn RecordFormat>,
    scores: Option<ScoreFile>,
}

inventory::collect!(Format);

impl Format {
    /// Files of whole games of `E`, such as PGN.
    pub const fn records<E: Evaluator>(format: &'static dyn RecordFormat) -> Self {
        Self { game: E::NAME, records: Some(format), scores: None }
    }

    /// Files that are scored under the rules of `E`, such as a league's sheet.
    pub const fn scores<E: Evaluator>(score: ScoreFile) -> Self {
        Self { game: E::NAME, records: None, scores: Some(score) }
    }

    fn of(game: &str) -> impl Iterator<Item = &'static Self> {
        inventory::iter::<Self>().filter(move |format| format.game == game)
    }

    /// The game whose records have this file extension, and their format.
    #[doc(hidden)]
    pub fn for_extension(extension: &str) -> Option<(&'static str, &'static dyn RecordFormat)> {
        let mut all = inventory::iter::<Self>().filter_map(|it| Some((it.game, it.records?)));
        all.find(|(_, format)| format.extension().eq_ignore_ascii_case(extension))
    }
}

impl Game {
    /// The game's own file format for whole games, if it has one.
    pub fn records(&self) -> Option<&'static dyn RecordFormat> {
        Format::of(self.set().game()).find_map(|format| format.records)
    }

    /// Scores a file, such as a league's sheet. Each option is a name and its value.
    pub fn score_file(
        &self,
        mut file: impl Read,
        options: &[(&str, &str)],
    ) -> Result<Report, Error> {
        let game = self.set().game();
        let score = Format::of(game).find_map(|format| format.scores).ok_or_else(|| {
            Error::Unsupported(format!("{game} has no files to score; try `replay`"))
        })?;
        self.checked(score(self, &mut file, options))
    }
}
