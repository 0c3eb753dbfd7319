//! The rules of one set, sorted by role.

use kernel::memories::{Memories, Slot, WithMemory, first_words};
use kernel::{Error, Installed, RuleSet, limits, text};

use super::grid::{self, LONGEST_SIDE, QUARTER_SIDE};
use super::moves::PLACED;
use super::quarter::MARKS;
use super::traits::*;
use crate::{Board, Colour, Piece, Shape, Squares};

/// The installed rules, each list in the set's order. Those that are compiled into tables are kept
/// with their tables: see [`Pieces`](crate::tables::pieces::Pieces) and
/// [`Protections`](crate::tables::protection::Protections).
pub(crate) struct Rules {
    /// What the [`Layout`] answered.
    pub shape: Shape,
    /// See [`Monitor::is_lenient`](kernel::Monitor::is_lenient).
    pub is_lenient: bool,
    pub setup: Installed<dyn Setup>,
    pub modifiers: Vec<Installed<dyn Modifier>>,
    pub checks: Vec<WithMemory<dyn Check>>,
    pub specials: Vec<WithMemory<dyn SpecialMove>>,
    pub drops: Vec<WithMemory<dyn DropMove>>,
    pub neutral: Option<WithMemory<dyn Neutral>>,
    pub effects: Vec<WithMemory<dyn Effect>>,
    pub restrictions: Vec<WithMemory<dyn Restriction>>,
    /// Where each rule's memory is packed.
    pub memories: Memories,
    /// Each side's memories before the first move.
    pub first_memories: [u32; 2],
    /// If the set has a tally, its rule comes first here and in `endings`.
    pub rememberers: Vec<WithMemory<dyn Remember>>,
    /// See [`Board::tally_bits`].
    tally_bits: u8,
    pub marks: Vec<Signed>,
    pub pockets: Vec<WithMemory<dyn Pocket>>,
    pub turns: Vec<WithMemory<dyn ExtraTurn>>,
    pub endings: Vec<WithMemory<dyn Ending>>,
    pub impasses: Vec<WithMemory<dyn Impasse>>,
    pub draws: Vec<WithMemory<dyn Draw>>,
    pub tie_breaks: Vec<WithMemory<dyn TieBreak>>,
    pub claims: Vec<WithMemory<dyn Claim>>,
}

impl Rules {
    pub fn new(set: &RuleSet, shape: Shape) -> Result<Self, Error> {
        let rememberers = tally_first(set.all())?;
        let tally = rememberers.first().filter(|rule| rule.is_tally());
        let tally_bits = tally.map_or(0, |rule| (rule.size().next_power_of_two() - 1) as u8);
        let tally_id = tally.map(|rule| rule.id);
        let mut endings = set.all::<dyn Ending>();
        endings.sort_by_key(|rule| Some(rule.id) != tally_id);
        let memories = Memories::new(&rememberers, |rule| rule.size(), u32::BITS)?;
        let rememberers = memories.attach(rememberers);
        let mut endings = memories.attach(endings);
        if let Some(ending) = endings.first_mut().filter(|rule| Some(rule.id) == tally_id) {
            // Every board shows the tally, so none need be copied to show this rule its memory.
            ending.slot = Slot::NONE;
        }
        let rules = Self {
            shape,
            is_lenient: set.monitor().is_lenient(),
            setup: set.one()?,
            modifiers: set.all(),
            checks: memories.attach(set.all()),
            specials: memories.attach(set.all()),
            drops: memories.attach(set.all()),
            neutral: memories.attach(set.all()).pop(),
            effects: memories.attach(set.all()),
            restrictions: memories.attach(set.all()),
            tally_bits,
            first_memories: first_words(&rememberers, |rule, side| rule.first(Colour::BOTH[side]))?,
            rememberers,
            marks: signed(memories.attach(set.all()))?,
            pockets: memories.attach(set.all()),
            turns: memories.attach(set.all()),
            endings,
            impasses: memories.attach(set.all()),
            draws: memories.attach(set.all()),
            tie_breaks: memories.attach(set.all()),
            claims: memories.attach(set.all()),
            memories,
        };
        limits::check("special moves", rules.specials.len(), usize::from(PLACED - 1))?;
        Ok(rules)
    }

