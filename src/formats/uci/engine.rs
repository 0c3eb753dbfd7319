//! What the other program has set: the options, the variant and the position.

use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use chess::{Chess, Notes, san};
use kernel::{
    Effort, Error, Evaluator, Game, Learnt, Position, Registry, RuleSet, SetFormat, lines, text,
};
use rayon::prelude::*;

use super::voice::Voice;
use crate::variants_ini::FORMAT;

const DEFAULT_HASH_MIB: u64 = 16;
const MOST_HASH_MIB: u64 = 1024;
const MOST_VARIATIONS: u64 = 500;
const DEFAULT_LEARNING_SECONDS: u64 = 55;
const MOST_LEARNING_SECONDS: u64 = 3600;

pub(super) struct Engine {
    /// For learning.
    effort: Effort,
    learning_seconds: u64,
    /// Whether the variant's game has had its time to learn.
    has_learnt: bool,
    hash_mib: u64,
    /// What each search of a game leaves for the next.
    pub notes: Arc<Mutex<Notes>>,
    pub variations: u64,
    usual: String,
    /// The sets of `VariantPath`. One that cannot be played has its reason.
    loaded: Vec<(String, Result<RuleSet, Error>)>,
    variant: String,
    /// The variant's game, once it is built.
    game: Option<Game>,
    /// The position, unless it is the start. After one that could not be read, nothing is played.
    position: Option<Result<Position, Error>>,
}

impl Engine {
    pub fn new(effort: &Effort) -> Result<Self, Error> {
        let usual = RuleSet::usual(Chess::NAME)?.name().to_owned();
        let (variant, loaded) = (usual.clone(), Vec::new());
        Ok(Self {
            effort: effort.clone(),
            learning_seconds: DEFAULT_LEARNING_SECONDS,
            has_learnt: false,
            hash_mib: DEFAULT_HASH_MIB,
            notes: blank_notes(DEFAULT_HASH_MIB),
            variations: 1,
            usual,
            loaded,
            variant,
            game: None,
            position: None,
        })
    }

    /// The answer to `uci`.
    pub fn introduction(&self) -> String {
        let is_playable = |name: &&str| {
            RuleSet::built_in(name)
                .is_ok_and(|set| set.game() == Chess::NAME && san::is_typed_in_set(&set))
        };
        let registered =
            Registry::get().into_iter().flat_map(Registry::set_names).filter(is_playable);
        let loaded =
            self.loaded.iter().filter(|(_, set)| set.is_ok()).map(|(name, _)| name.as_str());
        let mut names = Vec::from_iter(registered.chain(loaded));
        names.sort_unstable();
        names.dedup();
        let (version, usual, names) = (env!("CARGO_PKG_VERSION"), &self.usual, names.join(" var "));
        format!(
            "id name houserules {version}\n\
             id author the houserules project\n\
             option name Threads type spin default 1 min 1 max 1\n\
             option name Hash type spin default {DEFAULT_HASH_MIB} min 1 max {MOST_HASH_MIB}\n\
             option name MultiPV type spin default 1 min 1 max {MOST_VARIATIONS}\n\
             option name LearningSeconds type spin default {DEFAULT_LEARNING_SECONDS} min 0 max {MOST_LEARNING_SECONDS}\n\
             option name UCI_Variant type combo default {usual} var {names}\n\
             option name VariantPath type string default <empty>\n\
             uciok"
        )
    }

    /// `name NAME value VALUE`
    pub fn set_option(&mut self, text: &str, voice: &Voice) -> Result<(), Error> {
        let text = text.trim().trim_start_matches("name");
        let (name, value) =
            text.split_once(" value").map_or((text, ""), |(name, value)| (name, value.trim()));
        let number = |least: u64, most: u64| {
            let fault = || Error::Input(format!("`{}` takes a whole number", name.trim()));
            value.parse().map(|number: u64| number.clamp(least, most)).map_err(|_| fault())
        };
        match name.trim().to_lowercase().as_str() {
            // The search has one thread.
            "threads" => _ = number(1, 1)?,
            "hash" => {
                self.hash_mib = number(1, MOST_HASH_MIB)?;
                self.notes = blank_notes(self.hash_mib);
            }
            "learningseconds" => {
                (self.learning_seconds, self.has_learnt) =
                    (number(0, MOST_LEARNING_SECONDS)?, false);
            }
            "multipv" => self.variations = number(1, MOST_VARIATIONS)?,
            "variantpath" => self.load(value, voice)?,
            "uci_variant" => {
                (self.variant, self.game, self.position) = (value.into(), None, None);
                (self.notes, self.has_learnt) = (blank_notes(self.hash_mib), false);
                let (name, start) = (text::printable(value), self.current()?.1.text());
                voice.say(format_args!("info string variant {name} startpos {start}"));
            }
            _ => {
                return Err(Error::Input(format!("`{}` is no option", text::excerpt(name.trim()))));
            }
        }
        Ok(())
    }

