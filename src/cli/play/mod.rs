//! `play`: a game at the terminal, or from a pipe. This file sets up the players and the session.

mod ending;
mod game_loop;
mod prompt;

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use clap::Args;

use self::game_loop::GameLoop;
use crate::flags::{Budget, Rules, Start};
use crate::output::{self, Output};
use crate::save_file::{self, SaveFile};
use crate::stored;
use kernel::text;
use kernel::{Error, Player, Session};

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
        let session = match saved {
            Some(session) => save_file::check_rules(&session, &self.rules).map(|()| session)?,
            None => self.new_session()?,
        };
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

    fn new_session(&self) -> Result<Session, Error> {
        // Here `--time` limits a computer's thinking, and not the build.
        let game = self.budget.spend(|effort| self.rules.game_within(&effort.untimed()))?;
        let mut players = self.players.clone();
        let seats = self.start.of(&game)?.scores().len().max(*game.players().start());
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
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(0) % 1_000_000_000);
        let begin = if self.real_dice { Session::with_real_dice } else { Session::new };
        begin(&game, players, seed, self.start.position.as_deref())
    }
}
