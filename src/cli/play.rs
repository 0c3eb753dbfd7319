//! `play`: a game at the terminal, or from a pipe.

use std::hash::{BuildHasher, RandomState};
use std::io::IsTerminal;
use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use serde_json::json;

use super::arguments::{Budget, Rules, Start};
use super::high_scores::{self, Score};
use super::output::{self, Output};
use super::save_file::{self, SaveFile};
use super::{figures, input, replay};
use crate::kernel::lines::Lines;
use crate::kernel::text;
use crate::{Effort, Entry, Error, Player, Session};

const USUAL_LEVEL: u8 = 3;
const THINKING_TIME: Duration = Duration::from_secs(2);
const COMMANDS: &str = "Or type `moves`, `hint`, `undo`, `help` or `quit`.";

#[derive(Args)]
pub struct Play {
    #[command(flatten)]
    rules: Rules,
    /// The players, in order. `computer` or `computer:LEVEL` (0 to 5) plays by itself
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = player)]
    players: Vec<Player>,
    /// Repeat the dice of an earlier game
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Save here after every move, and resume from here. Chess is saved as PGN if FILE ends in .pgn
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
        ("computer", "") => Ok(Player::computer("Computer", USUAL_LEVEL)),
        ("computer", level) => {
            let level = level.trim().parse().map_err(|_| "a computer's level is from 0 to 5")?;
            Ok(Player::computer("Computer", level))
        }
        _ => Ok(Player::human(&name)),
    }
}

impl Play {
    pub fn run(mut self, out: &mut Output) -> Result<(), Error> {
        let (file, saved) = self.save.as_deref().map(SaveFile::open).transpose()?.unzip();
        let session = match saved.flatten() {
            Some(session) => save_file::check_rules(&session, &self.rules).map(|()| session)?,
            None => self.new_session()?,
        };
        self.budget.time.get_or_insert(THINKING_TIME);
        let mut table = Table { session, file, budget: self.budget, lines: None, out };
        table.save()?;
        let farewell = table.whereabouts();
        // A save is replaced in one step, so it is safe to stop anywhere.
        let _ = ctrlc::set_handler(move || {
            output::remark(format_args!("\nInterrupted. {farewell}"));
            std::process::exit(130);
        });
        match table.play() {
            Ok(None) => Ok(()),
            Ok(Some(reason)) => {
                table.out.flush()?;
                output::remark(format_args!("{reason} {}", table.whereabouts()));
                Ok(())
            }
            Err(error) => {
                output::remark(format_args!("The game stopped early. {}", table.whereabouts()));
                Err(error)
            }
        }
    }

    fn new_session(&self) -> Result<Session, Error> {
        let game = self.rules.game()?;
        let mut players = self.players.clone();
        let seats = self.start.of(&game)?.scores().len().max(*game.players().start());
        players.extend(
            (players.len()..seats).map(|seat| Player::human(&text::player_name(&[], seat))),
        );
        if players.iter().filter(|player| player.level.is_some()).count() > 1 {
            let computers =
                players.iter_mut().zip(1..).filter(|(player, _)| player.level.is_some());
            computers.for_each(|(player, seat)| player.name += &format!(" {seat}"));
        }
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(0) % 1_000_000_000);
        Session::new(&game, players, seed, self.start.position.as_deref())
    }
}

/// A session, and everything that it is played with.
struct Table<'a> {
    session: Session,
    file: Option<SaveFile>,
    budget: Budget,
    lines: Option<Lines<'static>>,
    out: &'a mut Output,
}

