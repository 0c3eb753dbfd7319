//! The flags that several commands share.

use std::io::IsTerminal;
use std::time::Duration;

use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use kernel::{Effort, Error, Game, Player, Playtest, Position, RuleSet};
use kernel::{limits, text};

use super::{folders, output};

#[derive(Args)]
pub struct Rules {
    /// The rule set: a built-in set's name (see `list`), or the path of a rule-set file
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

/// Builds a set's game, and prints its warnings.
pub fn build(set: &RuleSet, effort: &Effort) -> Result<Game, Error> {
    let game = set.build_within(effort)?;
    print_warnings(&game);
    Ok(game)
}

pub fn print_warnings(game: &Game) {
    for warning in game.warnings() {
        output::remark(format_args!("warning: {warning}"));
    }
}

#[derive(Args)]
pub struct Changes {
    /// Add a rule, or a script (FILE.rhai). "RULE as NAME" adds a second copy of a rule
    #[arg(long, value_name = "RULE", value_delimiter = ',')]
    with: Vec<String>,
    /// Remove a rule
    #[arg(long, value_name = "RULE", value_delimiter = ',')]
    without: Vec<String>,
    /// Change a rule's parameter (`show RULE` lists them)
    #[arg(long, value_name = "RULE.PARAMETER=VALUE")]
    set: Vec<String>,
}

impl Changes {
    pub fn is_empty(&self) -> bool {
        self.with.is_empty() && self.without.is_empty() && self.set.is_empty()
    }

    /// Removals come first, so that a rule can be replaced whatever the order of the flags.
    pub fn apply(&self, mut set: RuleSet) -> Result<RuleSet, Error> {
        for rule in &self.without {
            set = set.without(rule)?;
        }
        for rule in &self.with {
            set = set.with(rule).map_err(with_the_cure)?;
        }
        for setting in &self.set {
            let Some((parameter, value)) = setting.split_once('=') else {
                let typed = text::excerpt(setting);
                return Err(Error::Input(format!(
                    "--set takes RULE.PARAMETER=VALUE, not `{typed}`"
                )));
            };
            set = set.set(parameter, value)?;
        }
        Ok(set)
    }
}

/// If the error is a clash with a rule of the set, adds the flag that removes that rule.
fn with_the_cure(error: Error) -> Error {
    let rule = match &error {
        Error::Conflict { first, .. } => first,
        Error::Duplicate { name, reason, .. } if reason.contains("remove") => name.as_str(),
        _ => return error,
    };
    Error::Input(format!("{error}, as with `--without {rule}`"))
}

#[derive(Args)]
pub struct Start {
    /// Start from this position, written as `replay` prints it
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
    /// Use this many threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=limits::THREADS as i64))]
    threads: Option<u16>,
    /// Let the solver's tables use at most this many MiB
    #[arg(long, value_name = "MIB", default_value_t = 1024)]
    memory: u64,
    /// Stop after this many seconds. A search gives its best answer so far; a count or an exact
    /// solve gives an error
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time: Option<Duration>,
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds =
        text.trim_end_matches('s').parse().ok().filter(|seconds| (0.0..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("it must be a number of seconds, up to a million")
}

#[derive(Args)]
pub struct Computers {
    /// The computers' level, from 0 (random moves) to 5. Separate levels with commas to give each
    /// player its own [default: 3, or in chess and Mancala several in turn]
    #[arg(long, value_name = "L", value_delimiter = ',', value_parser = clap::value_parser!(u8).range(..=i64::from(Player::TOP_LEVEL)))]
    level: Vec<u8>,
    /// How many computers play [default: 2]
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    /// The seed for random choices. The same seed gives the same games [default: 0]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Computers {
    pub fn playtest(&self) -> Playtest {
        let playtest = Playtest::default().levels(&self.level).seed(self.seed.unwrap_or(0));
        match self.players {
            Some(players) => playtest.players(players),
            None => playtest,
        }
    }

    /// Whether any of these flags was given.
    pub fn are_asked_for(&self) -> bool {
        !self.level.is_empty() || self.players.is_some() || self.seed.is_some()
    }
}

impl Budget {
    /// This budget, with `time` as its limit unless `--time` gave one.
    pub fn or_time(self, time: Duration) -> Self {
        Self { time: self.time.or(Some(time)), ..self }
    }

    /// Runs `work` within the budget, with a progress bar if it takes long.
    pub fn spend<T>(&self, work: impl FnOnce(Effort) -> T) -> T {
        let mut effort = folders::with_the_cache(Effort::default().memory_mib(self.memory));
        if let Some(threads) = self.threads {
            effort = effort.threads(threads.into());
        }
        if let Some(time) = self.time {
            effort = effort.time(time);
        }
        with_progress(effort.started(), work)
    }
}

pub fn with_progress<T>(effort: Effort, work: impl FnOnce(Effort) -> T) -> T {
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
