//! [`Chess`]: a set's rules and tables, and how they find and make the moves of one [`Board`].
//!
//! | file | holds |
//! | --- | --- |
//! | [`asking`] | putting a question to a rule |
//! | [`plain`] | the slow and obvious way to find the legal moves. Start here. |
//! | [`generate`] | the fast way, which must give the same |
//! | [`legality`], [`other_checks`], [`protection`] | checks along lines; checks by rules; pieces that cannot be captured |
//! | [`special`], [`placing`] | special moves; drops and neutral pieces |
//! | [`make_move`] | the steps of one move, and the rules that each step asks |
//! | [`endings`] | the rules that end a game |
//! | [`quick_key`] | a position's hash key |
//! | [`perft`], [`bulk_count`] | counting moves many plies deep |

mod asking;
mod bulk_count;
pub(crate) mod endings;
mod generate;
mod legality;
pub(crate) mod make_move;
mod other_checks;
pub(crate) mod perft;
mod placing;
mod plain;
mod protection;
pub(crate) mod quick_key;
mod special;

use kernel::cache::Cache;
use kernel::{Error, Monitor, RuleSet};

use crate::roles::installed::Rules;
use crate::roles::traits::*;
use crate::tables::bulk_counter::BulkCounter;
use crate::tables::features::Features;
use crate::tables::pieces::Pieces;
use crate::tables::protection::Protections;
use crate::tables::square_names::SquareNames;
use crate::{Board, Shape, Square};

/// A game of chess under one rule set: it lists, reads, makes and explains moves.
///
/// Get one from [`RuleSet::evaluator`]. It holds no position; that is a [`State`](crate::State).
pub struct Chess {
    pub(crate) rules: Rules,
    /// Whether the board fits in 8 by 8, and so a set of squares in one word.
    pub(crate) is_small: bool,
    /// Hears of a script that fails.
    pub(crate) monitor: Monitor,
    pub(crate) pieces: Pieces,
    pub(crate) protections: Protections,
    pub(crate) features: Features,
    /// A faster way to count moves, if the rules allow it.
    pub(crate) counter: Option<Box<BulkCounter>>,
    /// The starting positions of the first few seeds.
    pub(crate) starts: Vec<Board>,
    pub(crate) warnings: Vec<Error>,
    pub(crate) notation: SquareNames,
    pub(crate) cache: Cache,
}

impl Chess {
    pub(crate) fn new(set: &RuleSet, shape: Shape) -> Result<Self, Error> {
        let notation_rule = set.one::<dyn Notation>()?;
        let rules = Rules::new(set, shape)?;
        let notation = SquareNames::new(&notation_rule, rules.shape)?;
        let pieces = Pieces::new(set, &rules)?;
        let protections = Protections::new(set, &rules, &pieces);
        let features = Features::new(&rules, &pieces, &protections);
        let counter = BulkCounter::new(&rules, &pieces, &protections, &features);
        let mut chess = Self {
            rules,
            is_small: shape.is_small(),
            monitor: set.monitor(),
            pieces,
            protections,
            features,
            counter,
            starts: Vec::new(),
            warnings: Vec::new(),
            notation,
            cache: Cache::default(),
        };
        chess.tabulate_steady_protections();
        Ok(chess)
    }

    /// Whether the starting position depends on the seed.
    pub fn shuffles(&self) -> bool {
        self.rules.setup.shuffles()
    }

    /// `the knight on c3`.
    pub(crate) fn describe(&self, board: &Board, square: Square) -> String {
        let name =
            board.get(square).map_or(self.rules.neutral_name(), |piece| self.pieces.name(piece));
        format!("the {name} on {}", self.notation.write(square))
    }
}
