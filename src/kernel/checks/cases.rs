//! Cases: some moves, and what they should lead to.

use std::collections::BinaryHeap;
use std::io::Read;

use crate::case_file::{Entries, Entry};
use crate::registry::rule_entry::QUALIFIER;
use crate::{Case, Error, Game, Position, Turn, text};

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

    /// Each of its moves.
    pub(crate) fn each_move(&self) -> impl Iterator<Item = &str> {
        each_move(&self.moves).map(str::trim)
    }
}

impl Game {
    /// A case's moves as another program is given them: in the standard notation, and not as marks or
    /// other short forms. A move that differs from that only in its order, as dice may, stays as it is.
    #[doc(hidden)]
    pub fn plain_moves(&self, case: &Case) -> Result<String, Error> {
        let (mut position, mut is_legal) = (self.start()?, true);
        let letters = |text: &str| BinaryHeap::from_iter(text.chars()).into_sorted_vec();
        let moves = case.each_move().map(|typed| {
            let played = is_legal.then(|| position.play(typed).ok()).flatten();
            is_legal = played.is_some();
            played
                .map(|it| it.text)
                .filter(|plain| letters(plain) != letters(typed))
                .unwrap_or(typed.into())
        });
        Ok(text::joined(moves, ","))
    }

    /// Runs `moves` as a case that expects the `result` which some program gave for them. A program
    /// must give the state, and not just whose turn it is.
    #[doc(hidden)]
    pub fn judge_result(&self, moves: &str, result: &str) -> Result<Verdict, Error> {
        let result = if is_a_turn(result) { "" } else { result };
        self.checked(Ok(judge(self.start()?, moves, result)))
    }
}

fn is_a_turn(expected: &str) -> bool {
    let begins_with =
        |word: &str| expected.get(..word.len()).is_some_and(|it| it.eq_ignore_ascii_case(word));
    begins_with("player") || begins_with("draw") || begins_with(&Turn::Chance.to_string())
}

fn each_move(moves: &str) -> impl Iterator<Item = &str> {
    let moves = moves.trim_end_matches([',', ' ']);
    moves.split(',').filter(|_| !moves.is_empty())
}

/// Plays `moves` from `position`, and compares the result with `expected`.
pub(super) fn judge(mut position: Position, moves: &str, expected: &str) -> Verdict {
    let expects_a_turn = is_a_turn(expected);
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
