//! Replays a file's games, each under rules that fit its tags.

use super::replay;
use crate::Chess;
use kernel::pgn::{RuleChooser, Transcript, variants};
use kernel::{Error, Game, Position, Recorded, Session};

pub(super) struct Replayer<'a>(RuleChooser<'a>);

impl<'a> Replayer<'a> {
    pub fn new(asked: &'a Game) -> Result<Self, Error> {
        RuleChooser::new(asked).map(Self)
    }

    pub fn replay(&mut self, record: &Transcript) -> Recorded {
        let mut warnings = Vec::new();
        let game = self.game_for(record, &mut warnings);
        let replayed = game.and_then(|game| replay::replay(record, &game, &mut warnings));
        record.report(players(record), replayed, warnings)
    }

    /// A record as a game between two people, to go on with.
    pub fn session(&mut self, record: &Transcript) -> Result<Session, Error> {
        let game = self.game_for(record, &mut Vec::new())?;
        record.session(&game, players(record), &replay::replay(record, &game, &mut Vec::new())?)
    }

    fn game_for(&mut self, record: &Transcript, warnings: &mut Vec<String>) -> Result<Game, Error> {
        let game = self.0.game_for(record, warnings)?;
        let Some(other) = self.fallback(record, &game) else { return Ok(game) };
        let name = other.set().name();
        if name != game.set().name() {
            warnings.push(format!("its FEN is one of `{name}`, so it is replayed under that set"));
        }
        Ok(other)
    }

    /// Other rules, for a FEN that `game` does not take as it stands.
    fn fallback(&mut self, record: &Transcript, game: &Game) -> Option<Game> {
        let fen =
            record.fen().filter(|fen| record.save.is_none() && game.position(fen).is_err())?;
        let rights = fen.split_whitespace().nth(2).unwrap_or_default();
        let names_files = rights.contains(|right| !"KQkq-".contains(right));
        let replays = |game: &Game| replay::replay(record, game, &mut Vec::new()).is_ok();
        let occupied = |it: Position| it.state::<Chess>().map(|state| state.board().occupied());

        let sets = variants::fallbacks(game.set());
        sets.iter().filter_map(|set| self.0.build(set).ok()).find(|other| {
            let Ok(position) = other.position(fen) else { return false };
            // Rights that only fit the other set may be stale ones, unless something else says so.
            let is_a_start = occupied(position) == other.start().ok().and_then(occupied);
            is_a_start || names_files || (!replays(game) && replays(other))
        })
    }
}

fn players(record: &Transcript) -> [&str; 2] {
    ["White", "Black"].map(|tag| record.tag(tag).unwrap_or("?"))
}
