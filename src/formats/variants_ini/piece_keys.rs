//! A variant's pieces. A key such as `rook = r` gives a *kind* of piece a letter.
//!
//! Other values name pieces by letter, but mean kinds: if a child gives the rook another letter, what
//! its parent said of `r` still holds for the rook.

use chess::{Colour, Letters, Line, Square, Squares, betza};
use kernel::text;

use super::piece::VariantPiece;
use super::variant::{Entry, Variant};

impl Variant {
    /// Reads each key that declares a piece, as `LETTER`, `LETTER:BETZA` or `-` for none. For such a
    /// key, `moves_of` gives the Betza code that it has by default. A piece takes the place of any
    /// other with its letter.
    pub fn declare_pieces(&mut self, moves_of: impl Fn(&str) -> Option<&'static str>) {
        for index in 0..self.entries.len() {
            let Some(usual_moves) = moves_of(&self.entries[index].key) else { continue };
            self.entries[index].is_answered = true;
            let entry = self.entries[index].clone();
            let mut parts = entry.value.split(':').map(str::trim);
            let letter = parts.next().unwrap_or_default().to_ascii_uppercase();
            let is_ousted = |piece: &&VariantPiece| {
                piece.letter.to_string() == letter || (letter == "-" && piece.kind == entry.key)
            };
            self.removals.extend(
                self.pieces.iter().filter(is_ousted).map(|it| (entry.generation, it.kind.clone())),
            );
            self.pieces
                .retain(|piece| piece.kind != entry.key && piece.letter.to_string() != letter);
            match letter.parse() {
                Ok('-') => {}
                Ok(letter @ 'A'..='Z') => {
                    let betza = parts.next().unwrap_or(usual_moves).into();
                    let name = parts.next().map_or_else(|| in_words(&entry.key), String::from);
                    let is_taken = self.pieces.iter().any(|piece| piece.name == name);
                    let name = if is_taken {
                        format!("{name} {}", letter.to_ascii_lowercase())
                    } else {
                        name
                    };
                    self.pieces.push(VariantPiece {
                        kind: entry.key,
                        name,
                        letter,
                        betza,
                        promoted_from: None,
                    });
                }
                _ => {
                    self.fail(&entry, &format!("takes a letter, not `{}`", text::excerpt(&letter)))
                }
            }
            self.generations[entry.generation..].fill(self.pieces.clone());
        }
    }

    /// The letters of the pieces of these kinds, promoted forms included.
    pub fn letters(&self, kinds: &[&str]) -> Letters {
        self.pieces
            .iter()
            .filter(|piece| kinds.contains(&piece.kind.as_str()))
            .map(|it| it.letter)
            .collect()
    }

    /// Each kind of piece that it or an ancestor has, once or more.
    pub fn all_kinds(&self) -> Vec<String> {
        self.generations.iter().flatten().map(|piece| piece.kind.clone()).collect()
    }

    /// The piece of this kind that is no promoted form.
    pub fn piece(&self, kind: &str) -> Option<VariantPiece> {
        self.pieces
            .iter()
            .find(|piece| piece.kind == kind && piece.promoted_from.is_none())
            .cloned()
    }

    /// The kinds that a value names, such as `nbrq`, or else the `default` ones. `*` stays as it is.
    pub fn kinds(&mut self, keys: &str, default: &[&str]) -> Vec<String> {
        let Some(entry) = self.entry(keys) else {
            return default.iter().map(|&it| it.into()).collect();
        };
        let letters = entry.value.chars().filter(|c| !c.is_whitespace() && *c != '-');
        letters.filter_map(|letter| self.kind(&entry, letter)).collect()
    }

    /// The letters of those [`kinds`](Self::kinds), where `*` is all.
    pub fn piece_set(&mut self, keys: &str, default: &[&str]) -> Letters {
        let kinds = self.kinds(keys, default);
        let kinds = Vec::from_iter(kinds.iter().map(String::as_str));
        if kinds.contains(&"*") { Letters::ALL } else { self.letters(&kinds) }
    }

