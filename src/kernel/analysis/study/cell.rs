//! One combination of values, and what was found for it.

use serde_json::value::RawValue;

use crate::question::Reading;
use crate::{Error, Value};

pub(super) struct Cell {
    /// One for each axis.
    pub values: Vec<Value>,
    pub reading: Result<Reading, Error>,
    /// What the figure should be here, if the study has an aim.
    pub wanted: Option<f64>,
    /// The values and the whole answer. It is kept as text, which takes far less room.
    pub json: Box<RawValue>,
}

impl Cell {
    /// Its reading, if that can be relied on.
    pub fn sure(&self) -> Option<&Reading> {
        self.reading.as_ref().ok().filter(|reading| !reading.is_a_guess)
    }

    /// How far its figure is above the aim.
    pub fn miss(&self) -> Option<f64> {
        Some(self.sure()?.estimate.value - self.wanted?)
    }

    /// Whether more time might give a better answer.
    pub fn is_unfinished(&self) -> bool {
        match &self.reading {
            Ok(reading) => reading.is_a_guess,
            Err(error) => matches!(error, Error::OutOfTime { .. }),
        }
    }

    /// Why it has no sure figure, or else what to know about that.
    pub fn remark(&self) -> String {
        match &self.reading {
            Ok(reading) if reading.is_a_guess => "not proven".into(),
            Ok(reading) => reading.remark.clone().unwrap_or_default(),
            Err(Error::OutOfTime { .. }) => "the time ran out".into(),
            Err(error) => error.to_string(),
        }
    }
}
