//! Checks that any rule and any rule set can be held to, with no list of them to edit.

use std::any::TypeId;
use std::fmt::Display;

use super::cases;
use crate::registry::rule_entry::QUALIFIER;
use crate::registry::rule_ref::Held;
use crate::{Deadline, Error, Game, Position, Random, Registry, Rule, RuleSet, Verdict, text};

const RANDOM_GAMES: u64 = 3;
/// Some games need not end, so a random one is left after this many moves.
const RANDOM_MOVES: usize = 300;

/// Checks every registered rule and rule set, and returns all that is wrong.
///
/// A rule must have text, and true examples of which one is false without it. It must give the same
/// answer when asked twice, stay within what it declares, and be asked in each role that it
/// implements. Random games of every set must keep their invariants.
pub fn conformance() -> Vec<Error> {
    match Registry::get().and_then(|registry| Ok((registry, registry.sets()?))) {
        Err(error) => vec![error],
        Ok((registry, sets)) => {
            let rules = registry.rules().iter().map(|rule| Held::Registered(rule).check(&sets));
            rules.chain(sets.iter().map(RuleSet::check)).filter_map(Result::err).collect()
        }
    }
}

/// Panics unless [`conformance`] finds nothing. Call it from one test in a crate that has rules.
#[track_caller]
pub fn assert_conformance() {
    let faults = conformance();
    assert!(faults.is_empty(), "\n{}\n", text::joined(faults, "\n"));
}

/// Panics unless `given` leads to `expected`, as an example of the rule `T` would.
#[track_caller]
pub fn assert_case<T: Rule>(given: &str, expected: impl Display) {
    assert_of::<T>(|rule, sets| {
        rule.check_example(&rule.home(sets)?.build()?, given, &expected.to_string())
    });
}

/// Panics unless the rule `T` passes its part of [`conformance`].
#[track_caller]
pub fn assert_rule<T: Rule>() {
    assert_of::<T>(Held::check);
}

#[track_caller]
fn assert_of<T: Rule>(check: impl FnOnce(&Held, &[RuleSet]) -> Result<(), Error>) {
    let outcome = Registry::get().and_then(|registry| {
        let rule = registry.rules().iter().find(|rule| rule.erased.rule_type == TypeId::of::<T>());
        let rule = rule.ok_or_else(|| Error::unknown("rule", T::about().id, []))?;
        check(&Held::Registered(rule), &registry.sets()?)
    });
    if let Err(error) = outcome {
        panic!("{error}");
    }
}

impl Held {
    /// The set that the rule's examples run in: the one it names or its game's usual one, with
    /// the rule added.
    pub(super) fn home(&self, sets: &[RuleSet]) -> Result<RuleSet, Error> {
        let usual = sets.iter().find(|set| set.game() == self.game);
        let base = match (self.about.within, usual) {
            (Some(name), _) if self.erased.is_built_in => {
                RuleSet::built_in(&format!("{QUALIFIER}{name}"))?
            }
            (Some(name), _) => RuleSet::built_in(name)?,
            (None, Some(usual)) => usual.clone(),
            (None, None) => RuleSet::empty(self.game)?,
        };
        self.about.assuming.iter().try_fold(base.swap(self.clone())?, |set, setting| {
            let (parameter, value) = setting.split_once('=').unwrap_or((setting, ""));
            set.set(parameter, value)
        })
    }

    fn check(&self, sets: &[RuleSet]) -> Result<(), Error> {
        self.check_until(sets, Deadline::after(None))
    }

    /// The random games stop at the `deadline`.
    pub(super) fn check_until(&self, sets: &[RuleSet], deadline: Deadline) -> Result<(), Error> {
        let checks = || {
            self.check_declaration()?;
            let home = self.home(sets)?;
            let game = home.build()?;
            game.unasked_roles().into_iter().try_for_each(Err)?;
            self.check_examples(&game)?;
            // A rule that its home set lists is played when that set is checked.
            let is_listed = sets
                .iter()
                .any(|set| set.name() == home.name() && set.differences(&home).is_empty());
            if !is_listed {
                home.check_until(deadline)?;
            }
            let without = home.without(self.about.id)?.build();
            self.require(
                self.examples().next().is_none()
                    || !without.is_ok_and(|game| self.check_examples(&game).is_ok()),
                "each of its examples holds without it too; add one that needs it",
            )
        };
        // An error that comes of running a script has its file already.
        checks().map_err(|error| {
            if error.to_string().contains(self.file) { error } else { error.at(self.file) }
        })
    }

