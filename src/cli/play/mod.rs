//! `play`: a game at the terminal, or from a pipe. This file sets up the players and the session.

mod ending;
mod game_loop;
mod prompt;
mod study;

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use clap::Args;

use self::game_loop::GameLoop;
use crate::flags::{Budget, Rules, Start};
use crate::output::{self, Output};
use crate::save_file::{self, SaveFile};
use crate::stored;
use kernel::text;
use kernel::{Error, Player, Session, Turn};

#[derive(Args)]
pub struct Play {
    #[command(flatten)]
    rules: Rules,
    /// The players' names, in order. `computer` or `computer:LEVEL` (0 to 5) is a computer player
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = player)]
    players: Vec<Player>,
    /// The seed for the dice. The same seed gives the same rolls [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Roll your own dice, and type in each roll or the points that it scores
    #[arg(long)]
    real_dice: bool,
    /// Save the game to this file after every move, and resume from it if it exists. Chess is saved
    /// as PGN if FILE ends in .pgn
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    start: Start,
    #[command(flatten)]
    budget: Budget,
}

fn player(typed: &str) -> Result<Player, &'static str> {
    let name = typed.trim().replace('\n', " ");
    match name.to_lowercase().split_once(':').unwrap_or((&name.to_lowercase(), "")) {
        ("", "") => Err("a player needs a name"),
        ("computer", "") => Ok(Player::computer("Computer", Player::USUAL_LEVEL)),
        ("computer", level) => {
            let level = level.trim().parse().map_err(|_| "a computer's level is from 0 to 5")?;
            Ok(Player::computer("Computer", level))
        }
        _ => Ok(Player::human(&name)),
    }
}

impl Play {
    pub fn run(self, out: &mut Output) -> Result<(), Error> {
        let (file, saved) = match &self.save {
            Some(path) => SaveFile::open(path).map(|(file, saved)| (Some(file), saved))?,
            None => (None, None),
        };
        let mut session = match saved {
            Some(session) => self.check_flags_fit(&session).map(|()| session)?,
            None => self.new_session()?,
        };
        study::begin(&mut session)?;
        let mut game_loop = GameLoop::new(session, file, self.budget, out);
        let how_to_resume = game_loop.how_to_resume();
        stored::stop_cleanly_on_interrupt(how_to_resume.clone());
        game_loop.save()?;
        match game_loop.play() {
            Ok(None) => Ok(()),
            Ok(Some(reason)) => {
                out.flush()?;
                output::remark(format_args!("{reason} {how_to_resume}"));
                Ok(())
            }
            Err(error) => {
                output::remark(format_args!("The game stopped early. {how_to_resume}"));
                Err(error)
            }
        }
    }

    /// A saved game goes on as it began, so a flag that asks for anything else is refused.
    fn check_flags_fit(&self, saved: &Session) -> Result<(), Error> {
        save_file::check_rules(saved, &self.rules)?;
        let start = self.start.position.as_ref().map(|text| saved.game().position(text));
        let seats = saved.players().len();
        let flags = [
            ("--players", !self.players.is_empty() && self.seated(seats) != saved.players()),
            ("--seed", self.seed.is_some_and(|seed| seed != saved.seed())),
            ("--real-dice", self.real_dice && !saved.has_real_dice()),
            (
                "--position",
                start.transpose()?.is_some_and(|it| it.text() != saved.first_position().text()),
            ),
        ];
        flags
            .iter()
            .find(|(_, differs)| *differs)
            .map_or(Ok(()), |(flag, _)| Err(save_file::misfit(flag)))
    }

    fn new_session(&self) -> Result<Session, Error> {
        // Here `--time` limits a computer's thinking, and not the build.
        let game = self.budget.spend(|effort| self.rules.game_within(&effort.untimed()))?;
        let start = self.start.of(&game)?;
        if self.real_dice && game.start()?.turn() != Turn::Chance {
            let name = game.set().name();
            return Err(Error::Unsupported(format!(
                "`{name}` begins with no roll, so it has no use for --real-dice"
            )));
        }
        let players = self.seated(start.scores().len().max(*game.players().start()));
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(0) % 1_000_000_000);
        let begin = if self.real_dice { Session::with_real_dice } else { Session::new };
        begin(&game, players, seed, self.start.position.as_deref())
    }

    /// The players who were named, and people for any more `seats`.
    fn seated(&self, seats: usize) -> Vec<Player> {
        let mut players = self.players.clone();
        players.extend(
            (players.len()..seats).map(|seat| Player::human(&text::player_name(&[], seat))),
        );
        if players.iter().filter(|player| player.level.is_some()).count() > 1 {
            let computers =
                players.iter_mut().zip(1..).filter(|(player, _)| player.level.is_some());
            for (player, seat) in computers {
                player.name += &format!(" {seat}");
            }
        }
        players
    }
}