impl Table<'_> {
    /// Plays until the game is over, or else returns why it stopped.
    fn play(&mut self) -> Result<Option<&'static str>, Error> {
        let (game, was_over) = (self.session.game().clone(), self.session.mover().is_none());
        self.say(format!(
            "{}, seed {}. {} {COMMANDS}",
            game.set().name(),
            self.session.seed(),
            game.how_to_move()
        ))?;
        self.show(self.session.history().len())?;
        while let Some(mover) = self.session.mover().cloned() {
            if mover.level.is_some() {
                self.out.flush()?;
                let chosen = self.budget.spend(|effort| self.session.computer_move(&effort))?;
                self.make(&chosen)?;
                continue;
            }
            let Some(mut typed) = self.ask(&mover.name)? else {
                return Ok(Some("The input has ended."));
            };
            if self.session.position().is_half_a_move(&typed) {
                let Some(rest) = self.ask(&format!("{}, {typed} to", mover.name))? else {
                    continue;
                };
                typed = format!("{typed} {rest}");
            }
            match text::slug(&typed).as_str() {
                "quit" | "exit" | "q" => return Ok(Some("Goodbye.")),
                "help" | "?" => self.say(format!("{} {COMMANDS}", game.how_to_move()))?,
                "moves" => self.say(self.session.position().labels().join("  "))?,
                "hint" => {
                    let advice =
                        self.budget.spend(|effort| self.session.position().advise(&effort));
                    self.say(advice.map_or_else(
                        |error| format!("No hint: {error}"),
                        |advice| figures::advice(&advice, 3),
                    ))?;
                }
                "undo" if self.session.undo() => {
                    self.save().and_then(|()| self.show(self.session.history().len()))?
                }
                "undo" => self.say("There is no move to take back.".into())?,
                _ => self.make(&typed)?,
            }
        }
        self.conclude(was_over).map(|()| None)
    }

    /// The next line that is not blank or a comment.
    fn ask(&mut self, prompt: &str) -> Result<Option<String>, Error> {
        let is_typed = std::io::stdin().is_terminal();
        loop {
            if is_typed && !self.out.is_json {
                self.out.part(format_args!("{prompt}> "))?;
            }
            self.out.flush()?;
            let lines = match &mut self.lines {
                Some(lines) => lines,
                unread => unread.insert(input::typed_lines()?),
            };
            match lines.next().transpose()?.map(|(_, line)| text::bare(&line)) {
                Some(line)
                    if line.is_empty() || line.starts_with('#') || line.starts_with("//") => {}
                line => return Ok(line),
            }
        }
    }

    fn make(&mut self, typed: &str) -> Result<(), Error> {
        let before = self.session.history().len();
        match self.session.play(typed) {
            Ok(_) => self.save().and_then(|()| self.show(before)),
            Err(Error::Refused(refusal)) => self.out.report(&json!({ "refused": refusal }), || {
                format!("Not `{}`: {refusal}", text::excerpt(typed))
            }),
            Err(error) => Err(error),
        }
    }

    /// Shows the moves from the one with the index `since`, and then the game.
    fn show(&mut self, since: usize) -> Result<(), Error> {
        let (session, names) = (&self.session, self.names());
        let entries = &session.history()[since..];
        let mut value = replay::summary(session.position(), session.history().len());
        value["moves"] = json!(Vec::from_iter(entries.iter().map(|entry| &entry.played)));
        let lines = entries.iter().filter_map(|Entry { player, played }| {
            Some(format!(
                "{}: {}\n",
                text::player_name(&names, (*player)?),
                replay::with_events(played)
            ))
        });
        self.out.report(&value, || {
            format!("{}\n{}\n", text::joined(lines, ""), session.position().draw(&names))
        })
    }

    fn conclude(&mut self, was_over: bool) -> Result<(), Error> {
        let (position, names) = (self.session.position().clone(), self.names());
        let outcome = position.turn().outcome().cloned().unwrap_or_default();
        let winners = text::joined(outcome.winners.iter().map(|&player| &names[player]), " and ");
        let result = match outcome.winners.len() {
            0 => "It is a draw".into(),
            1 if names.len() == 1 => format!("{winners} has finished"),
            1 => format!("{winners} wins"),
            _ => format!("{winners} tie"),
        };
        let rule = outcome.rule.map(|rule| format!(" ({rule})")).unwrap_or_default();
        let scores = position
            .scores()
            .into_iter()
            .zip(&names)
            .map(|(score, name)| format!(" {name}: {score}."));
        self.say(format!("{result}{rule}.{}", text::joined(scores, "")))?;
        if !was_over {
            self.record_high_scores()?;
        }
        if self.session.game().reviews() {
            let review = self.budget.spend(|effort| self.review(&effort));
            self.say(review.unwrap_or_else(|error| format!("No review: {error}")))?;
        }
        Ok(())
    }

    /// Only people's scores count, and only in a whole game.
    fn record_high_scores(&mut self) -> Result<(), Error> {
        let session = &self.session;
        let start = session.game().start_with(session.players().len(), session.seed())?;
        let people = session
            .players()
            .iter()
            .zip(session.position().scores())
            .filter(|(player, _)| player.level.is_none());
        let scores: Vec<_> =
            people.map(|(player, score)| Score { name: player.name.clone(), score }).collect();
        if scores.is_empty() || start.text() != session.first_position().text() {
            return Ok(());
        }
        match high_scores::record(session.game().set(), scores) {
            Ok(table) => self.say(format!(
                "\nHigh scores\n{}",
                high_scores::table(&table[..table.len().min(5)])
            )),
            Err(error) => {
                self.out.complain(&error.at("the score is not recorded"));
                Ok(())
            }
        }
    }

    fn review(&self, effort: &Effort) -> Result<String, Error> {
        let (slips, mut lines) = (self.session.review(effort)?, Vec::new());
        let history = self.session.history();
        for (seat, player) in
            self.session.players().iter().enumerate().filter(|(_, player)| player.level.is_none())
        {
            let own = slips.iter().filter(|slip| slip.player == seat);
            let total = own.clone().fold(0.0, |total, slip| total + slip.cost);
            lines.push(format!("\n{} gave away {total:.2} expected points.", player.name));
            let rows = own.map(|slip| {
                let before =
                    slip.entry.checked_sub(1).map_or("", |entry| &history[entry].played.label);
                vec![
                    format!("  {before}"),
                    slip.chosen.clone(),
                    format!("best: {}", slip.best),
                    format!("-{:.2}", slip.cost),
                ]
            });
            lines.push(text::columns("<<<>", &rows.collect::<Vec<_>>()));
        }
        Ok(lines.join("\n"))
    }

    fn say(&mut self, message: String) -> Result<(), Error> {
        self.out.report(&json!({ "message": message }), || &message)
    }

    fn save(&mut self) -> Result<(), Error> {
        self.file.as_mut().map_or(Ok(()), |file| file.write(&self.session))
    }

    fn names(&self) -> Vec<String> {
        self.session.players().iter().map(|player| player.name.clone()).collect()
    }

    fn whereabouts(&self) -> String {
        match &self.file {
            Some(file) => format!("The same command resumes from {}.", file.path.display()),
            None => "The game is not saved; --save FILE keeps one.".into(),
        }
    }
}
