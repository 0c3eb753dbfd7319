//! The pieces of a set, compiled from its movement, promotion and royalty rules.

use std::sync::Arc;

use kernel::{Error, Installed, RuleSet};

use super::move_tables::{BySquare, MoveTables};
use super::path::Path;
use crate::roles::bitboard::{Bitboard, LARGE};
use crate::roles::installed::Rules;
use crate::roles::piece::letter_index;
use crate::tables::path::{ask_paths, fault_in_lines};
use crate::{Board, Colour, Move, Movement, Piece, Promotion, Royalty, Shape, Square, Squares};

/// Every kind of piece in the set.
pub(crate) struct Pieces {
    /// Each piece's rule, in the set's order.
    pub movements: Vec<Installed<dyn Movement>>,
    /// For each colour, in the order of `movements`.
    pub kinds: [Vec<Kind>; 2],
    /// Each letter's index in `movements`.
    indices: [Option<u8>; 32],
    /// The royal piece's letter, and the id of the rule that makes it royal.
    pub royalty: Option<(char, &'static str)>,
    /// A bit for the letter of each piece that counts as a pawn.
    pawns: u32,
}

/// One colour's pieces of one letter, such as the white knights.
pub(crate) struct Kind {
    pub piece: Piece,
    name: String,
    /// The squares to which it is confined.
    pub region: Squares,
    /// The piece whose promoted form it is.
    base: Option<Piece>,
    /// Its own promoted form.
    form: Option<Piece>,
    pub tables: Arc<MoveTables>,
    /// Where it must be promoted.
    pub promotion_zone: Squares,
    /// Where it must or may be.
    pub widest_zone: Squares,
    /// See [`Promotion::counts_leaving`].
    pub counts_leaving: bool,
    /// What it may become there.
    pub promotions: Vec<Piece>,
    /// The id of the rule that promotes it, or `""`.
    pub promotion_rule: &'static str,
    /// The squares from which one bitboard of targets does not describe its moves: it could be
    /// promoted, or it has a line that passes through or captures its own side.
    pub slow_squares: Squares,
    /// For each square of the enemy's royal piece: the squares from which this piece could attack
    /// one that the royal piece can move to.
    pub king_zone_attackers: BySquare,
}

impl Kind {
    /// Where a move from `from` may end with a promotion, and where it must.
    #[inline(always)]
    pub fn promoting<const WORDS: usize>(&self, from: Square) -> [Bitboard<WORDS>; 2] {
        let ends = |zone: Bitboard<WORDS>| {
            if self.counts_leaving && zone.contains(from) { Bitboard::ALL } else { zone }
        };
        [ends(self.widest_zone.into()), ends(self.promotion_zone.into())]
    }

    /// Whether this move may end with a promotion, and whether it must.
    pub fn promotes(&self, chosen: Move) -> [bool; 2] {
        self.promoting::<LARGE>(chosen.from).map(|ends| ends.contains(chosen.to))
    }
}

impl Pieces {
    pub fn new(set: &RuleSet, rules: &Rules) -> Result<Self, Error> {
        let royalty = set.all::<dyn Royalty>().pop();
        let mut pieces = Self {
            movements: Vec::new(),
            kinds: Default::default(),
            indices: [None; 32],
            royalty: royalty.map(|rule| (rule.letter().to_ascii_uppercase(), rule.id)),
            pawns: 0,
        };
        for rule in set.all() {
            pieces.add_piece(rule, rules)?;
        }
        if pieces.movements.is_empty() {
            return Err(set.lacks::<dyn Movement>());
        }
        pieces.pair_promoted_forms()?;
        for rule in set.all() {
            pieces.add_promotion(&rule, rules.shape)?;
        }
        pieces.find_king_zone_attackers()?;
        Ok(pieces)
    }

