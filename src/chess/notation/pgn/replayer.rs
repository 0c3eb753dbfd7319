//! Replays a file's games, each under the rules that it was played by.

use std::collections::HashMap;

use super::tokens::UNKNOWN;
use super::{Record, variants};
use crate::Chess;
use kernel::{Error, Evaluator, Game, Position, Recorded, RuleSet, Session, text};

pub(super) struct Replayer<'a> {
    /// The game that the user asked for.
    asked: &'a Game,
    usual: RuleSet,
    /// Whether the game asked for is the usual set, which gives way to the rules that a record
    /// names.
    follows_records: bool,
    /// The sets that `Variant` tags have named.
    variants: HashMap<String, Game>,
    /// The rules of the last save, which the next is likely to share.
    last_saved: Option<Game>,
}

impl<'a> Replayer<'a> {
    pub fn new(asked: &'a Game) -> Result<Self, Error> {
        let usual = variants::usual()?;
        let follows_records = asked.set().differences(&usual).is_empty();
        Ok(Self { asked, usual, follows_records, variants: HashMap::new(), last_saved: None })
    }

    pub fn replay(&mut self, record: &Record) -> Recorded {
        let mut warnings = Vec::new();
        let position = self.final_position(record, &mut warnings);
        let turn = position.as_ref().ok().map(Position::turn);
        warnings.extend(record.conflicting_results(turn.as_ref()));

        let [white, black] = ["White", "Black"].map(|tag| record.tag(tag).unwrap_or("?"));
        let mut recorded =
            Recorded::new(format!("{white} - {black}"), record.moves.len(), position);
        recorded.details = vec![
            ("line", record.line.into()),
            ("white", white.into()),
            ("black", black.into()),
            ("result", record.result.into()),
        ];
        recorded.result = record.result.filter(|&result| result != UNKNOWN).map(String::from);
        recorded.is_contradicted = turn.is_some_and(|turn| record.is_contradicted(&turn));
        recorded.warnings = warnings;
        recorded
    }

    /// A record as a game between two people, to go on with.
    pub fn session(&mut self, record: &Record) -> Result<Session, Error> {
        let game = self.game_for(record, &mut Vec::new())?;
        record.to_session(&game).or_else(|error| {
            // A replay's error is the better one, since it names the line of the file.
            self.final_position(record, &mut Vec::new())?;
            Err(error)
        })
    }

    fn final_position(
        &mut self,
        record: &Record,
        warnings: &mut Vec<String>,
    ) -> Result<Position, Error> {
        let game = self.game_for(record, warnings)?;
        let mut first_warnings = Vec::new();
        let position = record.replay_with_warnings(&game, &mut first_warnings);
        if let Some(other) = self.fallback(record, &game, position.is_ok())? {
            let mut other_warnings = Vec::new();
            let other_position = record.replay_with_warnings(&other, &mut other_warnings);
            if other_position.is_ok() {
                let name = other.set().name();
                warnings
                    .push(format!("its FEN is one of `{name}`, so it is replayed under that set"));
                warnings.extend(other_warnings);
                return other_position;
            }
        }
        warnings.extend(first_warnings);
        position
    }

    /// The rules of the record's save, or those that its tags name, or else those asked for.
    fn game_for(&mut self, record: &Record, warnings: &mut Vec<String>) -> Result<Game, Error> {
        let at = |what| move |error: Error| error.at(format!("line {}, {what}", record.line));
        let saved = record.save.as_deref().map(|json| self.saved_game(json)).transpose();
        let saved = saved.map_err(at("the save in its comment"))?;
        let (asked, tagged) = (self.asked.set(), record.variant());
        let game = match (saved, tagged) {
            (Some(saved), _) if self.follows_records => {
                if let Some(changes) = variants::house_rules(saved.set()) {
                    warnings.push(format!("it is replayed under its own rules: {changes}"));
                }
                return Ok(saved);
            }
            (Some(saved), _) => {
                let changes = asked.differences(saved.set()).join(", ");
                if !changes.is_empty() {
                    warnings.push(format!("it was saved under other rules than these: {changes}"));
                }
                return Ok(self.asked.clone());
            }
            (None, Some(name)) if self.follows_records => {
                self.variant(&name).map_err(at("the Variant tag"))?
            }
            (None, Some(name)) if name != asked.name() && name != self.usual.name() => {
                let (name, asked) = (text::excerpt(&name), asked.name());
                warnings
                    .push(format!("its Variant tag says `{name}`; it is replayed under `{asked}`"));
                self.asked.clone()
            }
            (None, _) => self.asked.clone(),
        };
        if let Some(changes) = record.tag("HouseRules")
            && variants::house_rules(game.set()).is_none_or(|ours| ours != changes)
        {
            let changes = text::excerpt(changes);
            warnings.push(format!("it was played with {changes}; it is replayed without that"));
        }
        Ok(game)
    }

    /// Another set to try, for a FEN that the usual set does not take as it stands.
    fn fallback(
        &mut self,
        record: &Record,
        game: &Game,
        has_replayed: bool,
    ) -> Result<Option<Game>, Error> {
        let fen = record.fen().filter(|_| self.follows_records && record.save.is_none());
        let Some(fen) = fen.filter(|fen| game.position(fen).is_err()) else { return Ok(None) };
        for name in variants::fallbacks(game.set().name()) {
            let other = self.variant(&name)?;
            let Ok(position) = other.position(fen) else { continue };
            // Rights that only fit the other set may be stale ones, unless something else says so.
            let occupied =
                |it: &Position| it.state::<Chess>().map(|state| state.board().occupied());
            let is_a_start = occupied(&position) == occupied(&other.start()?);
            let rights = fen.split_whitespace().nth(2).unwrap_or_default();
            let names_files = rights.contains(|right| !"KQkq-".contains(right));
            if is_a_start || names_files || !has_replayed {
                return Ok(Some(other));
            }
        }
        Ok(None)
    }

    fn variant(&mut self, name: &str) -> Result<Game, Error> {
        if !self.variants.contains_key(name) {
            self.variants.insert(name.into(), chess_only(&RuleSet::built_in(name)?)?);
        }
        Ok(self.variants[name].clone())
    }

    fn saved_game(&mut self, json: &str) -> Result<Game, Error> {
        let build = |set: &RuleSet| match &self.last_saved {
            Some(game) if game.set().to_toml() == set.to_toml() => Ok(game.clone()),
            _ => chess_only(set),
        };
        let game = Session::from_json_with(json, build)?.game().clone();
        Ok(self.last_saved.insert(game).clone())
    }
}

fn chess_only(set: &RuleSet) -> Result<Game, Error> {
    if set.game() != Chess::NAME {
        return Err(Error::Input(format!(
            "`{}` is a set of {}, not of chess",
            set.name(),
            set.game()
        )));
    }
    set.build()
}
