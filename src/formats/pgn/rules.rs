//! Chooses, for each game of a file, the rules that it was played by.

use std::collections::HashMap;

use kernel::{Error, Game, RuleSet, Session, text};

use super::transcript::Transcript;
use super::variants;

/// Builds the game for each record of a file, and keeps those that the next is likely to share.
pub struct RuleChooser<'a> {
    /// The game that the user asked for.
    asked: &'a Game,
    usual: RuleSet,
    /// Whether the game asked for is the usual set, which gives way to the rules that a record
    /// names.
    follows_records: bool,
    /// The sets that `Variant` tags have named.
    variants: HashMap<String, Game>,
    last_built: Option<Game>,
}

/// The name of the set of this `game` that the record's `Variant` tag stands for.
pub fn variant(record: &Transcript, game: &str) -> Option<String> {
    Some(variants::set_for(game, record.tag("Variant")?)).filter(|name| !name.is_empty())
}

impl<'a> RuleChooser<'a> {
    /// For a file that is to be replayed as the game `asked`.
    pub fn new(asked: &'a Game) -> Result<Self, Error> {
        let usual = RuleSet::usual(asked.set().game())?;
        let follows_records = asked.set().differences(&usual).is_empty();
        Ok(Self { asked, usual, follows_records, variants: HashMap::new(), last_built: None })
    }

    /// The rules of the record's save, or those that its tags name, or else those asked for.
    pub fn game_for(
        &mut self,
        record: &Transcript,
        warnings: &mut Vec<String>,
    ) -> Result<Game, Error> {
        let at = |what| move |error: Error| error.at(format!("line {}, {what}", record.line));
        let saved = record.save.as_deref().map(|json| self.saved_game(json)).transpose();
        let saved = saved.map_err(at("the save in its comment"))?;
        let (asked, tagged) = (self.asked.set(), variant(record, self.usual.game()));
        let game = match (saved, tagged) {
            (Some(saved), _) if self.follows_records || predates(saved.set(), asked) => {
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

    /// The game of `set`, which must be of the kind that was asked for.
    pub fn build(&mut self, set: &RuleSet) -> Result<Game, Error> {
        let (name, game, wanted) = (set.name(), set.game(), self.usual.game());
        if game != wanted {
            return Err(Error::Input(format!("`{name}` is a set of {game}, not of {wanted}")));
        }
        match &self.last_built {
            Some(game) if game.set().to_toml() == set.to_toml() => Ok(game.clone()),
            _ => Ok(self.last_built.insert(set.build()?).clone()),
        }
    }

    fn variant(&mut self, name: &str) -> Result<Game, Error> {
        if !self.variants.contains_key(name) {
            let game = self.build(&RuleSet::built_in(name)?)?;
            self.variants.insert(name.into(), game);
        }
        Ok(self.variants[name].clone())
    }

    fn saved_game(&mut self, json: &str) -> Result<Game, Error> {
        Ok(Session::from_json_with(json, |set| self.build(set))?.game().clone())
    }
}

/// Whether the `saved` rules are what the `asked` set was before a release changed it.
fn predates(saved: &RuleSet, asked: &RuleSet) -> bool {
    !asked.differences(saved).is_empty() && asked.as_first_released().differences(saved).is_empty()
}
