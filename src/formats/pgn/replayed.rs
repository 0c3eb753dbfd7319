//! Where a record's moves led, and the game as a session to go on with.

use kernel::{Error, Game, Player, Position, Refusal, Session, text};

use super::tokens::DRAW;
use super::transcript::Transcript;
use super::writer;

/// A record's moves, as they are played.
pub struct Replayed {
    first: Position,
    /// The position after the moves so far.
    pub position: Position,
    /// One on each line, which spares a file of many games a string for each move.
    moves: String,
}

impl Replayed {
    /// Begins in the record's `first` position, unless that or the record is faulty.
    pub fn new(record: &Transcript, first: Result<Position, Error>) -> Result<Self, Error> {
        if let Some(fault) = &record.fault {
            return Err(fault.clone());
        }
        let first = first.map_err(|error| error.at(format!("line {}", record.line)))?;
        Ok(Self { position: first.clone(), first, moves: String::new() })
    }

    /// Makes a move, given in the set's own notation.
    pub fn apply(&mut self, text: &str) -> Result<(), Refusal> {
        self.position.apply(text).map(|()| self.moves.extend([text, "\n"]))
    }

    pub(super) fn plies(&self) -> usize {
        self.moves.lines().count()
    }

    /// The game between two people of these `names`, with the record's tags and its result.
    pub fn session(
        &self,
        record: &Transcript,
        game: &Game,
        names: [&str; 2],
    ) -> Result<Session, Error> {
        let sides = Vec::from_iter(game.sides().iter().map(|side| side.to_string()));
        let players = names.iter().enumerate().map(|(seat, &name)| match name.trim() {
            "?" | "" => Player::human(&text::player_name(&sides, seat)),
            name => Player::human(name),
        });
        let mut session = Session::new(game, players.collect(), 0, Some(&self.first.text()))?;
        session.replay(&Vec::from_iter(self.moves.lines().map(String::from)))?;
        session.tags = record.tags.clone();
        session.tags.retain(|(name, value)| !writer::is_worked_out(name) && value != "?");
        if let Some(winners) = winners(record)
            && session.position().turn().outcome().is_none()
        {
            session.conclude(winners, &termination(record))?;
        }
        Ok(session)
    }
}

fn winners(record: &Transcript) -> Option<&'static [usize]> {
    match record.result? {
        "1-0" => Some(&[0]),
        "0-1" => Some(&[1]),
        DRAW => Some(&[]),
        _ => None,
    }
}

/// Why the game ended. `Normal` may mean a resignation or an agreement, and so says nothing.
fn termination(record: &Transcript) -> String {
    let given = record.tag("Termination").filter(|why| !why.eq_ignore_ascii_case("normal"));
    text::excerpt(given.filter(|why| !why.is_empty()).unwrap_or("as recorded"))
}
