//! What the computer looks at in a position. What those *features* are worth under a set's rules, it
//! finds out by playing: see `kernel::learning`.
//!
//! | file | holds |
//! | --- | --- |
//! | [`mobility`] | a first guess at each piece's worth, from how it moves |
//! | [`habits`] | what the rules are seen to do in a few random games |
//! | [`geometry`] | the board as each side sees it |
//! | [`tables`] | the list of features. Start here. |
//! | [`survey`] | which of them a position has |

mod geometry;
pub(crate) mod habits;
pub(crate) mod mobility;
mod survey;
mod tables;

use kernel::learning::{Layout, Tutor};

use self::geometry::Geometry;
use self::habits::Habits;
use self::mobility::Worths;
use self::tables::Tables;
use crate::Chess;

/// All that the computer knows of one rule set.
pub(crate) struct Knowledge {
    pub worths: Worths,
    pub habits: Habits,
    geometry: Geometry,
    tables: Tables,
    pub tutor: Tutor<Chess>,
}

impl Knowledge {
    /// It is worked out when it is first needed, so that counting moves does not wait for it.
    pub fn of(chess: &Chess) -> &Self {
        chess.cache.get_or_init(|| {
            let worths = Worths::new(chess);
            let habits = Habits::new(chess, &worths);
            let (geometry, mut layout) = (Geometry::new(chess), Layout::default());
            let tables = Tables::new(chess, &worths, &habits, &geometry, &mut layout);
            Self { worths, habits, geometry, tables, tutor: Tutor::new(layout) }
        })
    }
}
