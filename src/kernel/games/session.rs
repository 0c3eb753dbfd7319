//! One game being played: its players, its dice and its history.

use serde::{Deserialize, Serialize};

use crate::{
    Advice, Computer, Effort, Error, Game, Played, Position, Random, Refusal, Turn, limits, text,
};

/// Someone at the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Player {
    /// What the player is called.
    pub name: String,
    /// A computer's level, from 0 (random) to 5; nothing for a person.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<u8>,
}

impl Player {
    /// The strongest level, which searches for as long as it may.
    pub const TOP_LEVEL: u8 = 5;
    /// The level of a computer that is given none.
    pub const USUAL_LEVEL: u8 = 3;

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
    /// Who made it, counted from 0; nothing if chance did. A roll of real dice is its thrower's.
    pub player: Option<usize>,
    /// The move, and what the rules did.
    pub played: Played,
}

/// A choice that was not the best one.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Slip {
    /// Its index in the history.
    pub entry: usize,
    /// Who made it, counted from 0.
    pub player: usize,
    /// The move that was made.
    pub chosen: String,
    /// The move that was best.
    pub best: String,
    /// The points given away.
    pub cost: f64,
}

/// A game in progress. Chance moves by itself, from the seed, unless the dice are
/// [real](Self::with_real_dice).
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
    position: Position,
    history: Vec<Entry>,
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

    /// A game in which not even chance has moved.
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
        Ok(Self { game, players, seed, has_real_dice, first, position, history: Vec::new() })
    }

    /// Makes recorded moves, those of chance too, and then any that chance is due.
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
        self.players.iter_mut().zip(players).for_each(|(old, new)| old.name = new.name.clone());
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

    /// The seed that chance and the computer's lots come from.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Whether people roll their own dice.
    pub fn has_real_dice(&self) -> bool {
        self.has_real_dice
    }

    /// Whether the game began where its rules begin it, and so can set a high score.
    #[doc(hidden)]
    pub fn is_from_the_start(&self) -> bool {
        let start = self.game.start_with(self.players.len(), self.seed);
        start.is_ok_and(|start| start.text() == self.first.text())
    }

    /// The position that the session began in.
    pub fn first_position(&self) -> &Position {
        &self.first
    }

    /// How the game stands.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Every move so far, those of chance too.
    pub fn history(&self) -> &[Entry] {
        &self.history
    }

    /// The player to move, unless the game is over.
    pub fn mover(&self) -> Option<&Player> {
        self.players.get(self.seat_to_move()?)
    }

    /// The same player's index.
    #[doc(hidden)]
    pub fn seat_to_move(&self) -> Option<usize> {
        match self.position.turn() {
            Turn::Player(player) => Some(player),
            Turn::Chance if self.has_real_dice => self.thrower().filter(|&it| self.is_person(it)),
            _ => None,
        }
    }

    /// The dice belong to whoever moves once they are rolled.
    fn thrower(&self) -> Option<usize> {
        let mut rolled = self.position.clone();
        rolled.apply(&self.position.state.draw_lot(&mut self.lots())?).ok()?;
        if let Turn::Player(player) = rolled.turn() { Some(player) } else { None }
    }

    fn is_person(&self, seat: usize) -> bool {
        self.players.get(seat).is_some_and(|player| player.level.is_none())
    }

    /// Makes a move for the player to move, and then any that chance is due. Returns them all. If a
    /// script fails, the game is left as it was, and can go on.
    pub fn play(&mut self, text: &str) -> Result<&[Entry], Error> {
        self.recover()?;
        if let Turn::Over(outcome) = self.position.turn() {
            return Err(Refusal { rule: outcome.rule, ..Refusal::game_over() }.into());
        }
        let before = self.history.len();
        // Room is left for chance, so that a game never grows past what can be opened again.
        limits::check("moves", before + 100, limits::MOVES)?;
        let played = self.record(text).and_then(|()| self.let_chance_move());
        if self.game.fault().is_err() {
            self.history.truncate(before);
            self.recover()?;
        }
        played.map(|()| &self.history[before..])
    }

    /// Builds the game anew if a script has failed, as in a search, and replays the moves so far.
    pub fn recover(&mut self) -> Result<(), Error> {
        if self.game.fault().is_err() {
            let moves = Vec::from_iter(self.history.iter().map(|entry| entry.played.text.clone()));
            let (game, first) = (self.game.set().build()?, self.first.text());
            let players = self.players.clone();
            let mut fresh =
                Self::begin(&game, players, self.seed, Some(&first), self.has_real_dice)?;
            fresh.replay(&moves)?;
            *self = fresh;
        }
        Ok(())
    }

    /// The move that a computer would make now, at the mover's level or else at the top one.
    pub fn computer_move(&self, effort: &Effort) -> Result<String, Error> {
        let level = self.mover().and_then(|player| player.level).unwrap_or(Player::TOP_LEVEL);
        let mut lots = self.lots();
        let mut computer = Computer::new(level, effort, &mut lots);
        let chosen = self.position.state.computer_move(&mut computer);
        self.game.checked(effort.check_cancelled().and(chosen))
    }

    /// Takes back the last move by a person, and all since. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        let by_person = |entry: &Entry| entry.player.is_some_and(|seat| self.is_person(seat));
        let Some(last) = self.history.iter().rposition(by_person) else { return false };
        self.history.truncate(last);
        if self.game.fault().is_err() {
            return self.recover().is_ok();
        }
        self.position = self.first.clone();
        self.history.iter().all(|entry| self.position.apply(&entry.played.text).is_ok())
    }

    /// Every choice by a person that gave points away.
    pub fn review(&self, effort: &Effort) -> Result<Vec<Slip>, Error> {
        if !self.game.reviews() {
            return Err(Error::Unsupported(format!(
                "there is no review for {}",
                self.game.set().game()
            )));
        }
        let (mut position, mut slips) = (self.first.clone(), Vec::new());
        let effort = &effort.started();
        for (entry, Entry { player, played }) in self.history.iter().enumerate() {
            let is_a_choice = position.turn() != Turn::Chance;
            if let Some(player) = player.filter(|&seat| is_a_choice && self.is_person(seat)) {
                let Advice { moves, proven, .. } = position.advise(effort)?;
                if !proven {
                    effort.check()?;
                    return Err(Error::Limit(
                        "the game is too large to solve, and so to review".into(),
                    ));
                }
                // Points are well given away for a better chance to win.
                let is_to_win = position.hint(effort).is_ok_and(|hint| {
                    let mut best = hint.moves.iter().filter(|it| it.value == hint.moves[0].value);
                    hint.are_chances && best.any(|choice| choice.text == played.text)
                });
                // A hint that was cut short knows nothing of the chance to win.
                effort.check()?;
                if let Some(chosen) = moves.iter().find(|it| it.text == played.text && !is_to_win) {
                    let (best, cost) =
                        (moves[0].text.clone(), (moves[0].value - chosen.value).abs());
                    slips.push(Slip { entry, player, chosen: chosen.text.clone(), best, cost });
                }
            }
            position.apply(&played.text)?;
        }
        // Less than this would be shown as 0.00.
        slips.retain(|slip| slip.cost >= 0.005);
        Ok(slips)
    }

    /// Each move has its own stream, so neither undoing nor resuming changes the dice.
    fn lots(&self) -> Random {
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
            let lot = self.position.state.draw_lot(&mut self.lots()).unwrap_or_default();
            self.record(&lot)?;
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
