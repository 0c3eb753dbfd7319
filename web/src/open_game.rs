//! A game that the page is playing. Each request carries it as a save. The latest few games are
//! cached, so that only the new moves need to be played.

use std::sync::{Arc, Mutex, PoisonError};

use serde_json::Value;

use super::games;
use kernel::save::Save;
use kernel::{Effort, Error, Position, Session};

const KEPT: usize = 8;

/// The most recently used last.
static RECENT: Mutex<Vec<(Save, OpenGame)>> = Mutex::new(Vec::new());

#[derive(Clone)]
pub struct OpenGame {
    pub session: Session,
    /// One for each move by a player.
    pub lines: Vec<Arc<Line>>,
    /// The position after the last of those, before chance has moved.
    pub unrolled: Position,
}

/// A move as the record shows it.
pub struct Line {
    /// Its index in the history.
    pub entry: usize,
    pub player: usize,
    /// The number of its frame, turn or move, from 1.
    pub number: usize,
    /// The game's description of the move.
    pub account: Value,
}

impl OpenGame {
    /// The game of a save, as it stood after this many `moves`.
    pub fn at(save: &Save, moves: usize, effort: &Effort) -> Result<Self, Error> {
        Self::of(&save.after(moves), effort)
    }

    pub fn of(save: &Save, effort: &Effort) -> Result<Self, Error> {
        if let Some(mut game) = Self::nearest(save)
            && game.advance(|session| save.update(session)).is_ok()
        {
            return Ok(game);
        }
        let session = save.open(|set| games::build(set, effort))?;
        let first = session.first_position().clone();
        let mut game = Self { session, lines: Vec::new(), unrolled: first.clone() };
        game.describe_moves(first, 0).map(|()| game)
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

    /// Lets `act` add moves, and describes them.
    fn advance(
        &mut self,
        act: impl FnOnce(&mut Session) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let (position, known) = (self.session.position().clone(), self.session.history().len());
        act(&mut self.session)?;
        self.describe_moves(position, known)
    }

    /// Adds a line to the record for each move after the `known` ones, which led to `position`.
    /// Then caches the game.
    fn describe_moves(&mut self, mut position: Position, known: usize) -> Result<(), Error> {
        let last_played = self.session.history().iter().rposition(|made| made.player.is_some());
        for (entry, made) in self.session.history().iter().enumerate().skip(known) {
            if let Some(player) = made.player {
                let number = position.round().unwrap_or_else(|| self.number_for(player));
                let account = position.describe_move(&made.played.text)?;
                self.lines.push(Arc::new(Line { entry, player, number, account }));
            }
            position.apply(&made.played.text)?;
            if Some(entry) == last_played {
                self.unrolled = position.clone();
            }
        }
        self.keep();
        Ok(())
    }

    /// In a game that counts no rounds, a new one begins when the turn comes back round.
    fn number_for(&self, player: usize) -> usize {
        let Some(last) = self.lines.last() else { return 1 };
        let is_a_new_round = self.session.players().len() == 1 || player < last.player;
        if is_a_new_round { last.number + 1 } else { last.number }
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

    /// How many moves there are, without any rolls that nobody has played on yet.
    pub fn settled(&self) -> usize {
        self.lines.last().map_or(0, |line| line.entry + 1)
    }

    /// How many moves Undo leaves as they are, if it does anything. If no person has moved and the
    /// board was set up by hand, it takes back the computer's moves.
    pub fn kept_by_undo(&self) -> Option<usize> {
        self.session.kept_by_undo().or_else(|| {
            let first = self.lines.first()?;
            if self.session.is_from_the_start() { None } else { Some(first.entry) }
        })
    }

    pub fn undone(mut self, effort: &Effort) -> Result<Self, Error> {
        let (kept, is_undone) = (self.kept_by_undo(), self.session.undo());
        let save = Save::of(&self.session);
        match kept {
            Some(kept) if !is_undone => Self::at(&save, kept, effort),
            _ => Self::of(&save, effort),
        }
    }
}
