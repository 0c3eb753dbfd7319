//! Cases: some moves, and what they should lead to.

use std::collections::BTreeSet;
use std::io::Read;

use crate::case_file::{Entries, Entry};
use crate::registry::rule_entry::QUALIFIER;
use crate::{Arity, Error, Game, Position, Turn, text};

/// Some moves, and the state or the error code that they should lead to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case {
    /// The line that the case stands on, from 1.
    pub line: usize,
    /// The moves, with commas between them.
    pub moves: String,
    /// What they should lead to. It is empty in a case that is yet to be filled in.
    pub expected: String,
    /// Whatever its author had to say.
    pub comment: String,
}

/// What came of a case.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// Whether the moves led to what was expected.
    pub passed: bool,
    /// What they led to.
    pub actual: String,
    /// Which move was refused and why, if one was.
    pub reason: Option<String>,
}

impl Case {
    /// The cases of a file, read as they are asked for. An error ends them.
    ///
    /// ```
    /// use houserules::{Case, RuleSet};
    ///
    /// let game = RuleSet::built_in("kalah-3")?.build()?;
    /// for case in Case::read("6;STORE_BIN;a store cannot be sown".as_bytes())? {
    ///     assert!(case?.run(&game)?.passed);
    /// }
    /// # Ok::<(), houserules::Error>(())
    /// ```
    pub fn read<'a>(
        file: impl Read + 'a,
    ) -> Result<impl Iterator<Item = Result<Self, Error>> + 'a, Error> {
        let case = |entry| match entry {
            Entry::Case(case) => Some(case),
            Entry::Title(..) | Entry::Comment(_) => None,
        };
        Ok(Entries::new(file)?.filter_map(move |entry| entry.map(case).transpose()))
    }

    /// Plays the moves from the start of `game`, and compares the result with what is expected.
    pub fn run(&self, game: &Game) -> Result<Verdict, Error> {
        let mut verdict = judge(game.start()?, &self.moves, &self.expected);
        let is_backwards =
            || Ok::<_, Error>(judge(game.start()?, &self.expected, &self.moves).passed);
        if !verdict.passed && !self.expected.is_empty() && is_backwards()? {
            let hint = "the case holds the other way round; say so in a header: `expected;moves`";
            verdict.reason = Some(hint.into());
        }
        game.checked(Ok(verdict))
    }
}

fn each_move(moves: &str) -> impl Iterator<Item = &str> {
    let moves = moves.trim_end_matches([',', ' ']);
    moves.split(',').filter(|_| !moves.is_empty())
}

/// Plays `moves` from `position`, and compares the result with `expected`.
pub(super) fn judge(mut position: Position, moves: &str, expected: &str) -> Verdict {
    let refusal = each_move(moves).enumerate().find_map(|(index, text)| {
        let refusal = position.apply(text).err()?;
        Some((
            refusal.code,
            format!("move {}, `{}`: {refusal}", index + 1, text::excerpt(text.trim())),
        ))
    });
    let begins_with =
        |word: &str| expected.get(..word.len()).is_some_and(|it| it.eq_ignore_ascii_case(word));
    let asks_for_turn = begins_with("player") || begins_with("draw");
    let expected = if asks_for_turn { &expected.to_lowercase() } else { expected };
    let actual = match &refusal {
        Some((code, _)) => (*code).to_owned(),
        None if asks_for_turn => standing(&position.turn(), expected),
        None => position.state.case_state(expected),
    };
    let is_code = actual.chars().all(|c| c.is_ascii_uppercase() || c == '_');
    let words =
        |state: &str| text::joined(state.split([',', ' ', '\t']).filter(|w| !w.is_empty()), " ");
    let passed = actual == expected
        || if is_code {
            text::slug(&actual) == text::slug(expected)
        } else {
            words(&actual) == words(expected)
        };
    Verdict { passed, actual, reason: refusal.map(|(_, reason)| reason) }
}

/// How a game stands. If `expected` names the rule that ended it, so does this: `draw (RULE)`.
fn standing(turn: &Turn, expected: &str) -> String {
    match turn.outcome().and_then(|outcome| outcome.rule).filter(|_| expected.ends_with(')')) {
        Some(rule) if expected.contains(QUALIFIER) => format!("{turn} ({rule})"),
        Some(rule) => format!("{turn} ({})", rule.trim_start_matches(QUALIFIER)),
        None => turn.to_string(),
    }
}

/// The rules and error codes that no case has exercised yet.
#[derive(Clone, Debug, serde::Serialize)]
#[non_exhaustive]
pub struct Unexercised {
    /// Rules that neither did nor refused anything.
    pub rules: BTreeSet<&'static str>,
    /// Error codes that no case led to.
    pub codes: BTreeSet<&'static str>,
}

impl Unexercised {
    /// Every code of `game`, and every rule but those that only set the game up.
    pub fn new(game: &Game) -> Self {
        let acting = game
            .set()
            .entries()
            .filter(|(rule, _)| rule.erased.roles.iter().any(|role| role.arity != Arity::Setting));
        Self {
            rules: acting.map(|(rule, _)| rule.about.id).collect(),
            codes: game.erased.codes().into_iter().collect(),
        }
    }

    /// Strikes off whatever `case` exercises.
    pub fn note(&mut self, game: &Game, case: &Case) -> Result<(), Error> {
        let mut position = game.start()?;
        for text in each_move(&case.moves) {
            match position.play(text) {
                Ok(played) => {
                    self.rules.retain(|rule| played.events.iter().all(|event| event.rule != *rule))
                }
                Err(refusal) => {
                    self.codes.remove(refusal.code);
                    self.rules.remove(refusal.rule.unwrap_or_default());
                    return Ok(());
                }
            }
        }
        self.codes.remove(position.state.case_state("").as_str());
        Ok(())
    }
}
