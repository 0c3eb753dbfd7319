//! One bowler's score sheet. `engine/sheet.rs` fills it in, and `notation/picture.rs` prints it.

use kernel::{Best, Points, scriptable, text};
use serde::Serialize;

/// One bowler's score sheet, for a game that is finished or in progress.
#[scriptable(shown = format!("a sheet of {}", this.total))]
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Sheet {
    /// The total so far: what the frames have earned, plus the adjustments. It may be below zero.
    #[script(alias = "score")]
    pub total: Points,
    /// Whether this bowler's game is over.
    pub complete: bool,
    /// The highest total that the game can still end on.
    pub max_possible: Points,
    /// The lowest total that the game can still end on, if there is no mishap such as a foul.
    pub min_possible: Points,
    /// How many frames are finished. The last is finished only after its extra balls.
    pub finished: usize,
    /// The points that belong to no frame, such as a head start, each with the id of its rule.
    #[serde(serialize_with = "text::write_pairs", skip_serializing_if = "Vec::is_empty")]
    pub adjustments: Vec<(&'static str, Points)>,
    /// What the rules remember about this bowler, in words.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
    /// The frames that have begun.
    pub frames: Vec<SheetFrame>,
    /// How many frames the whole game has.
    #[serde(skip)]
    pub(crate) length: usize,
    /// Every rule's memory, packed together.
    #[serde(skip)]
    pub(crate) memories: u32,
    #[serde(skip)]
    pub(crate) best: Best,
}

/// One frame of a [`Sheet`].
#[scriptable(shown = this.marks.concat())]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SheetFrame {
    /// What each ball knocked down, before any rule counted it as something else. Void balls are
    /// left out, and the last frame holds the extra balls too.
    pub balls: Vec<u8>,
    /// How each ball is written, such as `X` or `7`. Void balls are included.
    pub marks: Vec<String>,
    /// What the frame has earned so far.
    pub points: Points,
    /// The running total up to and including this frame, without the adjustments.
    pub total: Points,
    /// Whether no later ball can change what the frame is worth.
    pub settled: bool,
    /// The id of each rule that gave it points, with those points.
    #[serde(serialize_with = "text::write_pairs")]
    pub rules: Vec<(&'static str, Points)>,
    /// How many balls it took to knock down every pin, if they all fell: 1 for a strike, 2 for a
    /// spare.
    pub cleared_in: Option<usize>,
}