    /// The letters that each side's pawns may become. A kind is left out if a later generation has
    /// removed it, or given its letter away.
    pub fn promotion_choices(&mut self) -> [Letters; 2] {
        self.both("promotionPieceTypes|promotionPieceTypes<Side>", |variant, keys, _| {
            let since = variant.entry(keys).map_or(0, |entry| entry.generation);
            let mut kinds = variant.kinds(keys, &[]);
            kinds.retain(|kind| {
                !variant.removals.iter().any(|(when, gone)| *when > since && gone == kind)
            });
            kinds.iter().filter_map(|kind| variant.piece(kind)).map(|piece| piece.letter).collect()
        })
    }

    /// The pairs of a value such as `q:1 r:2`, with the kind that each letter stands for. A variant
    /// adds to those of its ancestors. If `is_of_kinds`, the second of a pair is a piece too, or `-`.
    pub fn pairs(&mut self, key: &str, is_of_kinds: bool) -> Vec<(String, String)> {
        self.entry(key);
        let mut pairs: Vec<(String, String)> = Vec::new();
        for entry in Vec::from_iter(self.entries.iter().filter(|entry| entry.key == key).cloned()) {
            for word in entry.value.split_whitespace().filter(|word| *word != "-") {
                let pair = word
                    .split_once(':')
                    .and_then(|(first, second)| Some((first.parse().ok()?, second)));
                let Some((first, second)) = pair else {
                    self.fail(
                        &entry,
                        &format!("takes pairs such as `p:q`, not `{}`", text::excerpt(word)),
                    );
                    continue;
                };
                let first = self.kind(&entry, first);
                pairs.retain(|(other, _)| Some(other) != first.as_ref());
                let second = match second.parse() {
                    Ok('-') => None,
                    Ok(letter) if is_of_kinds => self.kind(&entry, letter),
                    _ => Some(second.into()),
                };
                pairs.extend(first.zip(second));
            }
        }
        pairs
    }

    fn kind(&mut self, entry: &Entry, letter: char) -> Option<String> {
        let mut pieces = self.generations[entry.generation].iter();
        let piece = pieces.find(|piece| piece.letter.eq_ignore_ascii_case(&letter));
        let kind = piece.map(|piece| piece.kind.clone()).or((letter == '*').then(|| "*".into()));
        if kind.is_none() {
            self.fail(entry, &format!("names `{letter}`, and no piece has that letter"));
        }
        kind
    }

    /// The squares from which this piece of `side` could never move again.
    pub fn dead_ends(&self, piece: &VariantPiece, side: Colour) -> Squares {
        // From the middle of the grid, every step that it has can be seen.
        let (board, middle) = (self.board(), Square::new(7, 7).expect("h8 is on any grid"));
        let lines = betza(middle, &piece.betza).into_iter().filter(Line::moves);
        let step = |to: Square| (to.file() as i8 - 7, to.rank() as i8 - 7);
        let steps = Vec::from_iter(lines.flat_map(|line| line.squares()).map(step));
        let is_dead = |from: &Square| {
            !steps.iter().filter_map(|&step| from.step(step)).any(|to| board.contains(to))
        };
        // Black's moves are White's, turned round.
        let turned =
            |it: Square| Square::new(self.files - 1 - it.file(), self.ranks - 1 - it.rank());
        board.filter(is_dead).filter_map(|square| side.pick(Some(square), turned(square))).collect()
    }
}

/// `shogi pawn`, for `shogiPawn`.
fn in_words(key: &str) -> String {
    let mut words = String::new();
    for c in key.chars() {
        if c.is_uppercase() || (c.is_numeric() && !words.ends_with(char::is_numeric)) {
            words.push(' ');
        }
        words.extend(c.to_lowercase());
    }
    words
}