    /// Reads a file of variants, or one rule-set file. Each is built, to know if it can be played.
    fn load(&mut self, path: &str, voice: &Voice) -> Result<(), Error> {
        self.loaded.clear();
        if ["", "<empty>"].contains(&path) {
            return Ok(());
        }
        let checked =
            |set: Result<RuleSet, Error>| set.and_then(|set| set.evaluator::<Chess>().map(|_| set));
        if SetFormat::of(path).is_none() && path.ends_with(".toml") {
            let set = checked(RuleSet::load(path))?;
            self.loaded.push((text::slug(set.name()), Ok(set)));
            return Ok(());
        }
        let text = lines::read_file(Path::new(path))?;
        let read = |name: String| {
            let set = checked(FORMAT.pick(&text, Some(&name))).map_err(|error| error.at(path));
            (name, set)
        };
        self.loaded = (FORMAT.names)(&text).into_par_iter().map(read).collect();
        for (name, set) in &self.loaded {
            let left_out = |error: &Error| error.clone().at(format!("`{name}` is left out"));
            voice.complain(set.as_ref().map(drop).map_err(left_out));
        }
        Ok(())
    }

    fn game(&mut self) -> Result<Game, Error> {
        if let Some(game) = &self.game {
            return Ok(game.clone());
        }
        let set = match self.loaded.iter().find(|(name, _)| *name == self.variant) {
            Some((_, set)) => set.clone()?,
            None => RuleSet::built_in(&self.variant)?,
        };
        if set.game() != Chess::NAME {
            return Err(Error::Unsupported(format!(
                "`{}` is not a set for {}",
                set.name(),
                Chess::NAME
            )));
        }
        Ok(self.game.insert(set.build()?).clone())
    }

    pub fn current(&mut self) -> Result<(Game, Position), Error> {
        let game = self.game()?;
        let position = self.position.clone().unwrap_or_else(|| game.start())?;
        Ok((game, position))
    }

    /// The command `ucinewgame`. A variant is learnt before its first game, and never on the clock.
    pub fn begin_a_game(&mut self, voice: &Voice) -> Result<(), Error> {
        self.set_position("startpos")?;
        self.notes = blank_notes(self.hash_mib);
        if !std::mem::replace(&mut self.has_learnt, true) {
            let effort = self.effort.clone().time(Duration::from_secs(self.learning_seconds));
            let learnt = self.game()?.learn(Learnt::COURSE, &effort)?;
            let lessons = learnt.map_or(0, |learnt| learnt.lessons);
            voice.say(format_args!("info string playing by {}", text::counted(lessons, "lesson")));
        }
        Ok(())
    }

    /// `startpos` or `fen FEN`, and then perhaps `moves` and some moves.
    pub fn set_position(&mut self, text: &str) -> Result<(), Error> {
        let position = self.game().and_then(|game| read_position(&game, text));
        self.position.insert(position).as_ref().map(drop).map_err(Error::clone)
    }
}

fn blank_notes(hash_mib: u64) -> Arc<Mutex<Notes>> {
    Arc::new(Notes::new(u64::MAX, hash_mib << 20).into())
}

fn read_position(game: &Game, text: &str) -> Result<Position, Error> {
    let (start, moves) = text.split_once(" moves").unwrap_or((text, ""));
    let mut position = match start.trim().strip_prefix("fen") {
        Some(fen) => game.position(fen.trim())?,
        None if start.trim() == "startpos" => game.start()?,
        None => return Err(Error::Input("a position is `startpos`, or `fen` and a FEN".into())),
    };
    for turn in moves.split_whitespace() {
        let mut rest = turn;
        while !rest.is_empty() {
            let (first, later) = position.first_move(rest);
            position
                .apply(first)
                .map_err(|refusal| Error::from(refusal).at(format!("`{}`", text::excerpt(turn))))?;
            rest = later;
        }
    }
    Ok(position)
}
