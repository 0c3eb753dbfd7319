//! The flags that several commands share.

use std::io::IsTerminal;
use std::time::Duration;

use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use kernel::{Effort, Error, Game, Player, Playtest, Position, RuleSet};
use kernel::{limits, text};

use super::output;

#[derive(Args)]
pub struct Rules {
    /// A built-in rule set's name, or the path of a rule-set file
    #[arg(value_name = "SET")]
    pub name: String,
    #[command(flatten)]
    pub changes: Changes,
}

impl Rules {
    pub fn set(&self) -> Result<RuleSet, Error> {
        self.changes.apply(RuleSet::load(&self.name)?)
    }

    pub fn game(&self) -> Result<Game, Error> {
        with_progress(Effort::default(), |effort| self.game_within(&effort))
    }

    pub fn game_within(&self, effort: &Effort) -> Result<Game, Error> {
        build(&self.set()?, effort)
    }
}

/// Builds a set's game, and warns of any part of a rule that has no effect in it.
pub fn build(set: &RuleSet, effort: &Effort) -> Result<Game, Error> {
    let game = set.build_within(effort)?;
    warn_of(&game);
    Ok(game)
}

pub fn warn_of(game: &Game) {
    game.warnings().iter().for_each(|warning| output::remark(format_args!("warning: {warning}")));
}

#[derive(Args)]
pub struct Changes {
    /// Add a rule or a script (FILE.rhai), or with "RULE as NAME" a copy of one
    #[arg(long, value_name = "RULE", value_delimiter = ',')]
    with: Vec<String>,
    /// Remove a rule
    #[arg(long, value_name = "RULE", value_delimiter = ',')]
    without: Vec<String>,
    /// Change a parameter
    #[arg(long, value_name = "RULE.PARAMETER=VALUE")]
    set: Vec<String>,
}

impl Changes {
    pub fn is_empty(&self) -> bool {
        self.with.is_empty() && self.without.is_empty() && self.set.is_empty()
    }

    /// Removals come first, so that a rule can be replaced whatever the order of the flags.
    pub fn apply(&self, set: RuleSet) -> Result<RuleSet, Error> {
        let set = self.without.iter().try_fold(set, |set, rule| set.without(rule))?;
        let set = self.with.iter().try_fold(set, |set, rule| set.with(rule))?;
        self.set.iter().try_fold(set, |set, setting| match setting.split_once('=') {
            Some((parameter, value)) => set.set(parameter, value),
            None => Err(Error::Input(format!(
                "--set takes RULE.PARAMETER=VALUE, not `{}`",
                text::excerpt(setting)
            ))),
        })
    }
}

#[derive(Args)]
pub struct Start {
    /// Begin in this position
    #[arg(long, value_name = "P", allow_hyphen_values = true)]
    pub position: Option<String>,
}

impl Start {
    pub fn of(&self, game: &Game) -> Result<Position, Error> {
        self.position.as_ref().map_or_else(|| game.start(), |text| game.position(text))
    }
}

#[derive(Args, Clone, Copy)]
pub struct Budget {
    /// Work on this many threads [default: every core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=limits::THREADS as i64))]
    threads: Option<u16>,
    /// Keep tables within this many MiB
    #[arg(long, value_name = "MIB", default_value_t = 1024)]
    memory: u64,
    /// Stop after this long: a search with its best answer so far, and a count or an exact solve with an error
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time: Option<Duration>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds =
        text.trim_end_matches('s').parse().ok().filter(|seconds| (0.0..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("it must be a number of seconds, up to a million")
}

#[derive(Args)]
pub struct Computers {
    /// The computers' level from 0 to 5, or one for each player from the first
    #[arg(long, value_name = "L", value_delimiter = ',', default_values_t = [Player::USUAL_LEVEL], value_parser = clap::value_parser!(u8).range(..=i64::from(Player::TOP_LEVEL)))]
    level: Vec<u8>,
    /// How many computers play [default: 2]
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    /// The same seed gives the same games
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

impl Computers {
    pub fn playtest(&self) -> Playtest {
        let playtest = Playtest::default().levels(&self.level).seed(self.seed);
        self.players.into_iter().fold(playtest, Playtest::players)
    }

    /// Whether the flags leave it open how many play.
    pub fn may_be_alone(&self) -> bool {
        self.players.is_none() && self.level.len() == 1
    }
}

impl Budget {
    /// The same, with this `time` unless the flags give one.
    pub fn or_time(self, time: Duration) -> Self {
        Self { time: self.time.or(Some(time)), ..self }
    }

    /// Runs `work` within the budget, with a progress bar if it takes long.
    pub fn spend<T>(&self, work: impl FnOnce(Effort) -> T) -> T {
        let effort = Effort::default().memory_mib(self.memory);
        let effort = self.threads.map(usize::from).into_iter().fold(effort, Effort::threads);
        with_progress(self.time.into_iter().fold(effort, Effort::time).started(), work)
    }
}

fn with_progress<T>(effort: Effort, work: impl FnOnce(Effort) -> T) -> T {
    if !std::io::stderr().is_terminal() {
        return work(effort);
    }
    let bar = ProgressBar::new(1000).with_finish(ProgressFinish::AndClear);
    work(effort.on_progress(move |doing, done| {
        if bar.elapsed() > Duration::from_millis(500) {
            let template = if done.is_some() {
                "{msg} {bar:30} {percent}% {elapsed}"
            } else {
                "{msg} {elapsed}"
            };
            bar.set_style(ProgressStyle::with_template(template).expect("the template is valid"));
            bar.set_position((done.unwrap_or(0.0) * 1000.0) as u64);
            bar.set_message(doing.to_owned());
        }
    }))
}
