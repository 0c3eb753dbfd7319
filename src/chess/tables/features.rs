//! Which kinds of work a set's rules need. The hot loops test these flags, so that a set pays only
//! for the roles that it has.

use super::pieces::Pieces;
use super::protection::Protections;
use crate::roles::installed::Rules;

pub(crate) struct Features {
    /// Whether some rule fills pockets, or drops pieces from them.
    pub has_pockets: bool,
    /// Whether some rule is told of each move once it is made.
    pub watches_moves: bool,
    /// Whether some move puts a piece on the board.
    pub has_placements: bool,
    /// Whether a piece may be dropped in its promoted form.
    pub drops_promoted: bool,
    /// Whether marks or effects may change the board as the pieces move.
    pub has_side_effects: bool,
    /// Whether some line passes through or captures its own side.
    pub has_own_side_lines: bool,
    /// Whether some rule removes moves once they are listed.
    pub filters_moves: bool,
    /// Whether some special move gives check.
    pub has_special_checks: bool,
    /// Whether the only way to know if a move leaves the royal piece in check is to make it.
    pub tests_every_move: bool,
}

impl Features {
    pub fn new(rules: &Rules, pieces: &Pieces, protections: &Protections) -> Self {
        let has_special_checks = rules.specials.iter().any(|rule| rule.gives_check());
        let has_unsteady_protection = protections.royal_rules().any(|rule| !rule.is_steady());
        Self {
            has_pockets: !rules.pockets.is_empty()
                || !rules.drops.is_empty()
                || rules.specials.iter().any(|rule| rule.uses_the_pocket()),
            watches_moves: !rules.rememberers.is_empty()
                || !rules.marks.is_empty()
                || !rules.pockets.is_empty()
                || !rules.turns.is_empty(),
            has_placements: !rules.drops.is_empty() || rules.neutral.is_some(),
            drops_promoted: rules.drops.iter().any(|rule| rule.drops_promoted()),
            has_side_effects: !rules.marks.is_empty() || !rules.effects.is_empty(),
            has_own_side_lines: pieces.all_kinds().any(|kind| kind.tables.involves_own_side()),
            filters_moves: !rules.restrictions.is_empty() || !rules.checks.is_empty(),
            has_special_checks,
            tests_every_move: has_special_checks || has_unsteady_protection,
        }
    }
}
