//! The conformance check: the tests that every rule and every rule set must pass.
//!
//! It takes the rules from the registry, so a new rule is checked without being added to any list.

use std::any::TypeId;
use std::fmt::Display;

use super::cases;
use crate::registry::rule_entry::QUALIFIER;
use crate::sets::rule_set::RuleRef;
use crate::{Error, Game, Position, Random, Registry, Rule, RuleSet, SetFormat, Verdict, text};

const RANDOM_GAMES: u64 = 3;
/// Some games can go on for ever, so a random game stops after this many moves.
const RANDOM_MOVES: usize = 300;
/// One file may hold a hundred sets of the same few rules, so each gets one game of this length.
const SHORT_GAME: usize = 60;

/// Checks every registered rule and rule set, and returns the errors.
///
/// A rule must:
///
/// - have a text, and examples that pass;
/// - have at least one example that fails without the rule;
/// - declare every role that it implements, and have no role that its game never asks for;
/// - give the same answer when asked twice, and stay within the limits that it declares.
///
/// A set must build, and a few random games of it must play without error.
pub fn conformance() -> Vec<Error> {
    let found = Registry::get().and_then(|registry| Ok((registry.all_rules(), registry.sets()?)));
    let (rules, sets) = match found {
        Ok(found) => found,
        Err(error) => return vec![error],
    };
    let rule_results = rules.iter().map(|rule| RuleRef::Registered(rule).check(&sets));
    let set_results = sets.iter().map(|set| match Registry::get()?.set_file(set.name()) {
        Some((_, file)) if SetFormat::of(file.path).is_some() => {
            set.check_games(1, SHORT_GAME, u64::MAX).map(drop)
        }
        _ => set.check(),
    });
    rule_results.chain(set_results).filter_map(Result::err).collect()
}

/// Panics if [`conformance`] finds an error. Call it from one test in a crate that has rules.
#[track_caller]
pub fn assert_conformance() {
    let faults = conformance();
    assert!(faults.is_empty(), "\n{}\n", text::joined(faults, "\n"));
}

/// Runs `given` as an example of the rule `T`, and panics unless the result is `expected`.
#[track_caller]
pub fn assert_case<T: Rule>(given: &str, expected: impl Display) {
    assert_of::<T>(|rule, sets| {
        rule.check_example(&rule.example_set(sets)?.build()?, given, &expected.to_string())
    });
}

/// Panics unless the rule `T` passes its part of [`conformance`].
#[track_caller]
pub fn assert_rule<T: Rule>() {
    assert_of::<T>(RuleRef::check);
}

#[track_caller]
fn assert_of<T: Rule>(check: impl FnOnce(&RuleRef, &[RuleSet]) -> Result<(), Error>) {
    let outcome = Registry::get().and_then(|registry| {
        let rule =
            registry.all_rules().iter().find(|rule| rule.erased.rule_type == TypeId::of::<T>());
        let rule = rule.ok_or_else(|| Error::unknown("rule", T::about().id, []))?;
        check(&RuleRef::Registered(rule), &registry.sets()?)
    });
    if let Err(error) = outcome {
        panic!("{error}");
    }
}

impl RuleRef {
    /// The set that the rule's examples run in: the one that it names with `within`, or else its
    /// game's usual one. The rule is added to it, and the values of `assuming` are set.
    pub(super) fn example_set(&self, sets: &[RuleSet]) -> Result<RuleSet, Error> {
        let usual = sets.iter().find(|set| set.game() == self.game);
        let base = match (self.about.within, usual) {
            (Some(name), _) if self.erased.is_built_in => {
                RuleSet::built_in(&format!("{QUALIFIER}{name}"))?
            }
            (Some(name), _) => self.set_named(name)?,
            (None, Some(usual)) => usual.clone(),
            (None, None) => RuleSet::empty(self.game)?,
        };
        self.about.assuming.iter().try_fold(base.swap(self.clone())?, |set, setting| {
            let (parameter, value) = setting.split_once('=').unwrap_or((setting, ""));
            set.set(parameter, value)
        })
    }

    /// A registered set, or else a set file beside the file that this script was read from.
    fn set_named(&self, name: &str) -> Result<RuleSet, Error> {
        let folder = self.erased.script.as_ref().and_then(|script| script.folder.as_ref());
        match folder.filter(|_| name.contains('.')) {
            Some(folder) => RuleSet::load(&folder.join(name).to_string_lossy()),
            None => RuleSet::built_in(name),
        }
    }

    fn check(&self, sets: &[RuleSet]) -> Result<(), Error> {
        self.check_within(sets, u64::MAX).map(drop)
    }

    /// Checks the rule. Its random games stop once scripts have run so many `operations`. Returns
    /// whether they did.
    pub(super) fn check_within(&self, sets: &[RuleSet], operations: u64) -> Result<bool, Error> {
        self.run_checks(sets, operations).map_err(|error| {
            // An error from a running script names its file already.
            if error.to_string().contains(self.file) { error } else { error.at(self.file) }
        })
    }

    fn run_checks(&self, sets: &[RuleSet], operations: u64) -> Result<bool, Error> {
        self.check_declaration()?;
        let set = self.example_set(sets)?;
        let game = set.build()?;
        check_roles_are_asked(&game)?;
        self.check_examples(&game)?;

        // A registered set gets its random games when that set is checked.
        let is_registered = sets
            .iter()
            .any(|other| other.name() == set.name() && other.differences(&set).is_empty());
        let is_cut_short = !is_registered && set.check_within(operations)?;

        // An example that passes without the rule does not test the rule.
        let without = set.without(self.about.id)?.build();
        let has_examples = self.examples().next().is_some();
        let pass_without =
            has_examples && without.is_ok_and(|game| self.check_examples(&game).is_ok());
        self.require(
            !pass_without,
            "each of its examples holds without it too; add one that needs it",
        )?;
        Ok(is_cut_short)
    }

