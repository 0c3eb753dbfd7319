//! From a rule set to the evaluator.

use std::sync::OnceLock;

use crate::roles::board::MARKS;
use crate::roles::layers;
use crate::roles::moves::PLACED;
use crate::roles::traits::*;
use crate::search::Worth;
use crate::tables::bulk_count::Counter;
use crate::tables::pieces::Kind;
use crate::tables::protection::Protections;
use crate::{Board, Shape, Spelling};
use kernel::memories::{Memories, Slot, WithMemory};
use kernel::{Error, Installed, Monitor, RuleSet};
use kernel::{limits, text};

/// The evaluator for a set of chess rules.
pub struct Chess {
    /// For each colour, in the order of `movements`.
    pub(crate) kinds: [Vec<Kind>; 2],
    /// Each letter's index in `movements`.
    pub(crate) indices: [Option<u8>; 32],
    /// The royal piece's letter, and the rule that makes it so.
    pub(crate) royalty: Option<(char, &'static str)>,
    pub(crate) protections: Protections,
    /// A quicker way to count moves, if the rules allow it.
    pub(crate) counter: Option<Box<Counter>>,
    pub(crate) shape: Shape,
    pub(crate) spelling: Spelling,
    pub(crate) notation: &'static str,
    pub(crate) setup: Installed<dyn Setup>,
    /// The different starting positions of the first few seeds.
    pub(crate) starts: Vec<Board>,
    pub(crate) warnings: Vec<Error>,
    pub(crate) monitor: Monitor,
    /// What the pieces are worth, once a search has needed to know.
    pub(crate) worth: OnceLock<Worth>,
    pub(crate) movements: Vec<Installed<dyn Movement>>,
    pub(crate) modifiers: Vec<Installed<dyn Modifier>>,
    pub(crate) specials: Vec<WithMemory<dyn SpecialMove>>,
    pub(crate) drops: Vec<WithMemory<dyn DropMove>>,
    pub(crate) neutral: Option<WithMemory<dyn Neutral>>,
    pub(crate) effects: Vec<WithMemory<dyn Effect>>,
    pub(crate) restrictions: Vec<WithMemory<dyn Restriction>>,
    pub(crate) memories: Memories,
    /// The one that stands in for a tally comes first.
    pub(crate) rememberers: Vec<WithMemory<dyn Remember>>,
    pub(crate) has_tally: bool,
    pub(crate) marks: Vec<Signed>,
    pub(crate) pockets: Vec<WithMemory<dyn Pocket>>,
    pub(crate) has_pockets: bool,
    pub(crate) turns: Vec<WithMemory<dyn ExtraTurn>>,
    pub(crate) endings: Vec<WithMemory<dyn Ending>>,
    pub(crate) impasses: Vec<WithMemory<dyn Impasse>>,
    pub(crate) draws: Vec<WithMemory<dyn Draw>>,
    pub(crate) claims: Vec<WithMemory<dyn Claim>>,
    /// A bit for the letter of each piece that counts as a pawn.
    pub(crate) pawns: u32,
    /// Whether some rule is told of each move once it is made.
    pub(crate) watches_moves: bool,
    /// Whether some move puts a piece on the board.
    pub(crate) has_placements: bool,
    /// Whether marks or effects may change the board as the pieces move.
    pub(crate) has_side_effects: bool,
    /// Whether some line passes through or captures its own side.
    pub(crate) has_unusual_lines: bool,
    /// Whether some special move gives check.
    pub(crate) has_special_checks: bool,
    /// Whether only making a move can tell if it leaves the royal piece attacked.
    pub(crate) tests_every_move: bool,
}

impl Chess {
    pub(crate) fn compile(set: &RuleSet) -> Result<Self, Error> {
        let notation = set.one::<dyn Notation>()?;
        let shape = match set.all::<dyn Layout>().pop() {
            Some(rule) => Shape::new(rule.squares())
                .ok_or_else(|| Error::contract(rule.id, "a board needs a square"))?,
            None => Shape::WHOLE,
        };
        let (tally_memory, tally_ending) = layers::tally(set).unzip();
        let rememberers = Vec::from_iter(tally_memory.into_iter().chain(set.all()));
        let memories = Memories::new(&rememberers, |rule| rule.size(), u32::BITS)?;
        let mut chess = Self {
            kinds: Default::default(),
            indices: [None; 32],
            royalty: set
                .all::<dyn Royalty>()
                .pop()
                .map(|rule| (rule.letter().to_ascii_uppercase(), rule.id)),
            protections: Protections::default(),
            counter: None,
            shape,
            spelling: notation.spelling(),
            notation: notation.id,
            setup: set.one()?,
            starts: Vec::new(),
            warnings: Vec::new(),
            monitor: set.monitor(),
            worth: OnceLock::new(),
            movements: Vec::new(),
            modifiers: set.all(),
            specials: memories.give(set.all()),
            drops: memories.give(set.all()),
            neutral: memories.give(set.all()).pop(),
            effects: memories.give(set.all()),
            restrictions: memories.give(set.all()),
            has_tally: tally_ending.is_some(),
            rememberers: memories.give(rememberers),
            marks: signed(memories.give(set.all()))?,
            pockets: memories.give(set.all()),
            has_pockets: false,
            turns: memories.give(set.all()),
            endings: memories.give(tally_ending.into_iter().chain(set.all()).collect()),
            impasses: memories.give(set.all()),
            draws: memories.give(set.all()),
            claims: memories.give(set.all()),
            memories,
            pawns: 0,
            watches_moves: false,
            has_placements: false,
            has_side_effects: false,
            has_unusual_lines: false,
            has_special_checks: false,
            tests_every_move: false,
        };
        if !chess.spelling.is_clear(shape) {
            return Err(Error::contract(notation.id, "two files, or two ranks, have one name"));
        }
        limits::check("special moves", chess.specials.len(), usize::from(PLACED - 1))?;
        set.all().into_iter().try_for_each(|rule| chess.add_piece(rule))?;
        if chess.movements.is_empty() {
            return Err(set.lacks::<dyn Movement>());
        }
        set.all().iter().try_for_each(|rule| chess.add_promotion(rule))?;
        chess.add_threats()?;
        let shelter = layers::shelter(set, chess.royalty.map(|(letter, _)| letter));
        chess
            .add_protections(chess.memories.give(shelter.into_iter().chain(set.all()).collect()))?;
        chess.choose_shortcuts();
        chess.starts = chess.sample_starts();
        chess.checked_start(0)?;
        chess.warnings = chess.pieces_left_off(set);
        Ok(chess)
    }

