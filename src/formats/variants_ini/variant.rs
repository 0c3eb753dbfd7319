//! One variant as the rules see it: its keys and values, and the set that they make of those.

use std::fmt::Display;

use chess::{Chess, Colour, Square, Squares};
use kernel::{Error, Evaluator, ParameterType, RuleSet, Value, text};

use super::piece::VariantPiece;
use super::sections::Section;

/// A variant of a `variants.ini`, while it is being made into a rule set. See
/// [`variant_option!`](crate::variant_option!).
///
/// Where a method takes `keys`, that may be several with `|` between them, such as an older spelling
/// and a newer one. The variant's own key comes before one that it inherits, and then a later one in
/// the list before an earlier one. A value that cannot be read refuses the variant, by its line.
pub struct Variant {
    /// How many files the board has.
    pub files: u8,
    /// How many ranks it has.
    pub ranks: u8,
    /// Its pieces.
    pub pieces: Vec<VariantPiece>,
    /// The pieces that each generation has, to which its values' letters refer.
    pub(super) generations: Vec<Vec<VariantPiece>>,
    /// Each kind of piece that was removed, with the generation that did so.
    pub(super) removals: Vec<(usize, String)>,
    pub(super) entries: Vec<Entry>,
    /// The line of the variant's heading.
    line: usize,
    set: Result<RuleSet, Error>,
    latest_rule: String,
}

/// One line `KEY = VALUE`.
#[derive(Clone)]
pub(super) struct Entry {
    pub key: String,
    pub value: String,
    /// 0 for the oldest ancestor.
    pub generation: usize,
    /// Its line, or for a key of a built-in ancestor, that of the variant's heading.
    line: usize,
    pub is_answered: bool,
}

impl Variant {
    pub(super) fn new(ancestry: Vec<Section>) -> Result<Self, Error> {
        let own = ancestry.last().expect("a variant ends its own ancestry");
        let mut entries = Vec::new();
        for (generation, section) in ancestry.iter().enumerate() {
            for &(line, text) in &section.lines {
                let line = if section.is_in_the_file { line } else { own.line };
                let Some((key, value)) = text.split_once('=') else {
                    let fault =
                        format!("`{}` is not written KEY = VALUE", text::excerpt(text.trim()));
                    return Err(Error::Input(fault).at(format!("line {line}")));
                };
                let (key, value) = (key.trim().into(), value.trim().into());
                entries.push(Entry { key, value, generation, line, is_answered: false });
            }
        }
        Ok(Self {
            files: 8,
            ranks: 8,
            pieces: Vec::new(),
            generations: vec![Vec::new(); ancestry.len()],
            removals: Vec::new(),
            entries,
            line: own.line,
            set: Ok(RuleSet::empty(Chess::NAME)?.named(own.name)?.described(&own.description)),
            latest_rule: String::new(),
        })
    }

    pub(super) fn finish(self) -> Result<RuleSet, Error> {
        let Some(lacking) = self.entries.iter().find(|entry| !entry.is_answered) else {
            return self.set;
        };
        let fault = format!("no rule answers to the option `{}`", text::excerpt(&lacking.key));
        Err(Error::Unsupported(fault).at(format!("line {}", lacking.line)))
    }

    /// The line that is in force among those with these keys.
    pub(super) fn entry(&mut self, keys: &str) -> Option<Entry> {
        let entries = self.entries.iter_mut().filter_map(|entry| {
            let place = keys.split('|').position(|key| key == entry.key)?;
            entry.is_answered = true;
            Some(((entry.generation, place), &*entry))
        });
        entries.max_by_key(|(precedence, _)| *precedence).map(|(_, entry)| entry.clone())
    }

    /// Which of these keys is in force.
    pub fn key(&mut self, keys: &str) -> Option<String> {
        self.entry(keys).map(|entry| entry.key)
    }

    /// The value, as it is written.
    pub fn text(&mut self, keys: &str) -> Option<String> {
        self.entry(keys).map(|entry| entry.value)
    }

    /// The value as `read` gives it, which says what it `takes`.
    fn value<T>(&mut self, keys: &str, takes: &str, read: impl Fn(&str) -> Option<T>) -> Option<T> {
        let entry = self.entry(keys)?;
        let value = read(&entry.value);
        if value.is_none() {
            self.fail(&entry, &format!("takes {takes}, not `{}`", text::excerpt(&entry.value)));
        }
        value
    }

    /// `true` or `false`.
    pub fn flag(&mut self, keys: &str, default: bool) -> bool {
        self.value(keys, "true or false", |text| text.parse().ok()).unwrap_or(default)
    }

    /// A whole number.
    pub fn number(&mut self, keys: &str, default: u16) -> u16 {
        self.value(keys, "a whole number", |text| text.parse().ok()).unwrap_or(default)
    }