    /// The squares to which the modifiers confine `piece`.
    pub fn region(&self, piece: Piece) -> Squares {
        self.modifiers
            .iter()
            .fold(self.shape.squares(), |region, rule| region & rule.confines(piece))
    }

    /// What the [`Setup`] answers.
    pub fn placement(&self, seed: u64) -> String {
        grid::within(self.shape.is_small(), || self.setup.placement(seed))
    }

    /// Whether some special move needs a FEN to keep this part of the game's past.
    pub fn remembers(&self, memory: Memory) -> bool {
        self.specials.iter().any(|rule| rule.memory() == Some(memory))
    }

    /// The rule whose memory is the tally.
    pub fn tally(&self) -> Option<&WithMemory<dyn Remember>> {
        self.rememberers.first().filter(|_| self.tally_bits != 0)
    }

    /// A board with no piece, on which each rule has its first memory.
    pub fn empty_board(&self) -> Board {
        let (tally_bits, memories) = (self.tally_bits, self.first_memories);
        Board { tally_bits, memories, ..Board::empty(self.shape) }
    }

    /// The [stage](super::view) of the drops and the neutral piece, which share one. Each special
    /// move has a stage before it, and each restriction has one after it.
    #[inline(always)]
    pub fn placing_stage(&self) -> usize {
        self.specials.len()
    }

    /// Each restriction, with its stage.
    #[inline(always)]
    pub fn staged_restrictions(
        &self,
    ) -> impl Iterator<Item = (usize, &WithMemory<dyn Restriction>)> {
        (self.placing_stage() + 1..).zip(&self.restrictions)
    }

    /// The neutral piece is named after its rule's place. Without such a rule, it is a wall.
    pub fn neutral_name(&self) -> &'static str {
        self.neutral.as_ref().map_or("wall", |rule| rule.fills)
    }

    pub fn neutral_glyph(&self) -> char {
        self.neutral.as_ref().map_or('■', |rule| rule.glyph())
    }

    /// What the rules remember of `side`, in words, to show beside its name.
    pub fn notes(&self, board: &Board, side: Colour) -> Vec<String> {
        let word = board.memories[side as usize];
        self.rememberers.iter().filter_map(|rule| rule.describe(rule.slot.get(word))).collect()
    }
}

/// The board that the set's [`Layout`] gives.
pub(crate) fn ask_shape(set: &RuleSet) -> Result<Shape, Error> {
    let Some(rule) = set.all::<dyn Layout>().pop() else { return Ok(Shape::whole(QUARTER_SIDE)) };
    let (files, ranks) = rule.files_and_ranks();
    if files.max(ranks) > LONGEST_SIDE {
        let fault = format!("a board has at most {LONGEST_SIDE} files and {LONGEST_SIDE} ranks");
        return Err(Error::contract(rule.id, fault));
    }
    let squares = grid::within(files.max(ranks) <= QUARTER_SIDE, || rule.squares());
    Shape::new(squares & Squares::rectangle(files, ranks))
        .ok_or_else(|| Error::contract(rule.id, "a board needs a square"))
}

/// Puts the tally first, of which a FEN can hold only one.
fn tally_first(
    mut rules: Vec<Installed<dyn Remember>>,
) -> Result<Vec<Installed<dyn Remember>>, Error> {
    rules.sort_by_key(|rule| !rule.is_tally());
    match &rules[..] {
        [first, second, ..] if second.is_tally() => {
            Err(Error::conflict(first.id, second.id, "the tally"))
        }
        [first, ..] if first.is_tally() && first.size() > 256 => {
            Err(Error::contract(first.id, "a tally's size is at most 256"))
        }
        _ => Ok(rules),
    }
}

/// A rule that marks pieces, with the index of its sign in [`MARKS`].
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