    fn require(&self, holds: bool, fault: &str) -> Result<(), Error> {
        if holds { Ok(()) } else { Err(Error::contract(self.about.id, fault)) }
    }

    fn check_declaration(&self) -> Result<(), Error> {
        let (about, id) = (&self.about, self.plain_id());
        let is_plain = id.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
        self.require(
            is_plain && id == text::slug(id) && !id.is_empty(),
            "an id is lower-case words joined by dashes",
        )?;
        let is_written = !about.text.is_empty() && !about.text.starts_with("TODO");
        self.require(is_written, "its text is not written")?;
        self.require(self.script().is_some() || !about.examples.is_empty(), "it has no example")?;
        about.parameters.iter().try_for_each(|parameter| {
            self.require(
                !parameter.text.is_empty()
                    && parameter.read(&parameter.default.to_string()).is_ok(),
                &format!("`{}` lacks text, or its default is out of range", parameter.name),
            )
        })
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

    pub(super) fn try_example(
        &self,
        game: &Game,
        given: &str,
        expected: &str,
    ) -> Result<Verdict, Error> {
        let answer = game.checked(game.erased.example(self.about.id, given).transpose())?;
        let verdict = match (answer, given.split_once("=>")) {
            (Some(actual), _) => Verdict { passed: actual == expected, actual, reason: None },
            (None, Some((position, moves))) => {
                cases::judge(game.position(position)?, moves.trim(), expected)
            }
            (None, None) => cases::judge(game.start()?, given, expected),
        };
        game.checked(Ok(verdict))
    }
}

impl RuleSet {
    /// Builds the set and plays seeded random games of it, holding each rule to its contract.
    pub fn check(&self) -> Result<(), Error> {
        self.check_until(Deadline::after(None))
    }

    fn check_until(&self, deadline: Deadline) -> Result<(), Error> {
        let games = self.build().and_then(|game| {
            game.unasked_roles().into_iter().try_for_each(Err)?;
            (0..RANDOM_GAMES).try_for_each(|seed| random_game(&game, seed, deadline))
        });
        games.map_err(|error| error.at(format!("set `{}`", self.name())))
    }
}

fn random_game(game: &Game, seed: u64, deadline: Deadline) -> Result<(), Error> {
    let mut random = Random::new(seed);
    let players = (*game.players().start() + seed as usize % 2).min(*game.players().end());
    let mut position = game.start_with(players, seed)?;
    for _ in (0..RANDOM_MOVES).take_while(|_| !deadline.has_passed()) {
        let place = format!("position `{}`", position.text());
        if !game.checked(step(game, &mut position, &mut random)).map_err(|error| error.at(place))? {
            break;
        }
    }
    Ok(())
}

/// Checks `position` and makes one random move, unless the game is over.
fn step(game: &Game, position: &mut Position, random: &mut Random) -> Result<bool, Error> {
    let require =
        |holds: bool, fault: &str| if holds { Ok(()) } else { Err(Error::Input(fault.into())) };
    position.state.audit()?;
    let (text, moves) = (position.text(), position.moves());
    require(game.position(&text)?.text() == text, "its text reads as another position")?;
    require(moves == position.moves(), "its moves differ when asked for twice")?;
    if let Some(outcome) = position.turn().outcome() {
        require(outcome.may_play_on || moves.is_empty(), "the game is over, but has moves")?;
        return Ok(false);
    }
    let chosen = random
        .pick(&moves)
        .ok_or_else(|| Error::Input("the game has no move and no end".into()))?;
    let mut twin = position.clone();
    let played = position.play(chosen)?;
    twin.apply(&played.label)?;
    require(played.text == *chosen, "a move's text reads as another move")?;
    require(twin.text() == position.text(), "one move, made twice, leads to two positions")?;
    Ok(true)
}
