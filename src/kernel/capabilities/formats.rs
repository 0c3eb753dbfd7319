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
    pub(crate) game: &'static str,
    pub(crate) records: Option<&'static dyn RecordFormat>,
    pub(crate) scores: Option<ScoreFile>,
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

    pub(crate) fn of(game: &str) -> impl Iterator<Item = &'static Self> {
        inventory::iter::<Self>().filter(move |format| format.game == game)
    }

    /// The game whose records have this file extension, and their format.
    #[doc(hidden)]
    pub fn for_extension(extension: &str) -> Option<(&'static str, &'static dyn RecordFormat)> {
        let mut all = inventory::iter::<Self>().filter_map(|it| Some((it.game, it.records?)));
        all.find(|(_, format)| format.extension().eq_ignore_ascii_case(extension))
    }
}