    /// Notes which work the set's rules need, so that it pays for no other.
    fn choose_shortcuts(&mut self) {
        self.has_special_checks = self.specials.iter().any(|rule| rule.gives_check());
        self.tests_every_move =
            self.has_special_checks || self.protections.royal_rules().any(|rule| !rule.is_steady());
        self.has_pockets = !self.pockets.is_empty() || !self.drops.is_empty();
        self.has_placements = !self.drops.is_empty() || self.neutral.is_some();
        self.has_side_effects = !self.marks.is_empty() || !self.effects.is_empty();
        self.watches_moves = !self.rememberers.is_empty()
            || !self.marks.is_empty()
            || !self.pockets.is_empty()
            || !self.turns.is_empty();
        self.counter = Counter::new(self);
        if self.has_tally {
            // Its ending reads `Board::tally`, which needs no copy of the board.
            self.endings[0].slot = Slot::NONE;
        }
    }

    pub(crate) fn remembers(&self, memory: Memory) -> bool {
        self.specials.iter().any(|rule| rule.memory() == Some(memory))
    }
}

/// A rule that marks pieces, with the index of its sign.
type Signed = (usize, WithMemory<dyn Mark>);

/// Pairs each rule with the index of its sign, which no other may have.
fn signed(rules: Vec<WithMemory<dyn Mark>>) -> Result<Vec<Signed>, Error> {
    let mut signed: Vec<Signed> = Vec::new();
    for rule in rules {
        let Some(index) = MARKS.iter().position(|&sign| sign == rule.sign()) else {
            let signs = text::joined(MARKS, " ");
            return Err(Error::contract(rule.id, format!("a mark's sign is one of {signs}")));
        };
        if let Some((_, other)) = signed.iter().find(|(other, _)| *other == index) {
            return Err(Error::conflict(
                other.id,
                rule.id,
                format!("what `{}` marks", rule.sign()),
            ));
        }
        signed.push((index, rule));
    }
    Ok(signed)
}
