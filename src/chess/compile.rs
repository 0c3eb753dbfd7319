//! From a rule set to the evaluator.

use super::pieces::Kind;
use super::{
    Board, Claim, Draw, Effect, Ending, Impasse, Layout, Memory, Modifier, Movement, Notation,
};
use super::{Restriction, Royalty, Setup, Shape, Shelter, SpecialMove, Spelling, Squares, Tally};
use kernel::limits;
use kernel::{Error, Installed, RuleSet};

/// The evaluator for a set of chess rules.
pub struct Chess {
    /// For each colour, in the order of `movements`.
    pub(super) kinds: [Vec<Kind>; 2],
    /// Each letter's index in `movements`.
    pub(super) indices: [Option<u8>; 32],
    /// The royal piece's letter, and the rule that makes it so.
    pub(super) royalty: Option<(char, &'static str)>,
    /// For each square of the other royal piece, and then for none.
    pub(super) shelters: Option<Vec<Squares>>,
    pub(super) shape: Shape,
    pub(super) spelling: Spelling,
    pub(super) notation: &'static str,
    pub(super) setup: Installed<dyn Setup>,
    /// The different starting positions of the first few seeds.
    pub(super) starts: Vec<Board>,
    pub(super) warnings: Vec<Error>,
    pub(super) movements: Vec<Installed<dyn Movement>>,
    pub(super) modifiers: Vec<Installed<dyn Modifier>>,
    pub(super) specials: Vec<Installed<dyn SpecialMove>>,
    pub(super) effects: Vec<Installed<dyn Effect>>,
    pub(super) restrictions: Vec<Installed<dyn Restriction>>,
    pub(super) tally: Option<Installed<dyn Tally>>,
    pub(super) endings: Vec<Installed<dyn Ending>>,
    pub(super) impasses: Vec<Installed<dyn Impasse>>,
    pub(super) draws: Vec<Installed<dyn Draw>>,
    pub(super) claims: Vec<Installed<dyn Claim>>,
    /// A bit for the letter of each piece that counts as a pawn.
    pub(super) pawns: u32,
    /// Whether some line passes through or captures its own side.
    pub(super) has_unusual_lines: bool,
    /// Whether some special move gives check.
    pub(super) has_special_checks: bool,
}

impl Chess {
    pub(super) fn compile(set: &RuleSet) -> Result<Self, Error> {
        let notation = set.one::<dyn Notation>()?;
        let shelter = set.all::<dyn Shelter>().pop();
        let shape = match set.all::<dyn Layout>().pop() {
            Some(rule) => Shape::new(rule.squares())
                .ok_or_else(|| Error::contract(rule.id, "a board needs a square"))?,
            None => Shape::WHOLE,
        };
        let mut chess = Self {
            kinds: Default::default(),
            indices: [None; 32],
            royalty: set
                .all::<dyn Royalty>()
                .pop()
                .map(|rule| (rule.letter().to_ascii_uppercase(), rule.id)),
            shelters: shelter.map(|rule| {
                Squares::ALL.map(Some).chain([None]).map(|other| rule.squares(other)).collect()
            }),
            shape,
            spelling: notation.spelling(),
            notation: notation.id,
            setup: set.one()?,
            starts: Vec::new(),
            warnings: Vec::new(),
            movements: Vec::new(),
            modifiers: set.all(),
            specials: set.all(),
            effects: set.all(),
            restrictions: set.all(),
            tally: set.all().pop(),
            endings: set.all(),
            impasses: set.all(),
            draws: set.all(),
            claims: set.all(),
            pawns: 0,
            has_unusual_lines: false,
            has_special_checks: false,
        };
        chess.has_special_checks = chess.specials.iter().any(|rule| rule.gives_check());
        limits::check("special moves", chess.specials.len(), u8::MAX.into())?;
        set.all().into_iter().try_for_each(|rule| chess.add_piece(rule))?;
        if chess.movements.is_empty() {
            return Err(set.lacks::<dyn Movement>());
        }
        set.all().iter().try_for_each(|rule| chess.add_promotion(rule))?;
        chess.add_threats()?;
        chess.starts = chess.sample_starts();
        chess.checked_start(0)?;
        chess.warnings = chess.pieces_left_off(set);
        Ok(chess)
    }

    pub(super) fn remembers(&self, memory: Memory) -> bool {
        self.specials.iter().any(|rule| rule.memory() == Some(memory))
    }
}
