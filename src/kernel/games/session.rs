//! One game being played: its players, its dice and its history.

use serde::{Deserialize, Serialize};

use crate::{Computer, Effort, Error, Game, Played, Position, Random, Refusal, Turn, limits, text};

/// A person or a computer who plays in a [`Session`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Player {
    /// What the player is called.
    pub name: String,
    /// A computer's level, from 0 (random moves) to 5. It is `None` for a person.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<u8>,
}

impl Player {
    /// The strongest level, which searches for as long as it may.
    pub const TOP_LEVEL: u8 = 5;
    /// The default level.
    pub const USUAL_LEVEL: u8 = super::computer::USUAL_LEVEL;

    /// A person.
    pub fn human(name: &str) -> Self {
        Self { name: name.into(), level: None }
    }

    /// A computer.
    pub fn computer(name: &str, level: u8) -> Self {
        Self { name: name.into(), level: Some(level) }
    }
}

/// A move in a session's history.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// Who made it, counted from 0, or `None` for chance. A roll of real dice belongs to the player
    /// who threw them.
    pub player: Option<usize>,
    /// The move, and what the rules did.
    pub played: Played,
}

/// What a correction replaced.
#[derive(Clone, Serialize, Deserialize)]
pub struct Correction {
    /// How many moves the game had once it was corrected.
    pub(super) after: usize,
    /// The index of the first move that it changed, and the moves that there were from there on.
    pub(super) at: usize,
    pub(super) replaced: Vec<String>,
}

/// A game in progress, with its players and its history.
///
/// The session rolls the dice itself, from its seed, unless they are [real](Self::with_real_dice).
///
/// ```
/// use houserules::{Player, RuleSet, Session};
///
/// let game = RuleSet::built_in("yahtzee")?.build()?;
/// let mut session = Session::new(&game, vec![Player::human("North")], 7, None)?;
/// session.play("score:chance")?;
/// let resumed = Session::from_json(&session.to_json())?;
/// assert_eq!(resumed.position().text(), session.position().text());
/// # Ok::<(), houserules::Error>(())
/// ```
#[derive(Clone)]
pub struct Session {
    game: Game,
    players: Vec<Player>,
    seed: u64,
    has_real_dice: bool,
    first: Position,
    pub(super) position: Position,
    history: Vec<Entry>,
    pub(super) corrections: Vec<Correction>,
    /// What a record says of the game besides its moves, such as its `Date`.
    #[doc(hidden)]
    pub tags: Vec<(String, String)>,
}

impl Session {
    /// Starts a game, from `position` if one is given.
    pub fn new(
        game: &Game,
        players: Vec<Player>,
        seed: u64,
        position: Option<&str>,
    ) -> Result<Self, Error> {
        let mut session = Self::begin(game, players, seed, position, false)?;
        session.replay(&[]).map(|()| session)
    }

    /// Starts a game in which people roll their own dice, and [`play`](Self::play) what they show.
    /// A computer's dice still come from the seed.
    ///
    /// ```
    /// use houserules::{Player, RuleSet, Session};
    ///
    /// let game = RuleSet::built_in("yahtzee")?.build()?;
    /// let mut session = Session::with_real_dice(&game, vec![Player::human("North")], 0, None)?;
    /// for typed in ["22555", "full-house", "chance=22"] {
    ///     session.play(typed)?;
    /// }
    /// assert_eq!(session.position().scores(), [47]);
    /// # Ok::<(), houserules::Error>(())
    /// ```
    pub fn with_real_dice(
        game: &Game,
        players: Vec<Player>,
        seed: u64,
        position: Option<&str>,
    ) -> Result<Self, Error> {
        let mut session = Self::begin(game, players, seed, position, true)?;
        session.replay(&[]).map(|()| session)
    }

    /// A session with no moves made, not even a first roll.
    pub(crate) fn begin(
        game: &Game,
        players: Vec<Player>,
        seed: u64,
        position: Option<&str>,
        has_real_dice: bool,
    ) -> Result<Self, Error> {
        check_players(&players)?;
        let start = game.start_with(players.len(), seed)?;
        let first = position.map_or(Ok(start), |text| game.position(text))?;
        let seats = first.scores().len();
        if seats != 0 && seats != players.len() {
            let seats = text::counted(seats, "player");
            return Err(Error::Input(format!(
                "the position is for {seats}, not {}",
                players.len()
            )));
        }
        let (game, position) = (game.clone(), first.clone());
        let (history, corrections, tags) = Default::default();
        Ok(Self { game, players, seed, has_real_dice, first, position, history, corrections, tags })
    }

    /// This session from its first position again, under `game` and with these `moves`.
    pub(super) fn replayed(&self, game: &Game, moves: &[String]) -> Result<Self, Error> {
        let (players, first) = (self.players.clone(), self.first.text());
        let mut fresh = Self::begin(game, players, self.seed, Some(&first), self.has_real_dice)?;
        fresh.replay(moves)?;
        Ok(Self { corrections: self.corrections.clone(), tags: self.tags.clone(), ..fresh })
    }

    /// Makes recorded moves, including rolls, and then rolls the dice if a roll is due.
    #[doc(hidden)]
    pub fn replay(&mut self, moves: &[String]) -> Result<(), Error> {
        limits::check("moves", self.history.len() + moves.len(), limits::MOVES)?;
        for text in moves {
            let number = self.history.len() + 1;
            let place = || format!("move {number}, `{}`", text::excerpt(text));
            self.record(text).map_err(|error| error.at(place()))?;
        }
        self.let_chance_move()
    }

