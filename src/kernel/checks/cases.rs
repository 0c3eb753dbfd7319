//! Cases: some moves, and what they should lead to.

use std::collections::BTreeSet;
use std::io::Read;

use crate::case_file::{Entries, Entry};
use crate::registry::rule_entry::QUALIFIER;
use crate::{Arity, Case, Error, Game, Position, Turn, text};

/// The result of running a case.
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
    /// Reads the cases of a file, one at a time. The iterator ends after an error.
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
            Entry::Title(..) | Entry::Header(_) | Entry::Comment(_) => None,
        };
        Ok(Entries::new(file).filter_map(move |entry| entry.map(case).transpose()))
    }

    /// Plays the moves from the start of `game`, and compares the result with what is expected.
    pub fn run(&self, game: &Game) -> Result<Verdict, Error> {
        let mut verdict = judge(game.start()?, &self.moves, &self.expected);
        let is_backwards =
            || Ok::<_, Error>(judge(game.start()?, &self.expected, &self.moves).passed);
        if !verdict.passed && !self.expected.is_empty() && is_backwards()? {
            let hint = "the case passes the other way round; add the header `expected;moves`";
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
    let begins_with =
        |word: &str| expected.get(..word.len()).is_some_and(|it| it.eq_ignore_ascii_case(word));
    let expects_a_turn =
        begins_with("player") || begins_with("draw") || begins_with(&Turn::Chance.to_string());
    let expected = if expects_a_turn { &expected.to_lowercase() } else { expected };
    let verdict =
        |actual: String, reason| Verdict { passed: is_same(&actual, expected), actual, reason };

    for (number, text) in (1..).zip(each_move(moves)) {
        if let Err(refusal) = position.apply(text) {
            let reason = format!("move {number}, `{}`: {refusal}", text::excerpt(text.trim()));
            return verdict(refusal.code.into(), Some(reason));
        }
    }
    if expects_a_turn {
        verdict(describe_turn(&position.turn(), expected), None)
    } else {
        verdict(position.state.case_state(expected), None)
    }
}

/// Compares two results. An error code may differ in case and dashes, and a state in its
/// separators.
fn is_same(actual: &str, expected: &str) -> bool {
    let is_a_code = actual.chars().all(|c| c.is_ascii_uppercase() || c == '_');
    if is_a_code {
        return text::slug(actual) == text::slug(expected);
    }
    let words =
        |state: &str| text::joined(state.split([',', ' ', '\t']).filter(|w| !w.is_empty()), " ");
    words(actual) == words(expected)
}

/// Whose turn it is, or who won. If `expected` names the rule that ended the game, as in `draw
/// (RULE)`, so does this.
fn describe_turn(turn: &Turn, expected: &str) -> String {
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
    /// Rules that never acted and never refused a move.
    pub rules: BTreeSet<&'static str>,
    /// Error codes that no case led to.
    pub codes: BTreeSet<&'static str>,
}

impl Unexercised {
    /// Starts with every error code of `game`, and every rule except those that only set up the
    /// game.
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

    /// Removes the rules and the error code that `case` exercises.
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
