//! The game in progress: whose turn it is, what they type, and what they are shown.

use serde_json::json;

use super::ending;
use super::prompt::Prompt;
use crate::flags::Budget;
use crate::output::Output;
use crate::save_file::SaveFile;
use crate::{figures, standing};
use kernel::text;
use kernel::{Entry, Error, Session};

const COMMANDS: &str = "Or type `moves`, `hint`, `undo`, `help` or `quit`.";

/// A session, and everything that it is played with.
pub struct Table<'a> {
    session: Session,
    file: Option<SaveFile>,
    budget: Budget,
    prompt: Prompt,
    out: &'a mut Output,
}

impl<'a> Table<'a> {
    pub fn new(
        session: Session,
        file: Option<SaveFile>,
        budget: Budget,
        out: &'a mut Output,
    ) -> Self {
        Self { session, file, budget, prompt: Prompt::default(), out }
    }

    /// Plays until the game is over, or else returns why it stopped.
    pub fn play(&mut self) -> Result<Option<&'static str>, Error> {
        let (game, was_over) = (self.session.game().clone(), self.session.mover().is_none());
        self.say(format!(
            "{}, seed {}. {} {COMMANDS}",
            game.set().name(),
            self.session.seed(),
            game.instructions()
        ))?;
        self.show(self.session.history().len())?;
        while let Some(mover) = self.session.mover().cloned() {
            if mover.level.is_some() {
                self.out.flush()?;
                let chosen = self.budget.spend(|effort| self.session.computer_move(&effort))?;
                self.make(&chosen)?;
                continue;
            }
            let Some(mut typed) = self.prompt.ask(&mover.name, self.out)? else {
                return Ok(Some("The input has ended."));
            };
            if self.session.position().is_half_a_move(&typed) {
                let Some(rest) =
                    self.prompt.ask(&format!("{}, {typed} to", mover.name), self.out)?
                else {
                    continue;
                };
                typed = format!("{typed} {rest}");
            }
            match text::slug(&typed).as_str() {
                "quit" | "exit" | "q" => return Ok(Some("Goodbye.")),
                "help" | "?" => self.say(format!("{} {COMMANDS}", game.instructions()))?,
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
        let (session, names) = (&self.session, self.session.names());
        let entries = &session.history()[since..];
        let mut value = standing::as_json(session.position(), session.history().len());
        value["moves"] = json!(Vec::from_iter(entries.iter().map(|entry| &entry.played)));
        let lines = entries.iter().filter_map(|Entry { player, played, .. }| {
            Some(format!(
                "{}: {}\n",
                text::player_name(&names, (*player)?),
                standing::with_events(played)
            ))
        });
        self.out.report(&value, || {
            format!("{}\n{}\n", text::joined(lines, ""), session.position().draw(&names))
        })
    }

    fn conclude(&mut self, was_over: bool) -> Result<(), Error> {
        self.say(ending::result(&self.session))?;
        if !was_over {
            match ending::record_high_scores(&self.session) {
                Ok(Some(table)) => self.say(table)?,
                Ok(None) => {}
                Err(error) => self.out.complain(&error.at("the score is not recorded")),
            }
        }
        if self.session.game().reviews() {
            let review = self.budget.spend(|effort| ending::review(&self.session, &effort));
            self.say(review.unwrap_or_else(|error| format!("No review: {error}")))?;
        }
        Ok(())
    }

    fn say(&mut self, message: String) -> Result<(), Error> {
        self.out.report(&json!({ "message": message }), || &message)
    }

    pub fn save(&mut self) -> Result<(), Error> {
        self.file.as_mut().map_or(Ok(()), |file| file.write(&self.session))
    }

    pub fn whereabouts(&self) -> String {
        match &self.file {
            Some(file) => format!("The same command resumes from {}.", file.path.display()),
            None => "The game is not saved; --save FILE keeps one.".into(),
        }
    }
}
