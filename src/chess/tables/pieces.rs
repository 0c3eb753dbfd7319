//! Each kind of piece, compiled: its tables, its promotion, and what it threatens.

use std::sync::Arc;

use crate::roles::piece::slot;
use crate::tables::move_tables::Tables;
use crate::{Board, Chess, Colour, Movement, Piece, Promotion, Square, Squares};
use kernel::{Error, Installed};

/// One colour's pieces of one letter.
pub(crate) struct Kind {
    pub piece: Piece,
    pub tables: Arc<Tables>,
    /// Where it is promoted, to what, and by which rule.
    pub zone: Squares,
    pub choices: Vec<Piece>,
    pub promoter: &'static str,
    /// The squares from which it could be promoted, or has a path that treats its own side apart.
    pub needs_care: Squares,
    /// For each square of the other royal piece, those from which this could cover a step of its.
    pub threats: [Squares; 64],
}

impl Chess {
    pub(crate) fn add_piece(&mut self, rule: Installed<dyn Movement>) -> Result<(), Error> {
        let [Some(white), Some(black)] =
            Colour::BOTH.map(|colour| Piece::new(colour, rule.letter()))
        else {
            return Err(Error::contract(rule.id, "a piece's letter is from A to Z"));
        };
        if let Some(other) = self.movement(white) {
            return Err(Error::conflict(other.id, rule.id, format!("how {white} moves")));
        }
        let paths_of = |piece| -> Result<Vec<_>, _> {
            Squares::ALL.map(|from| self.ask_paths(&rule, piece, from)).collect()
        };
        let tabulate = |paths| {
            let too_tangled = || self.blame(&rule, "its lines are too tangled to tabulate");
            Tables::new(paths).map(Arc::new).ok_or_else(too_tangled)
        };
        let (tables, paths) = (tabulate(paths_of(white)?)?, paths_of(black)?);
        let mirrored = if paths == tables.paths { tables.clone() } else { tabulate(paths)? };
        self.pawns |= u32::from(rule.is_pawn()) << slot(Some(white));
        self.indices[slot(Some(white))] = Some(self.movements.len() as u8);
        self.movements.push(rule);
        for (piece, tables) in [(white, tables), (black, mirrored)] {
            self.has_unusual_lines |= tables.is_unusual();
            self.kinds[piece.colour() as usize].push(Kind {
                piece,
                zone: Squares::NONE,
                choices: Vec::new(),
                promoter: "",
                needs_care: Squares::ALL.only_if(tables.is_unusual()),
                threats: [Squares::NONE; 64],
                tables,
            });
        }
        Ok(())
    }

    pub(crate) fn add_promotion(&mut self, rule: &Installed<dyn Promotion>) -> Result<(), Error> {
        let (letter, zone) = rule.zone();
        let letter = letter.to_ascii_uppercase();
        for (colour, zone) in Colour::BOTH.into_iter().zip([zone, rule.black_zone()]) {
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
                kind.needs_care |= Squares::ALL
                    .filter(|from| kind.tables.range[from.index()].meets(kind.zone))
                    .collect::<Squares>();
            }
        }
        Ok(())
    }

    pub(crate) fn add_threats(&mut self) -> Result<(), Error> {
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
    pub(crate) fn kind(&self, piece: Piece) -> Option<&Kind> {
        self.kinds[piece.colour() as usize].get(usize::from(self.indices[slot(Some(piece))]?))
    }

    #[inline(always)]
    pub(crate) fn kind_on(&self, board: &Board, square: Square) -> Option<&Kind> {
        self.kind(board.get(square)?)
    }

    pub(crate) fn movement(&self, piece: Piece) -> Option<&Installed<dyn Movement>> {
        self.movements.get(usize::from(self.indices[slot(Some(piece))]?))
    }

    #[inline(always)]
    pub(crate) fn is_pawn(&self, piece: Option<Piece>) -> bool {
        self.pawns >> slot(piece) & 1 == 1
    }
}
