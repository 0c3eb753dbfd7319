//! One game being played: its players, its dice and its history.

use serde::{Deserialize, Serialize};

use super::{limits, text};
use crate::{Advice, Computer, Effort, Error, Game, Played, Position, Random, Refusal, Turn};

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
    /// Who made it, counted from 0; nothing if chance did.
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

/// A game in progress. Chance moves by itself, from the seed.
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
        Self::resume(game, players, seed, position, &[])
    }

    pub(super) fn resume(
        game: &Game,
        players: Vec<Player>,
        seed: u64,
        position: Option<&str>,
        moves: &[String],
    ) -> Result<Self, Error> {
        for player in &players {
            limits::check("characters in a name", player.name.chars().count(), limits::NAME_CHARS)?;
            if player.level.is_some_and(|level| level > Player::TOP_LEVEL) {
                return Err(Error::Limit(format!(
                    "a computer's level is from 0 to {}",
                    Player::TOP_LEVEL
                )));
            }
        }
        limits::check("moves", moves.len(), limits::MOVES)?;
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
        let position = first.clone();
        let mut session =
            Self { game: game.clone(), players, seed, first, position, history: Vec::new() };
        for (index, text) in moves.iter().enumerate() {
            let place = || format!("move {}, `{}`", index + 1, text::excerpt(text));
            session.record(text).map_err(|error| error.at(place()))?;
        }
        session.let_chance_move()?;
        Ok(session)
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
        if let Turn::Player(player) = self.position.turn() {
            self.players.get(player)
        } else {
            None
        }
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
            *self = Self::resume(&game, self.players.clone(), self.seed, Some(&first), &moves)?;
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
        let by_person =
            |entry: &Entry| entry.player.is_some_and(|p| self.players[p].level.is_none());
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
            if let Some(player) = player.filter(|&player| self.players[player].level.is_none()) {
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
        let player =
            if let Turn::Player(player) = self.position.turn() { Some(player) } else { None };
        let played = self.game.checked(self.position.play(text).map_err(Error::from))?;
        self.history.push(Entry { player, played });
        Ok(())
    }

    fn let_chance_move(&mut self) -> Result<(), Error> {
        while self.position.turn() == Turn::Chance {
            limits::check("moves", self.history.len() + 1, limits::MOVES)?;
            let lot = self.position.state.draw_lot(&mut self.lots()).unwrap_or_default();
            self.record(&lot)?;
        }
        Ok(())
    }
}