    /// Whether the value is `word`. Any other value but `none` is left for another rule to answer to.
    pub fn is(&mut self, key: &str, word: &str) -> bool {
        let Some(last) = self.entries.iter().rposition(|entry| entry.key == key) else {
            return false;
        };
        let was_answered = self.entries[last].is_answered;
        let value = self.text(key).unwrap_or_default();
        self.entries[last].is_answered = was_answered || value == word || value == "none";
        value == word
    }

    /// One of `words`, of which the first is the default.
    pub fn word(&mut self, keys: &str, words: &[&'static str]) -> &'static str {
        let read = |text: &str| words.iter().copied().find(|word| *word == text);
        self.value(keys, &format!("one of {}", words.join(", ")), read).unwrap_or(words[0])
    }

    /// A file or a rank, written as its letter or its number. It is counted from 1.
    pub fn line(&mut self, keys: &str, default: u8) -> u8 {
        let read = |text: &str| {
            let by_letter =
                Square::named(&format!("{text}1")).filter(|_| text.len() == 1).map(Square::file);
            let by_number = Square::named(&format!("a{text}")).map(Square::rank);
            by_letter.or(by_number).map(|index| index + 1)
        };
        self.value(keys, "a file or a rank, up to p or 16", read).unwrap_or(default)
    }

    /// Some squares.
    pub fn region(&mut self, keys: &str, default: Squares) -> Squares {
        let read = |text: &str| Squares::read(&Value::Text(text.into()));
        self.value(keys, Squares::FORM.unwrap_or_default(), read).unwrap_or(default)
    }

    /// White's value and Black's. In `keys`, `<Side>` stands for `White` and then for `Black`, and
    /// `<side>` for the same in lower case.
    pub fn both<T>(
        &mut self,
        keys: &str,
        mut read: impl FnMut(&mut Self, &str, Colour) -> T,
    ) -> [T; 2] {
        Colour::BOTH.map(|side| {
            let name = side.to_string();
            read(self, &keys.replace("<Side>", &name).replace("<side>", &name.to_lowercase()), side)
        })
    }

    /// Every square of the board.
    pub fn board(&self) -> Squares {
        Squares::rectangle(self.files, self.ranks)
    }

    /// The same squares with their ranks counted from the edge of `side`, or the other way round.
    pub fn seen_by(&self, side: Colour, squares: Squares) -> Squares {
        let rank = |square: Square| side.pick(square.rank(), self.ranks - 1 - square.rank());
        let whole_ranks = squares & Squares::rectangle(16, self.ranks);
        whole_ranks.filter_map(|square| Square::new(square.file(), rank(square))).collect()
    }

    /// Each side's promotion zone, which rules for promotion and for drops both need.
    pub fn promotion_zones(&mut self) -> [Squares; 2] {
        self.both("promotionRank|promotionRegion<Side>", |variant, keys, side| {
            if variant.key(keys).is_none_or(|key| key.ends_with(&side.to_string())) {
                return variant.region(keys, Squares::rank(side.pick(7, 0)));
            }
            let ranks = variant.line(keys, 8) - 1..variant.ranks;
            variant.seen_by(side, ranks.map(Squares::rank).collect())
        })
    }

    /// Adds a rule to the set, as [`RuleSet::with`] does.
    pub fn add(&mut self, id: &str) -> &mut Self {
        self.latest_rule = id.rsplit(' ').next().unwrap_or(id).into();
        self.change(|set| set.with(id))
    }

    /// Sets a parameter of the rule that was added last.
    pub fn set(&mut self, parameter: &str, value: impl Display) -> &mut Self {
        let parameter = format!("{}.{parameter}", self.latest_rule);
        self.change(|set| set.set(&parameter, value))
    }

    /// Whether the set has a rule with this id, place or role so far, or a copy of one.
    pub fn has(&self, id: &str) -> bool {
        let mut rules = self.set.iter().flat_map(RuleSet::entries);
        rules.any(|(rule, _)| {
            [rule.about.id, rule.fills].contains(&id)
                || rule.copy_of == Some(id)
                || rule.roles.contains(&id)
        })
    }

    fn change(&mut self, change: impl FnOnce(RuleSet) -> Result<RuleSet, Error>) -> &mut Self {
        let set = std::mem::replace(&mut self.set, Err(Error::Cancelled));
        self.set = set
            .and_then(|set| change(set).map_err(|error| error.at(format!("line {}", self.line))));
        self
    }

    /// Refuses the variant, because no rule can play one of these keys `when` it is so: "with a king".
    pub fn refuse(&mut self, keys: &str, when: &str) {
        let fault = format!("cannot be played {when}");
        match self.entry(keys) {
            Some(entry) => self.fail(&entry, &fault),
            None => _ = self.change(|_| Err(Error::Unsupported(format!("`{keys}` {fault}")))),
        }
    }

    pub(super) fn fail(&mut self, entry: &Entry, fault: &str) {
        if self.set.is_ok() {
            self.set =
                Err(Error::Input(format!("`{}` {fault}", entry.key))
                    .at(format!("line {}", entry.line)));
        }
    }
}