    fn add_piece(&mut self, rule: Installed<dyn Movement>, rules: &Rules) -> Result<(), Error> {
        let [Some(white), Some(black)] =
            Colour::BOTH.map(|colour| Piece::new(colour, rule.letter()))
        else {
            return Err(Error::contract(rule.id, "a piece's letter is from A to Z"));
        };
        if let Some(other) = self.movement(white) {
            return Err(Error::conflict(other.id, rule.id, format!("how {white} moves")));
        }
        let paths_of = |piece| -> Result<Vec<_>, _> {
            rules.shape.grid().map(|from| ask_paths(rules, &rule, piece, from)).collect()
        };
        let tabulate = |paths| {
            let too_tangled =
                || fault_in_lines(rules, &rule, "its lines are too tangled to tabulate");
            MoveTables::new(paths).map(Arc::new).ok_or_else(too_tangled)
        };
        let white_tables = tabulate(paths_of(white)?)?;
        let black_paths = paths_of(black)?;
        // A piece that moves alike forwards and backwards needs one set of tables for both colours.
        let black_tables = if black_paths == white_tables.paths {
            white_tables.clone()
        } else {
            tabulate(black_paths)?
        };
        if rule.is_pawn() {
            self.pawns |= 1 << letter_index(Some(white));
        }

        self.indices[letter_index(Some(white))] = Some(self.movements.len() as u8);
        let name = rule.piece_name().unwrap_or_else(|| rule.fills.into());
        self.movements.push(rule);
        for (piece, tables) in [(white, white_tables), (black, black_tables)] {
            self.kinds[piece.colour() as usize].push(Kind {
                piece,
                name: name.clone(),
                region: rules.region(piece),
                base: None,
                form: None,
                promotion_zone: Squares::NONE,
                widest_zone: Squares::NONE,
                counts_leaving: false,
                promotions: Vec::new(),
                promotion_rule: "",
                slow_squares: Squares::ALL.only_if(tables.involves_own_side()),
                king_zone_attackers: [Squares::NONE; 256],
                tables,
            });
        }
        Ok(())
    }

    fn pair_promoted_forms(&mut self) -> Result<(), Error> {
        for (form, rule) in self.movements.iter().enumerate() {
            let Some(letter) = rule.promoted_from() else { continue };
            let base = self.index_for_rule(rule.id, letter)?;
            if self.movements[base].promoted_from().is_some() || self.kinds[0][base].form.is_some()
            {
                let fault = format!("{letter} is a promoted form itself, or has one already");
                return Err(Error::contract(rule.id, fault));
            }
            for kinds in &mut self.kinds {
                (kinds[form].base, kinds[base].form) =
                    (Some(kinds[base].piece), Some(kinds[form].piece));
            }
        }
        Ok(())
    }

    fn add_promotion(
        &mut self,
        rule: &Installed<dyn Promotion>,
        shape: Shape,
    ) -> Result<(), Error> {
        let (letter, white_zone) = rule.zone();
        let letter = letter.to_ascii_uppercase();
        for (colour, zone) in Colour::BOTH.into_iter().zip([white_zone, rule.black_zone()]) {
            let choices = self.promotion_choices(rule, colour)?;
            let index = self.index_for_rule(rule.id, letter)?;
            let kind = &mut self.kinds[colour as usize][index];
            if !kind.promotions.is_empty() {
                let question = format!("what {letter} becomes");
                return Err(Error::conflict(kind.promotion_rule, rule.id, question));
            }
            if choices.is_empty() || choices.contains(&kind.piece) {
                let fault = format!("`{}` must offer some piece other than {letter}", rule.id);
                return Err(Error::Input(fault));
            }
            kind.promotion_zone = shape.zone(colour, zone);
            let optional = rule.optional_zone(colour).map(|square| shape.seen_by(colour, square));
            kind.widest_zone =
                kind.promotion_zone | (optional.collect::<Squares>() & shape.squares());
            kind.counts_leaving = rule.counts_leaving();
            kind.promotions = choices;
            kind.promotion_rule = rule.id;
            for from in shape.squares() {
                if kind.promoting::<LARGE>(from)[0].meets(kind.tables.max_reach[from.index()]) {
                    kind.slow_squares |= from;
                }
            }
        }
        Ok(())
    }

    /// The pieces that `rule` offers, each once.
    fn promotion_choices(
        &self,
        rule: &Installed<dyn Promotion>,
        colour: Colour,
    ) -> Result<Vec<Piece>, Error> {
        let mut choices = Vec::new();
        let letters = if colour == Colour::White { rule.choices() } else { rule.black_choices() };
        for letter in letters.chars().filter(|c| !" ,".contains(*c)) {
            let piece = self.kinds[colour as usize][self.index_for_rule(rule.id, letter)?].piece;
            if let Some((royal, royalty)) = self.royalty
                && royal == piece.letter()
            {
                let question = format!("how many of {royal} a side has");
                return Err(Error::conflict(royalty, rule.id, question));
            }
            if !choices.contains(&piece) {
                choices.push(piece);
            }
        }
        Ok(choices)
    }

    fn find_king_zone_attackers(&mut self) -> Result<(), Error> {
        let Some((letter, rule)) = self.royalty else { return Ok(()) };
        let index = self.index_for_rule(rule, letter)?;
        for colour in Colour::BOTH {
            let king_zones = self.kinds[colour as usize][index].tables.max_reach;
            for enemy in &mut self.kinds[!colour as usize] {
                let attackers = |square: Square| enemy.tables.attack_sources[square.index()];
                enemy.king_zone_attackers = king_zones.map(|zone| zone.map(attackers).collect());
            }
        }
        Ok(())
    }

