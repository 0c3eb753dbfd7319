//! A game that the page is playing. It arrives as a save, and the latest few are kept, so that a
//! request makes only the moves that are new.

use std::sync::{Arc, Mutex, PoisonError};

use serde_json::Value;

use super::games;
use kernel::save::Save;
use kernel::{Effort, Error, Session};

const KEPT: usize = 8;

/// The most recently used last.
static RECENT: Mutex<Vec<(Save, OpenGame)>> = Mutex::new(Vec::new());

#[derive(Clone)]
pub struct OpenGame {
    pub session: Session,
    /// One for each move by a player.
    pub lines: Vec<Arc<Line>>,
}

/// A move as the record shows it.
pub struct Line {
    /// Its index in the history.
    pub entry: usize,
    pub player: usize,
    /// Of its frame, turn or move, from 1.
    pub number: usize,
    /// What its game says of it.
    pub account: Value,
}

impl OpenGame {
    /// The game of a save, as it stood after so many of its moves.
    pub fn at(save: &Save, moves: usize, effort: &Effort) -> Result<Self, Error> {
        let mut save = save.clone();
        save.moves.truncate(moves);
        Self::of(&save, effort)
    }

    pub fn of(save: &Save, effort: &Effort) -> Result<Self, Error> {
        let mut game = match Self::nearest(save) {
            Some(game) => game,
            None => {
                let session = save.begin(|set| games::build(set, effort))?;
                Self { session, lines: Vec::new() }
            }
        };
        game.advance(|session| save.update(session))?;
        Ok(game)
    }

    /// The kept game that needs the fewest moves to become that of `save`.
    fn nearest(save: &Save) -> Option<Self> {
        let mut recent = RECENT.lock().unwrap_or_else(PoisonError::into_inner);
        recent.retain(|(_, game)| game.session.game().fault().is_ok());
        let earlier = recent.iter().filter(|(kept, _)| save.continues(kept));
        earlier.max_by_key(|(kept, _)| kept.moves.len()).map(|(_, game)| game.clone())
    }

    pub fn play(&mut self, chosen: &str) -> Result<(), Error> {
        self.advance(|session| session.play(chosen).map(drop))
    }

    /// Lets `act` add moves, writes a line for each, and keeps the result.
    fn advance(
        &mut self,
        act: impl FnOnce(&mut Session) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let (mut position, known) = (self.session.position().clone(), self.session.history().len());
        act(&mut self.session)?;
        for (entry, made) in self.session.history().iter().enumerate().skip(known) {
            if let Some(player) = made.player {
                let number = position.round().unwrap_or_else(|| self.number_for(player));
                let account = position.account(&made.played.text)?;
                self.lines.push(Arc::new(Line { entry, player, number, account }));
            }
            position.apply(&made.played.text)?;
        }
        self.keep();
        Ok(())
    }

    /// In a game that counts no rounds, a new one begins when the turn comes back round.
    fn number_for(&self, player: usize) -> usize {
        let is_alone = self.session.players().len() == 1;
        self.lines
            .last()
            .map_or(1, |last| last.number + usize::from(is_alone || player < last.player))
    }

    fn keep(&self) {
        let save = Save::of(&self.session);
        let mut recent = RECENT.lock().unwrap_or_else(PoisonError::into_inner);
        recent.retain(|(kept, _)| !(save.continues(kept) && kept.continues(&save)));
        if recent.len() == KEPT {
            recent.remove(0);
        }
        recent.push((save, self.clone()));
    }

    /// The index of the move that Undo takes back: a person's last. In a game that was set up, that
    /// may be a computer's first.
    pub fn undo_point(&self) -> Option<usize> {
        let is_a_persons = |line: &&Arc<Line>| self.session.players()[line.player].level.is_none();
        let first = || self.lines.first().filter(|_| !self.session.is_from_the_start());
        self.lines.iter().rfind(is_a_persons).or_else(first).map(|line| line.entry)
    }
}
