//! From a rule set to the evaluator.

use std::sync::Arc;

use super::piece::slot;
use super::tables::{self, Tables};
use super::{
    Board, Claim, Colour, Draw, Effect, Ending, Impasse, Layout, Memory, Movement, Notation, Piece,
    Promotion,
};
use super::{
    Restriction, Royalty, Setup, Shape, Shelter, SpecialMove, Spelling, Square, Squares, Tally,
};
use kernel::limits;
use kernel::{Error, Installed, RuleSet};

/// The evaluator for a set of chess rules.
pub struct Chess {
    /// For each colour, in the order of `movements`.
    pub(super) kinds: [Vec<Kind>; 2],
    /// Each letter's index in `movements`.
    indices: [Option<u8>; 32],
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
    pub(super) specials: Vec<Installed<dyn SpecialMove>>,
    pub(super) effects: Vec<Installed<dyn Effect>>,
    pub(super) restrictions: Vec<Installed<dyn Restriction>>,
    pub(super) tally: Option<Installed<dyn Tally>>,
    pub(super) endings: Vec<Installed<dyn Ending>>,
    pub(super) impasses: Vec<Installed<dyn Impasse>>,
    pub(super) draws: Vec<Installed<dyn Draw>>,
    pub(super) claims: Vec<Installed<dyn Claim>>,
    /// A bit for the letter of each piece that counts as a pawn.
    pawns: u32,
    /// Whether some special move gives check.
    pub(super) has_special_checks: bool,
}

/// One colour's pieces of one letter.
pub(super) struct Kind {
    pub piece: Piece,
    pub tables: Arc<Tables>,
    /// Where it is promoted, to what, and by which rule.
    pub zone: Squares,
    pub choices: Vec<Piece>,
    pub promoter: &'static str,
    /// The squares from which it could reach the zone.
    pub near_zone: Squares,
    /// For each square of the other royal piece, those from which this could cover a step of its.
    pub threats: [Squares; 64],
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
            specials: set.all(),
            effects: set.all(),
            restrictions: set.all(),
            tally: set.all().pop(),
            endings: set.all(),
            impasses: set.all(),
            draws: set.all(),
            claims: set.all(),
            pawns: 0,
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

    fn add_piece(&mut self, rule: Installed<dyn Movement>) -> Result<(), Error> {
        let [Some(white), Some(black)] =
            Colour::BOTH.map(|colour| Piece::new(colour, rule.letter()))
        else {
            return Err(Error::contract(rule.id, "a piece's letter is from A to Z"));
        };
        if let Some(other) = self.movement(white) {
            return Err(Error::conflict(other.id, rule.id, format!("how {white} moves")));
        }
        let (lines, mirrored) = (
            tables::all_lines(&rule, self.shape, Colour::White)?,
            tables::all_lines(&rule, self.shape, Colour::Black)?,
        );
        let tables = Arc::new(Tables::new(rule.id, &lines)?);
        let mirrored = if mirrored == lines {
            tables.clone()
        } else {
            Arc::new(Tables::new(rule.id, &mirrored)?)
        };
        self.pawns |= u32::from(rule.is_pawn()) << slot(Some(white));
        self.indices[slot(Some(white))] = Some(self.movements.len() as u8);
        self.movements.push(rule);
        for (piece, tables) in [(white, tables), (black, mirrored)] {
            let (zone, threats) = (Squares::NONE, [Squares::NONE; 64]);
            self.kinds[piece.colour() as usize].push(Kind {
                piece,
                tables,
                zone,
                choices: Vec::new(),
                promoter: "",
                near_zone: zone,
                threats,
            });
        }
        Ok(())
    }

    fn add_promotion(&mut self, rule: &Installed<dyn Promotion>) -> Result<(), Error> {
        let (letter, zone) = rule.zone();
        let letter = letter.to_ascii_uppercase();
        for colour in Colour::BOTH {
            let mut choices = Vec::new();
            for choice in rule.choices().chars().filter(|c| !" ,".contains(*c)) {
                let piece = self.needed(rule.id, colour, choice)?.piece;
                if let Some((_, royalty)) =
                    self.royalty.filter(|(royal, _)| *royal == piece.letter())
                {
                    let question = format!("how many of {} a side has", piece.letter());
                    return Err(Error::conflict(royalty, rule.id, question));
                }
                choices.extend((!choices.contains(&piece)).then_some(piece));
            }
            let promoted = self.needed(rule.id, colour, letter)?;
            if !promoted.choices.is_empty() {
                let question = format!("what {letter} becomes");
                return Err(Error::conflict(promoted.promoter, rule.id, question));
            } else if choices.is_empty() || choices.contains(&promoted.piece) {
                return Err(Error::Input(format!(
                    "`{}` must offer some piece other than {letter}",
                    rule.id
                )));
            }
            for kind in
                self.kinds[colour as usize].iter_mut().filter(|kind| kind.piece.letter() == letter)
            {
                (kind.zone, kind.choices, kind.promoter) =
                    (self.shape.zone(colour, zone), choices.clone(), rule.id);
                kind.near_zone = Squares::ALL
                    .filter(|from| kind.tables.range[from.index()].meets(kind.zone))
                    .collect();
            }
        }
        Ok(())
    }

    fn add_threats(&mut self) -> Result<(), Error> {
        let Some((letter, rule)) = self.royalty else { return Ok(()) };
        for colour in Colour::BOTH {
            let steps = self.needed(rule, colour, letter)?.tables.range;
            for kind in &mut self.kinds[!colour as usize] {
                kind.threats = steps
                    .map(|steps| steps.map(|step| kind.tables.sources[step.index()]).collect());
            }
        }
        Ok(())
    }

    /// The piece that `rule` names by its letter.
    fn needed(&self, rule: &str, colour: Colour, letter: char) -> Result<&Kind, Error> {
        Piece::new(colour, letter).and_then(|piece| self.kind(piece)).ok_or_else(|| {
            Error::missing(
                format!("the rule `{rule}`"),
                format!("a piece with the letter {letter}; add one, or change that rule"),
            )
        })
    }

    #[inline(always)]
    pub(super) fn kind(&self, piece: Piece) -> Option<&Kind> {
        self.kinds[piece.colour() as usize].get(usize::from(self.indices[slot(Some(piece))]?))
    }

    #[inline(always)]
    pub(super) fn kind_on(&self, board: &Board, square: Square) -> Option<&Kind> {
        self.kind(board.get(square)?)
    }

    pub(super) fn movement(&self, piece: Piece) -> Option<&Installed<dyn Movement>> {
        self.movements.get(usize::from(self.indices[slot(Some(piece))]?))
    }

    #[inline(always)]
    pub(super) fn is_pawn(&self, piece: Option<Piece>) -> bool {
        self.pawns >> slot(piece) & 1 == 1
    }

    pub(super) fn remembers(&self, memory: Memory) -> bool {
        self.specials.iter().any(|rule| rule.memory() == Some(memory))
    }
}