    fn require(&self, holds: bool, fault: &str) -> Result<(), Error> {
        if holds { Ok(()) } else { Err(Error::contract(self.about.id, fault)) }
    }

    fn check_declaration(&self) -> Result<(), Error> {
        let (about, id) = (&self.about, self.plain_id());
        let is_plain = id.chars().all(|c| c.is_alphanumeric() || "-'".contains(c));
        self.require(
            is_plain && id == text::slug(id) && !id.is_empty(),
            "an id must be lower-case words joined by dashes",
        )?;
        let is_written = !about.text.is_empty() && !about.text.starts_with("TODO");
        self.require(is_written, "its text is not written: the comment is missing, or says TODO")?;
        self.require(self.script().is_some() || !about.examples.is_empty(), "it has no example")?;
        for parameter in &about.parameters {
            let is_in_range = parameter.read(&parameter.default.to_string()).is_ok();
            let fault = format!("`{}` has no text, or its default is out of range", parameter.name);
            self.require(!parameter.text.is_empty() && is_in_range, &fault)?;
        }
        Ok(())
    }

    fn check_examples(&self, game: &Game) -> Result<(), Error> {
        self.examples().try_for_each(|(given, expected)| self.check_example(game, given, expected))
    }

    fn check_example(&self, game: &Game, given: &str, expected: &str) -> Result<(), Error> {
        let Verdict { passed, actual, reason } = self.try_example(game, given, expected)?;
        let reason = reason.map_or_else(String::new, |reason| format!(" ({reason})"));
        let fault = format!("`{given}` should give `{expected}`, but gives `{actual}`{reason}");
        self.require(passed, &fault)
    }

    /// Runs one example. The game may have its own form of example; otherwise it is `moves` or
    /// `position => moves`.
    pub(super) fn try_example(
        &self,
        game: &Game,
        given: &str,
        expected: &str,
    ) -> Result<Verdict, Error> {
        let answer = game.checked(game.erased.example(self.about.id, given).transpose())?;
        let verdict = match (answer, given.split_once("=>")) {
            (Some(actual), _) => {
                Verdict { passed: words(&actual) == words(expected), actual, reason: None }
            }
            (None, Some((position, moves))) => {
                cases::judge(game.position(position)?, moves.trim(), expected)
            }
            (None, None) => cases::judge(game.start()?, given, expected),
        };
        game.checked(Ok(verdict))
    }
}

/// What a game's own form of example gives, such as a piece's squares, may be listed in any order.
fn words(answer: &str) -> Vec<&str> {
    let mut words = Vec::from_iter(answer.split([' ', ',']).filter(|word| !word.is_empty()));
    words.sort_unstable();
    words
}

impl RuleSet {
    /// Builds the set and plays a few random games of it, checking that each rule keeps its
    /// contract. The games are the same every time.
    pub fn check(&self) -> Result<(), Error> {
        self.check_within(u64::MAX).map(drop)
    }

    fn check_within(&self, operations: u64) -> Result<bool, Error> {
        self.check_games(RANDOM_GAMES, RANDOM_MOVES, operations)
    }

    fn check_games(&self, games: u64, moves: usize, operations: u64) -> Result<bool, Error> {
        let games = self.build().and_then(|game| {
            check_roles_are_asked(&game)?;
            let must_stop = || game.set().monitor.operations() > operations;
            (0..games).try_for_each(|seed| random_game(&game, seed, moves, must_stop))?;
            Ok(must_stop())
        });
        games.map_err(|error| error.at(format!("set `{}`", self.name())))
    }
}

pub(super) fn check_roles_are_asked(game: &Game) -> Result<(), Error> {
    game.unasked_roles().into_iter().next().map_or(Ok(()), Err)
}

fn random_game(
    game: &Game,
    seed: u64,
    moves: usize,
    must_stop: impl Fn() -> bool,
) -> Result<(), Error> {
    let mut random = Random::new(seed);
    let players = (*game.players().start() + seed as usize % 2).min(*game.players().end());
    let mut position = game.start_with(players, seed)?;
    for _ in 0..moves {
        if must_stop() {
            break;
        }
        let place = format!("position `{}`", position.text());
        let has_moved = game.checked(check_and_move(game, &mut position, &mut random));
        if !has_moved.map_err(|error| error.at(place))? {
            break;
        }
    }
    Ok(())
}

/// Checks `position` and makes one random move. Returns `false` if the game is over.
fn check_and_move(
    game: &Game,
    position: &mut Position,
    random: &mut Random,
) -> Result<bool, Error> {
    let require =
        |holds: bool, fault: &str| if holds { Ok(()) } else { Err(Error::Input(fault.into())) };
    position.state.audit()?;
    let (text, moves) = (position.text(), position.moves());
    require(game.position(&text)?.text() == text, "its text is read back as a different position")?;
    require(moves == position.moves(), "its legal moves differ when they are asked for twice")?;
    if let Some(outcome) = position.turn().outcome() {
        require(
            outcome.may_play_on || moves.is_empty(),
            "the game is over, but there are legal moves",
        )?;
        return Ok(false);
    }
    let chosen = random
        .pick(&moves)
        .ok_or_else(|| Error::Input("the game is not over, but there is no legal move".into()))?;
    let mut twin = position.clone();
    let played = position.play(chosen)?;
    twin.apply(&played.label)?;
    require(played.text == *chosen, "a move's text is read back as a different move")?;
    require(twin.text() == position.text(), "the same move leads to two different positions")?;
    Ok(true)
}