    /// The index of the piece that `rule` names by its letter. The set must have it.
    fn index_for_rule(&self, rule: &str, letter: char) -> Result<usize, Error> {
        let piece = Piece::new(Colour::White, letter);
        piece.and_then(|piece| self.index(piece)).ok_or_else(|| {
            Error::missing(
                format!("the rule `{rule}`"),
                format!("a piece with the letter {letter}; add one, or change that rule"),
            )
        })
    }

    #[inline(always)]
    fn index(&self, piece: Piece) -> Option<usize> {
        self.indices[letter_index(Some(piece))].map(usize::from)
    }

    /// White's kinds, and then Black's.
    pub fn all_kinds(&self) -> impl Iterator<Item = &Kind> {
        self.kinds.iter().flatten()
    }

    #[inline(always)]
    pub fn kind(&self, piece: Piece) -> Option<&Kind> {
        self.kinds[piece.colour() as usize].get(self.index(piece)?)
    }

    #[inline(always)]
    pub fn kind_on(&self, board: &Board, square: Square) -> Option<&Kind> {
        self.kind(board.get(square)?)
    }

    pub fn movement(&self, piece: Piece) -> Option<&Installed<dyn Movement>> {
        self.movements.get(self.index(piece)?)
    }

    #[inline(always)]
    pub fn is_pawn(&self, piece: Option<Piece>) -> bool {
        self.pawns >> letter_index(piece) & 1 == 1
    }

    /// The paths of the piece on `from`.
    pub fn paths_of(&self, board: &Board, from: Square) -> &[Path] {
        self.kind_on(board, from).map_or(&[], |kind| &kind.tables.paths[from.index()])
    }

    pub fn royal_piece(&self, colour: Colour) -> Option<Piece> {
        Piece::new(colour, self.royalty?.0)
    }

    /// Where the royal piece of `colour` stands.
    #[inline(always)]
    pub fn royal(&self, board: &Board, colour: Colour) -> Option<Square> {
        board.first_piece(colour, self.royalty?.0)
    }

    #[inline(always)]
    pub fn is_royal(&self, piece: Piece) -> bool {
        self.royalty.is_some_and(|(letter, _)| letter == piece.letter())
    }

    /// Where both sides' royal pieces stand.
    #[inline(always)]
    pub fn royals(&self, board: &Board) -> Squares {
        self.royalty.map_or(Squares::NONE, |(letter, _)| board.kind(letter))
    }

    /// Such as `knight`.
    pub fn name(&self, piece: Piece) -> &str {
        self.kind(piece).map_or("piece", |kind| &kind.name)
    }

    /// Whether a special move's promotion, if it has one, is to a piece of the set.
    #[inline(always)]
    pub fn may_become(&self, promotion: Option<Piece>) -> bool {
        promotion.is_none_or(|piece| self.kind(piece).is_some())
    }

    /// The piece whose promoted form this is.
    #[inline]
    pub fn base(&self, piece: Piece) -> Option<Piece> {
        self.kind(piece)?.base
    }

    /// This piece's promoted form.
    #[inline]
    pub fn form(&self, piece: Piece) -> Option<Piece> {
        self.kind(piece)?.form
    }

    /// As a FEN writes it: `n`, or `+P`.
    pub fn symbol(&self, piece: Piece) -> String {
        self.base(piece).map_or_else(|| piece.to_string(), |base| format!("+{base}"))
    }

    /// `text`, with each promoted form's own letter in place of its symbol.
    pub fn with_plain_letters(&self, text: &str) -> String {
        let forms = self.all_kinds().filter(|kind| kind.base.is_some()).map(|kind| kind.piece);
        forms.fold(text.into(), |text: String, form| {
            text.replace(&self.symbol(form), &form.to_string())
        })
    }

    pub fn glyph(&self, piece: Piece) -> String {
        let glyphs = self.movement(piece).and_then(|rule| rule.glyphs());
        glyphs.map_or_else(|| self.symbol(piece), |glyphs| glyphs[piece.colour() as usize].into())
    }

    /// The letter of the piece that has `symbol` as its letter or its glyph.
    pub fn letter_of(&self, symbol: char) -> Option<char> {
        let mut rules = self.movements.iter();
        let rule = rules.find(|rule| {
            rule.letter().eq_ignore_ascii_case(&symbol)
                || rule.glyphs().is_some_and(|g| g.contains(&symbol))
        });
        rule.map(|rule| rule.letter().to_ascii_uppercase())
    }

    /// The pieces in the pocket of `side`, in the order of the set's rules.
    pub fn pocket_in_order(&self, board: &Board, side: Colour) -> impl Iterator<Item = Piece> {
        let kinds = self.kinds[side as usize].iter().map(|kind| kind.piece);
        kinds.flat_map(|piece| std::iter::repeat_n(piece, board.pockets.count(piece).into()))
    }
}