    /// Gives the players other names.
    pub(super) fn rename(&mut self, players: &[Player]) -> Result<(), Error> {
        check_players(players)?;
        for (old, new) in self.players.iter_mut().zip(players) {
            old.name = new.name.clone();
        }
        Ok(())
    }

    /// The game being played.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Who is playing.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// Their names.
    pub fn names(&self) -> Vec<String> {
        self.players.iter().map(|player| player.name.clone()).collect()
    }

    /// The seed of the dice and of the computers' random choices.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Whether people roll their own dice.
    pub fn has_real_dice(&self) -> bool {
        self.has_real_dice
    }

    /// Whether the game began in its normal starting position, and so can set a high score.
    #[doc(hidden)]
    pub fn is_from_the_start(&self) -> bool {
        let start = self.game.start_with(self.players.len(), self.seed);
        start.is_ok_and(|start| start.text() == self.first.text())
    }

    /// The position that the session began in.
    pub fn first_position(&self) -> &Position {
        &self.first
    }

    /// The current position.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Every move so far, including the rolls.
    pub fn history(&self) -> &[Entry] {
        &self.history
    }

    pub(super) fn moves(&self) -> Vec<String> {
        self.history.iter().map(|entry| entry.played.text.clone()).collect()
    }

    /// The player to move, unless the game is over.
    pub fn mover(&self) -> Option<&Player> {
        self.players.get(self.seat_to_move()?)
    }

    /// The index of the player to move.
    #[doc(hidden)]
    pub fn seat_to_move(&self) -> Option<usize> {
        match self.position.turn() {
            Turn::Player(player) => Some(player),
            Turn::Chance if self.has_real_dice => self.thrower().filter(|&it| self.is_person(it)),
            _ => None,
        }
    }

    /// The player who throws the dice: whoever would move after a trial roll.
    fn thrower(&self) -> Option<usize> {
        let mut rolled = self.position.clone();
        rolled.apply(&self.position.state.sample_chance(&mut self.random())?).ok()?;
        if let Turn::Player(player) = rolled.turn() { Some(player) } else { None }
    }

    pub(super) fn is_person(&self, seat: usize) -> bool {
        self.players.get(seat).is_some_and(|player| player.level.is_none())
    }

    /// Makes a move for the player to move, and then any roll that is due. Returns the new entries
    /// of the history.
    ///
    /// If a script fails, the game is left as it was, and can continue.
    pub fn play(&mut self, text: &str) -> Result<&[Entry], Error> {
        self.recover()?;
        if let Turn::Over(outcome) = self.position.turn() {
            return Err(Refusal { rule: outcome.rule, ..Refusal::game_over() }.into());
        }
        let before = self.history.len();
        // Leave room for the rolls that follow, so that a game never grows too long to open again.
        limits::check("moves", before + 100, limits::MOVES)?;
        let played = self.record(text).and_then(|()| self.let_chance_move());
        if self.game.fault().is_err() {
            self.history.truncate(before);
            self.recover()?;
        }
        played.map(|()| &self.history[before..])
    }

    /// If a script has failed, for example in a search, builds the game again and replays the
    /// moves.
    pub fn recover(&mut self) -> Result<(), Error> {
        if self.game.fault().is_err() {
            let mut fresh = self.replayed(&self.game.set().build()?, &self.moves())?;
            fresh.position.concluded = self.position.concluded.take();
            *self = fresh;
        }
        Ok(())
    }

    /// The move that a computer would make now. If a person is to move, it uses the top level.
    pub fn computer_move(&self, effort: &Effort) -> Result<String, Error> {
        let level = self.mover().and_then(|player| player.level).unwrap_or(Player::TOP_LEVEL);
        let mut random = self.random();
        let mut computer = Computer::new(level, effort, &mut random);
        let chosen = self.position.state.computer_move(&mut computer);
        self.game.checked(effort.check_cancelled().and(chosen))
    }

    /// The random numbers for the next move. They depend only on the seed and the move's number, so
    /// neither undoing nor resuming changes the dice.
    fn random(&self) -> Random {
        Random::stream(self.seed, self.history.len() as u64)
    }

    fn record(&mut self, text: &str) -> Result<(), Error> {
        let player = self.seat_to_move();
        let played = self.game.checked(self.position.play(text).map_err(Error::from))?;
        self.history.push(Entry { player, played });
        Ok(())
    }

    fn let_chance_move(&mut self) -> Result<(), Error> {
        while self.position.turn() == Turn::Chance && self.seat_to_move().is_none() {
            limits::check("moves", self.history.len() + 1, limits::MOVES)?;
            let roll = self.position.state.sample_chance(&mut self.random()).unwrap_or_default();
            self.record(&roll)?;
        }
        Ok(())
    }
}

fn check_players(players: &[Player]) -> Result<(), Error> {
    for player in players {
        limits::check("characters in a name", player.name.chars().count(), limits::NAME_CHARS)?;
        if player.level.is_some_and(|level| level > Player::TOP_LEVEL) {
            let top = Player::TOP_LEVEL;
            return Err(Error::Limit(format!("a computer's level is from 0 to {top}")));
        }
    }
    Ok(())
}
