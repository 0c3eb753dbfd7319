//! Asks one program about many cases, so that a crash or a hang costs it only the case that caused it.
//!
//! A run is given every line that is still unanswered. If it stops short, the next line is the likely
//! cause, so that is run alone. If it fails alone too, a new run goes on after it. Otherwise the output
//! cannot be matched to the lines, and from then on each gets a run of its own.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use kernel::{Error, Game, text};

use super::process::{self, End, Run};

/// A program that hangs on so many cases, and has answered none, is not run again.
const HOPELESS_HANGS: usize = 3;
/// A program that is known to hang is waited for only so many times as long as it takes to start.
const STARTS_TO_WAIT: u32 = 20;
const LEAST_PATIENCE: Duration = Duration::from_millis(300);

pub struct Reply {
    /// What the program printed, if anything.
    pub result: String,
    pub is_right: bool,
    /// Why there is no result.
    pub trouble: Option<String>,
}

pub struct Program<'a> {
    game: &'a Game,
    words: Vec<String>,
    patience: Duration,
    /// For each line that it has been asked.
    pub replies: HashMap<String, Reply>,
    runs_each_alone: bool,
    /// The least time that it has taken to give a first answer.
    start_up: Option<Duration>,
    hangs: usize,
    /// Why it is not run any more.
    given_up: Option<String>,
    pub cannot_start: bool,
}

impl<'a> Program<'a> {
    pub fn new(game: &'a Game, words: Vec<String>, patience: Duration) -> Self {
        let replies = HashMap::new();
        Self {
            game,
            words,
            patience,
            replies,
            runs_each_alone: false,
            start_up: None,
            hangs: 0,
            given_up: None,
            cannot_start: false,
        }
    }

    /// Asks about the lines of each chain, as far as the first that it gets wrong.
    pub fn ask(&mut self, chains: &[Vec<String>]) -> Result<(), Error> {
        loop {
            let mut seen = HashSet::new();
            let waiting = chains
                .iter()
                .flat_map(|chain| self.unanswered(chain))
                .filter(|line| seen.insert(*line));
            let waiting = Vec::from_iter(waiting.map(String::as_str));
            if waiting.is_empty() {
                return Ok(());
            } else if self.runs_each_alone {
                waiting.iter().try_for_each(|line| self.ask_alone(line).map(drop))?;
            } else {
                self.ask_together(&waiting)?;
            }
        }
    }

    pub fn has_answered(&self) -> bool {
        self.start_up.is_some()
    }

    /// The first of these lines that it has got wrong.
    pub fn first_failure<'b>(&self, chain: &'b [String]) -> Option<&'b String> {
        chain.iter().find(|line| self.replies.get(*line).is_some_and(|reply| !reply.is_right))
    }

    fn unanswered<'b>(&self, chain: &'b [String]) -> Vec<&'b String> {
        let before_a_failure =
            chain.iter().take_while(|line| self.replies.get(*line).is_none_or(|it| it.is_right));
        let most = if self.runs_each_alone { 1 } else { usize::MAX };
        before_a_failure.filter(|line| !self.replies.contains_key(*line)).take(most).collect()
    }

    fn ask_together(&mut self, lines: &[&str]) -> Result<(), Error> {
        let run = self.run(lines).ok().filter(|run| !matches!(run.end, End::Flooded));
        let Some(Run { lines: results, .. }) = run else {
            self.runs_each_alone = true;
            return Ok(());
        };
        let is_in_step = match lines.get(results.len()) {
            None => true,
            Some(suspect) => !self.ask_alone(suspect)?,
        };
        self.runs_each_alone = !is_in_step;
        lines
            .iter()
            .zip(results)
            .filter(|_| is_in_step)
            .try_for_each(|(line, result)| self.note(line, result))
    }

    /// Returns whether the program gave a result.
    fn ask_alone(&mut self, line: &str) -> Result<bool, Error> {
        match self.run(&[line]) {
            Ok(Run { mut lines, end, .. }) if lines.len() == 1 && !matches!(end, End::Flooded) => {
                return self.note(line, lines.remove(0)).map(|()| true);
            }
            Ok(run) => self.note_trouble(line, run),
            Err(why) => self.fail(line, why),
        }
        Ok(false)
    }

    fn run(&mut self, lines: &[&str]) -> Result<Run, String> {
        if self.hangs >= HOPELESS_HANGS && self.start_up.is_none() {
            self.given_up
                .get_or_insert("the program was stopped, since it answered nothing".into());
        }
        if let Some(why) = &self.given_up {
            return Err(why.clone());
        }
        let brief = self
            .start_up
            .filter(|_| self.hangs > 0)
            .map(|it| (it * STARTS_TO_WAIT).max(LEAST_PATIENCE));
        let patience = brief.map_or(self.patience, |brief| brief.min(self.patience));
        let run = process::run(&self.words, lines, patience).map_err(|error| {
            let why = format!("`{}` could not be started: {error}; a script may need its language first, as in `python3 FILE`", text::excerpt(&self.words[0]));
            self.cannot_start = true;
            self.given_up.insert(why).clone()
        })?;
        if !run.lines.is_empty() {
            self.start_up =
                Some(self.start_up.map_or(run.first_after, |least| least.min(run.first_after)));
        }
        Ok(run)
    }

    fn note(&mut self, line: &str, result: String) -> Result<(), Error> {
        let is_right = self.game.judge_result(line, &result)?.passed;
        self.replies.insert(line.into(), Reply { result, is_right, trouble: None });
        Ok(())
    }

    fn note_trouble(&mut self, line: &str, Run { lines, end, .. }: Run) {
        self.hangs += usize::from(matches!(end, End::Silent(_)));
        let why = match end {
            End::Exited(how) => format!("the program ended without a result ({how})"),
            End::Flooded if lines.len() < 2 => {
                "the program printed too long a line, and was stopped".into()
            }
            End::Flooded => format!(
                "the program printed `{}` and then `{}`, and was stopped; anything but the result, such as a prompt, must go to standard error",
                text::excerpt(&lines[0]),
                text::excerpt(&lines[1])
            ),
            End::Silent(time) => format!(
                "the program printed nothing for {:.1} s, and was stopped; it hangs, or does not flush its output",
                time.as_secs_f64()
            ),
        };
        self.fail(line, why);
    }

    fn fail(&mut self, line: &str, why: String) {
        self.replies.insert(
            line.into(),
            Reply { result: String::new(), is_right: false, trouble: Some(why) },
        );
    }
}
